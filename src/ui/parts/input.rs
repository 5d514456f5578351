//! What a player does, and what is where in a frame. That comes from drawing, so the mouse cannot disagree with it.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use crate::{
    game::NodeId,
    language::Translator,
    picture::{Look, Picture},
    rules::Square,
    ui::commands::{Keymap, with_alt},
};

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    Square(Square),
    Turn(NodeId),
    /// A stone of the tower in hand, counted from the top and from 1.
    Stone(u8),
    Row(usize),
    /// A switch in a row.
    Switch(usize),
    Key(KeyCode),
}

/// What the mouse does, in the terms of the last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseInput {
    Press(ClickTarget),
    Drag(ClickTarget),
    Release(ClickTarget),
    /// Over this square, or off the board.
    Hover(Option<Square>),
    /// By so many rows down.
    Wheel(isize, Option<ClickTarget>),
}

/// What the last frame found out.
#[derive(Default)]
pub struct FrameInfo {
    pub targets: Vec<(Rect, ClickTarget)>,
    pub look: Look,
    pub translator: Translator,
    /// What is to be shown over the cells, if the board is a picture.
    pub pictures: Vec<Picture>,
    /// Whether the men are glyphs only because the window is small.
    pub lacks_room_for_men: bool,
    /// Whether the window was large enough to show anything.
    pub fits: bool,
    /// How many lines of an open page did not fit.
    pub overflow: usize,
    /// While text is shown to be selected: its lines that take several rows, each with the first of those.
    pub long_lines: Option<Vec<(u16, String)>>,
}

impl FrameInfo {
    pub fn at(&self, place: Position) -> Option<ClickTarget> {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, target)| target)
    }
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    /// A key with Alt. A terminal sends the same for Esc and then that key.
    Alt(KeyCode),
    /// The hint of a key was clicked. Unlike the key, it types nothing.
    Button(KeyCode),
    Paste(String),
    /// From the prompt, where it names no command.
    Line(String),
    Mouse(MouseInput),
}

impl Input {
    /// What a key or a paste means by `keymap`.
    pub fn look_up<A: Clone + 'static>(self, keymap: &Keymap<A>) -> Option<A> {
        match self {
            Self::Key(key) | Self::Button(key) => keymap.press(key),
            Self::Alt(key) => keymap.press(with_alt(key)?),
            Self::Paste(text) => keymap.text(text),
            Self::Line(_) | Self::Mouse(_) => None,
        }
    }
}
