use crate::ui::{
    commands::ExerciseCommand,
    parts::{BoardAction, Route},
};

#[derive(Clone, Debug)]
pub enum Action {
    Board(BoardAction),
    Command(ExerciseCommand),
    Open(usize),
    AskForMotif,
    /// To the puzzles of one motif, or of all.
    Narrow(Option<String>),
    Go(Route),
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}
