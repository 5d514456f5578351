//! What goes into a table, and what comes out.

use super::entry::EntryAction;
use crate::{
    game::NodeId,
    language::Sentence,
    rules::{Square, Turn},
    ui::{
        commands::{Commanded, EntryCommand, Fact, Facts, Keymap, RecordCommand, TableCommand, Way},
        parts::input::{Input, Pointer, Spot},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum TableAction {
    Entry(EntryAction),
    Command(TableCommand),
    Record(RecordCommand),
    GoTo(NodeId),
    Hover(Option<Square>),
    /// A line from the prompt.
    Typed(String),
    SetComment(NodeId, String),
    DeleteVariation,
}

/// Which turns the screen would take now.
#[derive(Clone, Debug, PartialEq)]
pub enum Access {
    /// None, for this reason.
    Closed(Sentence),
    OneTurn,
    /// Also several at once, for both sides.
    Record,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The players mean these legal turns, from the position on the board. They are not in the game yet.
    Turns(Vec<Turn>),
    /// The game's comments or variations have changed.
    Edited,
}

impl TableAction {
    /// The wheel chooses the stones while there is a tower in hand, and otherwise steps through the game. At a game in
    /// play it does that only over the move list.
    pub fn of(input: Input, facts: Facts) -> Option<Self> {
        let pointer = match input {
            Input::Pointer(pointer) => pointer,
            Input::Line(line) => return Some(Self::Typed(line)),
            Input::Key(_) | Input::Paste(_) => return None,
        };
        Some(match pointer {
            Pointer::Press(Spot::Square(square)) => Self::Entry(EntryAction::Press(square)),
            Pointer::Drag(Spot::Square(square)) => Self::Entry(EntryAction::Drag(square)),
            Pointer::Release(Spot::Square(square)) => Self::Entry(EntryAction::Release(square)),
            Pointer::Press(Spot::Stone(stones)) => Self::Entry(EntryAction::Carry(stones)),
            Pointer::Hover(square) => Self::Hover(square),
            Pointer::Press(Spot::Turn(node)) => Self::GoTo(node),
            Pointer::Wheel(rows, _) if facts.has(Fact::Splitting) => {
                Self::Entry(EntryAction::Command(EntryCommand::Stones(if rows < 0 { Way::On } else { Way::Back })))
            }
            Pointer::Wheel(rows, over)
                if matches!(over, Some(Spot::Turn(_))) || facts.has(Fact::Idle) && !facts.has(Fact::Live) =>
            {
                Self::Command(TableCommand::Step(rows))
            }
            _ => return None,
        })
    }

    /// The keys of any screen with a game, in the one order: the screen's `own` come first.
    pub fn keymap<C: Commanded, A: From<Self> + Clone + 'static>(facts: Facts, own: fn(C) -> A) -> Keymap<A> {
        Keymap::new(facts)
            .with(own)
            .with(|command| Self::Entry(EntryAction::Command(command)).into())
            .with(|command| Self::Command(command).into())
            .with(|command| Self::Record(command).into())
    }
}
