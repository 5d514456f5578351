//! What a player overlooks. A weak level judges positions as well as a strong one, but some moves never occur to it.
//!
//! Each move has a difficulty, and the player has some care. Both are in hundredths of a unit of log odds: where
//! they are equal, the move is overlooked half of the time.

use super::{
    evaluation::material::{FULL_PHASE, phase},
    exchange::gain,
};
use crate::rules::{Carry, Move, Position, Push, Rank, Role, Square};

/// For a move that is not one's own next: the reply, and all after it.
const AHEAD: i32 = 170;
const BACKWARDS: i32 = 60;
/// For a move of at least `FAR` squares.
const FROM_AFAR: i32 = 60;
const FAR: u8 = 4;
const SPLIT: i32 = 100;
/// For a move of the man whom a split has just uncovered.
const UNCOVERED: i32 = 150;
/// A king that leaves home while the board is full, with nothing to take and no check to answer.
const STROLL: i32 = 900;
const PUSH: i32 = 100;

/// A capture is easier by this for each pawn that it takes, up to the most.
const PER_PAWN_TAKEN: i32 = -42;
const GREATEST_CAPTURE: i32 = -400;
/// For taking the man who has just moved.
const TAKES_BACK: i32 = -100;
const DEVELOPS: i32 = -100;
const CASTLES: i32 = -250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attention {
    care: i32,
    /// How much of its ease a capture has for this player, in hundredths.
    greed: i32,
    /// Decides which moves are overlooked.
    seed: u64,
}

impl Attention {
    pub fn new(care: f64, greed: f64, seed: u64) -> Self {
        Self { care: (100.0 * care) as i32, greed: (100.0 * greed) as i32, seed }
    }

    /// The same player, taking one unit more care.
    pub(super) fn sharpened(self) -> Self {
        Self { care: self.care + 100, ..self }
    }

    /// Whether `mv` occurs to the player, `ply` single turns ahead and after the move `last`. Whoever is in check
    /// looks at every way out.
    pub(super) fn notices(self, position: &Position, mv: Move, last: Option<Move>, ply: usize) -> bool {
        let ahead = if ply > 0 { AHEAD } else { 0 };
        let stones = if let Carry::Top(stones) = mv.carry { stones } else { 0 };
        position.in_check() || self.overcomes(ahead + self.difficulty(position, mv, last), mv.from, mv.to, stones)
    }

    /// The same for a push that is not the first to come to mind.
    pub(super) fn notices_push(self, push: Push, ply: usize) -> bool {
        self.overcomes(PUSH + AHEAD * ply as i32, push.from, push.to, u8::MAX)
    }

    /// A move has the same luck wherever it comes up, so that what is overlooked stays so.
    fn overcomes(self, difficulty: i32, from: Square, to: Square, stones: u8) -> bool {
        let move_id = (from as u64) << 16 | (to as u64) << 8 | u64::from(stones);
        let luck = fastrand::Rng::with_seed(self.seed ^ move_id.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32();
        let odds = ((self.care - difficulty) as f32 / 100.0).exp();
        luck < odds / (1.0 + odds)
    }

    fn difficulty(self, position: &Position, mv: Move, last: Option<Move>) -> i32 {
        if position.castling(mv).is_some() {
            return CASTLES;
        }
        let mover = position.mover();
        let role = position.board().top(mv.from).map_or(Role::Pawn, |man| man.role());
        let [from_rank, to_rank] = [mv.from, mv.to].map(|square| square.rank().relative_to(mover));
        let ranks_apart = (from_rank as u8).abs_diff(to_rank as u8);
        let files_apart = (mv.from.file() as u8).abs_diff(mv.to.file() as u8);
        let distance = ranks_apart.max(files_apart);
        let taken = gain(position, mv);
        let is_board_full = phase(position.board()) > FULL_PHASE / 2;
        let features = [
            (to_rank < from_rank, BACKWARDS),
            (distance >= FAR, FROM_AFAR),
            (mv.carry != Carry::All, SPLIT),
            (last.is_some_and(|last| last.from == mv.from), UNCOVERED),
            (role == Role::King && taken == 0 && is_board_full && from_rank == Rank::First, STROLL),
            (matches!(role, Role::Knight | Role::Bishop) && from_rank == Rank::First, DEVELOPS),
        ];
        let by_features: i32 = features.into_iter().filter(|&(applies, _)| applies).map(|(_, weight)| weight).sum();
        let takes_back = if last.is_some_and(|last| last.to == mv.to) { TAKES_BACK } else { 0 };
        let by_capture = takes_back + (PER_PAWN_TAKEN * taken / 100).max(GREATEST_CAPTURE);
        by_features + by_capture * self.greed / 100
    }
}
