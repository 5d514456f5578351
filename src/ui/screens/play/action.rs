use crate::{
    rules::{Color, Outcome, Turn},
    ui::{commands::PlayCommand, parts::BoardAction},
};

#[derive(Clone, Debug)]
pub enum Action {
    Board(BoardAction),
    Command(PlayCommand),
    /// Turns that may set much of the main line aside.
    Play(Vec<Turn>),
    GiveTime(Color),
    End(Outcome),
    Rematch,
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}
