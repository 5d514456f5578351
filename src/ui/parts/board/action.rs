//! What goes into a game board, and what comes out.

use super::{annotation::GameEdit, turn_entry::TurnEntryAction};
use crate::{
    game::NodeId,
    language::Sentence,
    rules::{Square, Turn},
    ui::{
        commands::{
            AnnotationCommand, BoardCommand, CommandSet, Condition, Conditions, Direction, Keymap, TurnEntryCommand,
        },
        parts::{ClickTarget, Input, MouseInput},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum BoardAction {
    Entry(TurnEntryAction),
    Command(BoardCommand),
    Annotation(AnnotationCommand),
    Edit(GameEdit),
    GoTo(NodeId),
    Hover(Option<Square>),
    /// A line from the prompt.
    Typed(String),
}

/// Which turns the screen would take now.
#[derive(Clone, Debug, PartialEq)]
pub enum AcceptedTurns {
    /// None, for this reason.
    Closed(Sentence),
    OneTurn,
    /// Also several at once, for both sides.
    Record,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    /// The players mean these legal turns, from the position on the board. They are not in the game yet.
    Turns(Vec<Turn>),
    /// The game's comments, marks, names or variations have changed.
    Edited,
}

impl BoardAction {
    /// The wheel chooses the stones while there is a tower in hand, and otherwise steps through the game. At a game in
    /// play it does that only over the move list.
    pub fn of(input: Input, conditions: Conditions) -> Option<Self> {
        let mouse = match input {
            Input::Mouse(mouse) => mouse,
            Input::Line(line) => return Some(Self::Typed(line)),
            _ => return None,
        };
        Some(match mouse {
            MouseInput::Press(ClickTarget::Square(square)) => Self::Entry(TurnEntryAction::Press(square)),
            MouseInput::Drag(ClickTarget::Square(square)) => Self::Entry(TurnEntryAction::Drag(square)),
            MouseInput::Release(ClickTarget::Square(square)) => Self::Entry(TurnEntryAction::Release(square)),
            MouseInput::Press(ClickTarget::Stone(stones)) => Self::Entry(TurnEntryAction::Carry(stones)),
            MouseInput::Hover(square) => Self::Hover(square),
            MouseInput::Press(ClickTarget::Turn(node)) => Self::GoTo(node),
            MouseInput::Wheel(rows, _) if conditions.has(Condition::Splitting) => {
                Self::Entry(TurnEntryAction::Command(TurnEntryCommand::Stones(if rows < 0 {
                    Direction::Forward
                } else {
                    Direction::Back
                })))
            }
            MouseInput::Wheel(rows, over)
                if matches!(over, Some(ClickTarget::Turn(_)))
                    || conditions.has(Condition::Idle) && !conditions.has(Condition::Live) =>
            {
                Self::Command(BoardCommand::Step(rows))
            }
            _ => return None,
        })
    }

    /// The keys of any screen with a game, in the one order: the screen's `own` come first.
    pub fn keymap<C: CommandSet, A: From<Self> + Clone + 'static>(
        conditions: Conditions,
        own: fn(C) -> A,
    ) -> Keymap<A> {
        Keymap::new(conditions)
            .with(own)
            .with(|command| Self::Entry(TurnEntryAction::Command(command)).into())
            .with(|command| Self::Command(command).into())
            .with(|command| Self::Annotation(command).into())
    }
}
