//! What the shell answers to, on any screen.

use crossterm::event::KeyCode::*;

use crate::ui::commands::{
    command::{Commanded, Row, item, row},
    facts::Fact::*,
    key::ctrl,
};

/// Whatever is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellCommand {
    Interrupt,
    Suspend,
}

impl Commanded for ShellCommand {
    const ROWS: &[(Self, Row)] =
        &[(Self::Interrupt, row("do-interrupt", &[ctrl(b'c')])), (Self::Suspend, row("do-suspend", &[ctrl(b'z')]))];
}

/// On every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonCommand {
    Send,
    OtherGames,
    Look,
    Back,
    Lobby,
    Menu,
    Help,
    Quit,
}

impl Commanded for CommonCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Send, item("do-send", 'f').typed(&["send"]).when(&[AtTable])),
        (Self::OtherGames, item("do-other-games", 'g').typed(&["games"]).when(&[FromFile])),
        (Self::Look, item("do-look", 'l').typed(&["look"]).when(&[AtTable])),
        (Self::Back, row("do-back", &[Esc]).when(&[Nested]).hint("hint-back", &[])),
        (Self::Lobby, item("do-lobby", 'o').typed(&["leave"]).when(&[AtTable])),
        (Self::Menu, row("do-menu", &[Char('m')]).when(&[JustPlayed]).hint("hint-after-game", &[])),
        (Self::Menu, row("do-menu", &[Char('m')]).when(&[Arranging]).hint("hint-use-position", &[])),
        (Self::Menu, row("do-menu", &[Char('m')]).typed(&["menu"]).when(&[AtTable]).hint("hint-menu", &[])),
        (Self::Help, row("do-help", &[Char('?')]).typed(&["help", "?"]).hint("hint-help", &[])),
        (Self::Quit, row("do-quit", &[Char('q')]).typed(&["quit", "q"]).hint("hint-quit", &[])),
    ];
}

/// Taking what is on the board elsewhere. These have a menu of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendCommand {
    CopyFen,
    CopyPgn,
    SaveGame,
    SavePicture,
}

impl Commanded for SendCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::CopyFen, item("do-copy-fen", 'f').typed(&["copy fen", "fen"]).when(&[AtTable])),
        (Self::CopyPgn, item("do-copy-pgn", 'p').typed(&["copy pgn", "pgn"]).when(&[AtTable]).unless(&[Unplayable])),
        (Self::SaveGame, item("do-save-game", 'g').typed(&["save game"]).when(&[AtTable]).unless(&[Unplayable])),
        (Self::SavePicture, item("do-save-picture", 'i').typed(&["save picture"]).when(&[AtTable])),
    ];
}
