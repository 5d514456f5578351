//! Everything that a player can do, whether by key, by mouse or from a menu.

use std::path::PathBuf;

use crate::{
    game::NodeId,
    rules::{Color, Move, Push, Square, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Back or on, where there is only one way to go.
    pub fn sign(self) -> isize {
        match self {
            Self::Left | Self::Up => -1,
            Self::Right | Self::Down => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    Backspace,
    Delete,
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    // Anywhere.
    Quit,
    Help,
    Cursor(Direction),
    /// By so many rows of a list.
    Scroll(isize),
    Start,
    End,
    Choose,
    /// The row of a list or a menu that was clicked.
    ChooseRow(usize),
    /// A letter that may be the key of an item in a menu.
    Shortcut(char),
    Cancel,
    Edit(Edit),
    MainMenu,

    // In the opening menu, and in a list of games.
    SetName(Color, String),
    Filter,
    Resume,
    AskToDelete,
    Delete(PathBuf),

    // Making a turn.
    Press(Square),
    Drag(Square),
    Release(Square),
    /// More stones or fewer; in a replay, faster or slower.
    Adjust(isize),
    Digit(u8),
    Carry(u8),
    OpenPrompt,
    Complete,
    Recall,
    /// The first part of a turn, with its promotion chosen.
    Move(Move),
    /// A push whose risk the pusher accepts. A promotion in it is only a suggestion to the owner.
    Push(Push),
    /// A whole turn, which may still need leave to set later turns aside.
    Propose(Turn),
    Play(Turn),

    // Looking through the game.
    Back,
    Forward,
    GoTo(NodeId),
    Variation(isize),
    Autoplay,
    Flip,

    // The game's menu.
    Menu,
    AskToResign,
    Resign(Color),
    OfferDraw,
    AgreeDraw,
    ClaimDraw,
    Pause,
    AskToRematch,
    Rematch,
    FaceMover,
    EditComment,
    SetComment(NodeId, String),
    ReadComment,
    MakeMainLine,
    AskToDeleteVariation,
    DeleteVariation,
    ShowFen,
    PlayOn,
    Hint,
    Review,
    /// The next one, or the one before.
    Mistake(isize),
    SaveCopy,
    OtherGames,
}
