//! How a game ends.

use std::fmt;

use cozy_chess::{BitBoard, Color};

use super::{Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Color),
    Draw,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Stalemate,
    Forfeit,
    Material,
    Repetition,
    FiftyMoves,
    Resignation,
    Agreement,
    Time,
    /// A file gives a result and no reason.
    Declared,
}

impl Ending {
    const WORDS: [(Self, &str); 10] = [
        (Self::Checkmate, "checkmate"),
        (Self::Stalemate, "stalemate"),
        (Self::Forfeit, "forfeit"),
        (Self::Material, "material"),
        (Self::Repetition, "repetition"),
        (Self::FiftyMoves, "fifty-moves"),
        (Self::Resignation, "resignation"),
        (Self::Agreement, "agreement"),
        (Self::Time, "time"),
        (Self::Declared, "declared"),
    ];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, known)| known.eq_ignore_ascii_case(word)).map(|&(ending, _)| ending)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: Score,
    pub ending: Ending,
}

impl Outcome {
    pub const fn win(winner: Color, ending: Ending) -> Self {
        Self { score: Score::Win(winner), ending }
    }

    pub const fn draw(ending: Ending) -> Self {
        Self { score: Score::Draw, ending }
    }
}

/// How often a position has to stand, or how many quiet moves each side has to make, for a draw.
struct DrawLimits {
    occurrences: usize,
    quiet_moves: u32,
}

const CLAIMABLE: DrawLimits = DrawLimits { occurrences: 3, quiet_moves: 50 };
const AUTOMATIC: DrawLimits = DrawLimits { occurrences: 5, quiet_moves: 75 };

impl Position {
    /// The outcome if no turn is legal: mate, stalemate or forfeit.
    pub fn decision(&self) -> Option<Outcome> {
        if self.is_forfeit() {
            Some(Outcome::win(self.mover, Ending::Forfeit))
        } else if self.has_move() {
            None
        } else if self.in_check() {
            Some(Outcome::win(!self.mover, Ending::Checkmate))
        } else {
            Some(Outcome::draw(Ending::Stalemate))
        }
    }

    /// Whether the side to move is mated. It is asked often, so the cheap test comes first.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.is_forfeit() && !self.has_move()
    }

    /// The draw that needs no claim, if this position has now stood `occurrences` times.
    pub fn automatic_draw(&self, occurrences: usize) -> Option<Ending> {
        if self.lacks_material() { Some(Ending::Material) } else { self.draws(occurrences, AUTOMATIC).next() }
    }

    /// The draws that either player may claim, if this position has now stood `occurrences` times.
    pub fn claimable_draws(&self, occurrences: usize) -> impl Iterator<Item = Ending> + use<> {
        self.draws(occurrences, CLAIMABLE)
    }

    /// Whether either player can have a draw here, whatever positions came before.
    pub fn is_drawable(&self) -> bool {
        self.lacks_material() || self.claimable_draws(1).next().is_some()
    }

    fn draws(&self, occurrences: usize, limits: DrawLimits) -> impl Iterator<Item = Ending> + use<> {
        let repetition = (occurrences >= limits.occurrences).then_some(Ending::Repetition);
        let fifty_moves = (self.quiet_turns >= 2 * limits.quiet_moves).then_some(Ending::FiftyMoves);
        repetition.into_iter().chain(fifty_moves)
    }

    /// In Russian Chess a buried man can come back, so there is never too little.
    fn lacks_material(&self) -> bool {
        if self.variant.has_towers() {
            return false;
        }
        let men = self.board.occupied() - self.board.role(Role::King);
        let are_bishops_of_one_shade = men == self.board.role(Role::Bishop) && is_on_one_shade(men);
        let is_lone_knight = men == self.board.role(Role::Knight) && men.len() == 1;
        are_bishops_of_one_shade || is_lone_knight
    }

    /// The outcome if the time of `side` runs out.
    pub fn flag_fall(&self, side: Color) -> Outcome {
        if self.has_men_to_mate(!side) { Outcome::win(!side, Ending::Time) } else { Outcome::draw(Ending::Time) }
    }

    /// Whether any series of turns could end with `side` giving mate, as far as the men alone tell.
    fn has_men_to_mate(&self, side: Color) -> bool {
        let board = &self.board;
        let men = board.side(side) - board.role(Role::King);
        if self.variant.has_towers() || men.is_empty() {
            return !men.is_empty() || board.buried().any(|(_, stone)| stone.color() == side);
        }
        let knights = board.role(Role::Knight);
        let bishops = board.role(Role::Bishop);
        // A knight or a bishop mates only a king whose own men stand in its way, and cannot take or block instead.
        if men.is_subset(knights) && men.len() == 1 {
            !(board.side(!side) - board.role(Role::King)).is_subset(board.role(Role::Queen))
        } else if men.is_subset(bishops) {
            !is_on_one_shade(bishops) || !(board.role(Role::Pawn) | knights).is_empty()
        } else {
            true
        }
    }
}

