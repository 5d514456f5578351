use crate::{
    rules::{Outcome, Turn},
    ui::{commands::PlayCommand, parts::BoardAction},
};

#[derive(Clone, Debug)]
pub enum Action {
    Board(BoardAction),
    Command(PlayCommand),
    /// Turns that may set much of the main line aside.
    Play(Vec<Turn>),
    End(Outcome),
    Rematch,
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}
