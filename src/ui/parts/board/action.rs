//! What goes into a game board, and what comes out.

use super::turn_entry::TurnEntryAction;
use crate::{
    game::{Glyph, NodeId},
    language::Sentence,
    rules::{Color, Square, Turn},
    ui::{
        commands::{AnnotationCommand, BoardCommand, Condition, Conditions, Direction, TurnEntryCommand},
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

/// A change to what is written about the game, as the answer to a question.
#[derive(Clone, Debug, PartialEq)]
pub enum GameEdit {
    Comment(NodeId, String),
    Mark(NodeId, Option<Glyph>),
    Name(Color, String),
    DeleteVariation,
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
    /// What the mouse, or a line from the prompt, means on a board.
    pub fn of(input: Input, conditions: Conditions) -> Option<Self> {
        let mouse = match input {
            Input::Mouse(mouse) => mouse,
            Input::Line(line) => return Some(Self::Typed(line)),
            _ => return None,
        };
        match mouse {
            MouseInput::Press(ClickTarget::Square(square)) => Some(Self::Entry(TurnEntryAction::Press(square))),
            MouseInput::Drag(ClickTarget::Square(square)) => Some(Self::Entry(TurnEntryAction::Drag(square))),
            MouseInput::Release(ClickTarget::Square(square)) => Some(Self::Entry(TurnEntryAction::Release(square))),
            MouseInput::Press(ClickTarget::Stone(stones)) => Some(Self::Entry(TurnEntryAction::Carry(stones))),
            MouseInput::Hover(square) => Some(Self::Hover(square)),
            MouseInput::Press(ClickTarget::Turn(node)) => Some(Self::GoTo(node)),
            MouseInput::Wheel(rows, over) => Self::of_wheel(rows, over, conditions),
            _ => None,
        }
    }

    /// The wheel chooses the stones while there is a tower in hand, and otherwise steps through the game. At a game in
    /// play it does that only over the move list.
    fn of_wheel(rows: isize, over: Option<ClickTarget>, conditions: Conditions) -> Option<Self> {
        if conditions.has(Condition::Splitting) {
            let direction = if rows < 0 { Direction::Forward } else { Direction::Back };
            return Some(Self::Entry(TurnEntryAction::Command(TurnEntryCommand::Stones(direction))));
        }
        let is_over_moves = matches!(over, Some(ClickTarget::Turn(_)));
        let is_only_looking = conditions.has(Condition::Idle) && !conditions.has(Condition::ExpectsTurns);
        (is_over_moves || is_only_looking).then_some(Self::Command(BoardCommand::Step(rows)))
    }
}
