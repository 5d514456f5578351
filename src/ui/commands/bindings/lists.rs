//! The opening menu, and other rows to choose from.

use crossterm::event::KeyCode::*;

use super::Direction;
use crate::ui::commands::{
    binding::{Binding, CommandSet, binding},
    conditions::Condition::*,
};

/// In any list or menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowCommand {
    /// To the next row, round the ends.
    Next(Direction),
    /// By so many rows, as far as the end.
    Scroll(isize),
    Switch(Direction),
    Choose,
}

const SWITCH: Binding = binding("do-switch", &[]).when(&[OnSwitch]).hint("hint-switch", &[]);

impl CommandSet for RowCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Next(Direction::Back), binding("do-select", &[Up, Char('k'), BackTab]).hint("hint-select", &[])),
        (Self::Next(Direction::Forward), binding("do-select", &[Down, Char('j'), Tab]).hint("hint-select", &[])),
        (Self::Scroll(-15), binding("do-page", &[PageUp])),
        (Self::Scroll(15), binding("do-page", &[PageDown])),
        (Self::Scroll(isize::MIN), binding("do-first-last", &[Home])),
        (Self::Scroll(isize::MAX), binding("do-first-last", &[End])),
        (Self::Switch(Direction::Back), SWITCH.keys(&[Left, Char('h')])),
        (Self::Switch(Direction::Forward), SWITCH.keys(&[Right, Char('l')])),
        (Self::Choose, binding("do-take", &[Enter, Char(' ')]).hint("hint-take", &[])),
    ];
}

/// In the opening menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartMenuCommand {
    /// The game at this place among the three.
    Play(usize),
}

impl CommandSet for StartMenuCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Play(0), binding("do-new-game", &[Char('1')])),
        (Self::Play(1), binding("do-new-game", &[Char('2')])),
        (Self::Play(2), binding("do-new-game", &[Char('3')])),
    ];
}

/// In looking for a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileBrowserCommand {
    Complete,
}

impl CommandSet for FileBrowserCommand {
    const BINDINGS: &[(Self, Binding)] = &[(Self::Complete, binding("do-complete", &[Tab]).hint("hint-complete", &[]))];
}

/// In a list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameListCommand {
    Resume,
    Filter,
    EndFilter,
    Delete,
}

impl CommandSet for GameListCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Resume, binding("do-resume", &[Char('r')]).hint("hint-resume", &[])),
        (Self::Filter, binding("do-filter", &[Char('/')]).hint("hint-filter", &[])),
        (Self::EndFilter, binding("do-end-filter", &[Esc]).when(&[Typing]).hint("hint-done", &[])),
        (Self::EndFilter, binding("do-end-filter", &[Esc]).when(&[HasText]).hint("hint-all-games", &[])),
        (Self::Delete, binding("do-delete", &[Char('d'), Delete]).unless(&[Typing]).hint("hint-delete", &[])),
    ];
}
