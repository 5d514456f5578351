use crate::{
    rules::{Outcome, Turn},
    ui::{commands::PlayCommand, parts::table::TableAction},
};

#[derive(Clone, Debug)]
pub enum Action {
    Table(TableAction),
    Command(PlayCommand),
    /// Turns that may set much of the main line aside.
    Play(Vec<Turn>),
    End(Outcome),
    Rematch,
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        Self::Table(action)
    }
}
