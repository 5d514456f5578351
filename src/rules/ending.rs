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

    /// The draw that needs no claim, if this position has now stood `occurrences` times.
    pub fn automatic_draw(&self, occurrences: usize) -> Option<Ending> {
        if self.lacks_material() { Some(Ending::Material) } else { self.draws(occurrences, 5, 75).next() }
    }

    /// The draws that either player may claim, if this position has now stood `occurrences` times.
    pub fn claimable_draws(&self, occurrences: usize) -> impl Iterator<Item = Ending> + use<> {
        self.draws(occurrences, 3, 50)
    }

    /// Whether either player can have a draw here, whatever positions came before.
    pub fn is_drawable(&self) -> bool {
        self.lacks_material() || self.claimable_draws(1).next().is_some()
    }

    fn draws(&self, occurrences: usize, times: usize, moves: u32) -> impl Iterator<Item = Ending> + use<> {
        let repetition = (occurrences >= times).then_some(Ending::Repetition);
        repetition.into_iter().chain((self.quiet_turns >= 2 * moves).then_some(Ending::FiftyMoves))
    }

    /// In Russian Chess a buried man can come back, so there is never too little.
    fn lacks_material(&self) -> bool {
        let men = self.board.occupied() - self.board.role(Role::King);
        let on_one_shade = men.is_subset(BitBoard::DARK_SQUARES) || men.is_subset(BitBoard::LIGHT_SQUARES);
        !self.variant.has_towers()
            && (men == self.board.role(Role::Bishop) && on_one_shade
                || men == self.board.role(Role::Knight) && men.len() == 1)
    }

    /// The outcome if the time of `side` runs out.
    pub fn flag_fall(&self, side: Color) -> Outcome {
        let has_stones =
            self.board.side(!side).len() > 1 || self.board.buried().any(|(_, stone)| stone.color() != side);
        if has_stones { Outcome::win(!side, Ending::Time) } else { Outcome::draw(Ending::Time) }
    }
}
