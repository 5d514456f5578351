use crate::rules::{Move, Turn};

/// Advice for the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move that was made already when the hint was asked for, so that only its push is wanted.
    pub after: Option<Move>,
    /// `None` while the engine thinks.
    pub turn: Option<Turn>,
}

impl Hint {
    /// Whether it has anything to say now that `made` is the move of the turn, or no move is made.
    pub fn bears_on(self, made: Option<Move>) -> bool {
        self.after == made || self.after.is_none() && self.turn.is_none_or(|turn| Some(turn.mv) == made)
    }
}
