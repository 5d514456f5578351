use crate::{
    rules::Color,
    ui::{commands::StudyCommand, parts::BoardAction},
};

#[derive(Clone, Debug)]
pub enum Action {
    Board(BoardAction),
    Command(StudyCommand),
    TryAgain(Color),
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}
