//! The opening menu, and other rows to choose from.

use crossterm::event::KeyCode::*;

use super::Way;
use crate::ui::commands::{
    command::{Commanded, Row, row},
    facts::Fact::*,
};

/// In any list or menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowCommand {
    /// To the next row, round the ends.
    Next(Way),
    /// By so many rows, as far as the end.
    Scroll(isize),
    Switch(Way),
    Choose,
}

const SWITCH: Row = row("do-switch", &[]).when(&[OnSwitch]).hint("hint-switch", &[]);

impl Commanded for RowCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Next(Way::Back), row("do-select", &[Up, Char('k'), BackTab]).hint("hint-select", &[])),
        (Self::Next(Way::On), row("do-select", &[Down, Char('j'), Tab]).hint("hint-select", &[])),
        (Self::Scroll(-15), row("do-page", &[PageUp])),
        (Self::Scroll(15), row("do-page", &[PageDown])),
        (Self::Scroll(isize::MIN), row("do-first-last", &[Home])),
        (Self::Scroll(isize::MAX), row("do-first-last", &[End])),
        (Self::Switch(Way::Back), SWITCH.keys(&[Left, Char('h')])),
        (Self::Switch(Way::On), SWITCH.keys(&[Right, Char('l')])),
        (Self::Choose, row("do-take", &[Enter, Char(' ')]).hint("hint-take", &[])),
    ];
}

/// In the opening menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyCommand {
    /// The game at this place among the three.
    Play(usize),
}

impl Commanded for LobbyCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Play(0), row("do-new-game", &[Char('1')])),
        (Self::Play(1), row("do-new-game", &[Char('2')])),
        (Self::Play(2), row("do-new-game", &[Char('3')])),
    ];
}

/// In looking for a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowseCommand {
    Complete,
}

impl Commanded for BrowseCommand {
    const ROWS: &[(Self, Row)] = &[(Self::Complete, row("do-complete", &[Tab]).hint("hint-complete", &[]))];
}

/// In a list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListCommand {
    Resume,
    Filter,
    EndFilter,
    Delete,
}

impl Commanded for ListCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Resume, row("do-resume", &[Char('r')]).hint("hint-resume", &[])),
        (Self::Filter, row("do-filter", &[Char('/')]).hint("hint-filter", &[])),
        (Self::EndFilter, row("do-end-filter", &[Esc]).when(&[Typing]).hint("hint-done", &[])),
        (Self::EndFilter, row("do-end-filter", &[Esc]).when(&[HasText]).hint("hint-all-games", &[])),
        (
            Self::Delete,
            row("do-delete", &[Char('d'), Delete]).when(&[SavedGames]).unless(&[Typing]).hint("hint-delete", &[]),
        ),
    ];
}
