use crate::{
    language::Sentence,
    rules::{Move, Square, Turn},
};

/// Advice for the position on the board. It comes in two steps: the man, and then the turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The move that was made already when the hint was asked for, so that only its push is wanted.
    pub after: Option<Move>,
    /// The turn, and what it is for. `None` while the engine thinks.
    pub advice: Option<(Turn, Option<Sentence>)>,
    /// Whether the second step has been asked for.
    pub is_whole: bool,
}

impl Hint {
    pub fn turn(&self) -> Option<Turn> {
        self.advice.as_ref().map(|(turn, _)| *turn)
    }

    /// The man to move or, once `made` is the move of the turn, the pawn to push.
    pub fn man(&self, made: Option<Move>) -> Option<Square> {
        let Turn { mv, push } = self.turn()?;
        if made.is_some() { push.map(|push| push.from) } else { Some(mv.from) }
    }

    /// Whether it has anything to say now that `made` is the move of the turn, or no move is made.
    pub fn bears_on(&self, made: Option<Move>) -> bool {
        if self.after == made {
            return true;
        }
        // A hint for a whole turn lasts into the push, if its move was made.
        self.after.is_none() && self.turn().is_none_or(|turn| Some(turn.mv) == made)
    }
}