fn is_on_one_shade(squares: BitBoard) -> bool {
    squares.is_subset(BitBoard::DARK_SQUARES) || squares.is_subset(BitBoard::LIGHT_SQUARES)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Variant, testing::position};

    #[test]
    fn checkmate_is_a_check_with_no_move_and_no_forfeit() {
        for (fen, ending) in [
            ("R5k1/5ppp/8/8/8/8/8/4K3 b - -", Some(Ending::Checkmate)),
            ("R5k1/5ppp/8/8/8/8/3p4/4K3 b - -", Some(Ending::Forfeit)),
            ("7k/5Q2/8/8/8/8/8/4K3 b - -", Some(Ending::Stalemate)),
            ("R5k1/5pp1/8/8/8/8/8/4K3 b - -", None),
            ("6k1/R4ppp/8/8/8/8/8/4K3 b - -", None),
        ] {
            let position = position(Variant::Avalanche, fen);
            assert_eq!(position.decision().map(|outcome| outcome.ending), ending, "{fen}");
            assert_eq!(position.is_checkmate(), ending == Some(Ending::Checkmate), "{fen}");
        }
    }

    #[test]
    fn a_position_is_drawable_by_its_material_or_by_fifty_moves() {
        for (fen, is_drawable) in [
            ("7k/8/8/8/8/8/8/KN6 w - - 0 80", true),
            ("7k/8/8/8/8/8/8/KR6 w - - 99 80", false),
            ("7k/8/8/8/8/8/8/KR6 w - - 100 80", true),
        ] {
            assert_eq!(position(Variant::Chess, fen).is_drawable(), is_drawable, "{fen}");
        }
    }

    #[test]
    fn a_fallen_flag_is_a_draw_if_the_other_side_has_too_little_to_mate_with() {
        // White's flag falls. Each row has the first rank and the eighth, and whether Black wins.
        for (white, black, wins) in [
            ("KQ6", "7k", false),
            ("KQ6", "6nk", false),
            ("KQQ5", "6nk", false),
            ("KR6", "6nk", true),
            ("KQN5", "6nk", true),
            ("KQ6", "5nnk", true),
            ("KQ6", "5bnk", true),
            ("KQR5", "6bk", false),
            ("KB6", "4b1bk", false),
            ("K1B5", "6bk", true),
            ("KQ6", "5bbk", true),
            ("KN6", "6bk", true),
            ("K7", "6rk", true),
        ] {
            let fen = format!("{black}/8/8/8/8/8/8/{white} w - -");
            for variant in [Variant::Chess, Variant::Avalanche] {
                let score = position(variant, &fen).flag_fall(Color::White).score;
                assert_eq!(score, if wins { Score::Win(Color::Black) } else { Score::Draw }, "{fen}");
            }
        }
        let falls = |variant, fen| position(variant, fen).flag_fall(Color::White).score;
        assert_eq!(falls(Variant::Chess, "6bk/8/8/8/8/8/1P6/K7 w - -"), Score::Win(Color::Black));
        assert_eq!(falls(Variant::Russian, "6nk/8/8/8/8/8/8/KQ6 w - -"), Score::Win(Color::Black));
        assert_eq!(falls(Variant::Russian, "7k/8/8/8/8/8/8/K(nQ)6 w - -"), Score::Win(Color::Black));
        assert_eq!(falls(Variant::Russian, "7k/8/8/8/8/8/8/K(NQ)6 w - -"), Score::Draw);
    }
}
