//! What the shell answers to, on any screen.

use crossterm::event::KeyCode::*;

use crate::ui::commands::{
    binding::{Binding, CommandSet, Topic, binding, menu_item},
    conditions::Condition::*,
    key::ctrl,
};

/// Whatever is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellCommand {
    Interrupt,
    Suspend,
}

impl CommandSet for ShellCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Interrupt, binding("do-interrupt", &[ctrl(b'c')])),
        (Self::Suspend, binding("do-suspend", &[ctrl(b'z')])),
    ];
}

/// On every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonCommand {
    Send,
    OtherGames,
    Look,
    Back,
    StartMenu,
    Menu,
    Help,
    Quit,
}

impl CommandSet for CommonCommand {
    const TOPIC: Topic = Topic::Program;
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Send, menu_item("do-send", 'f').typed(&["send"]).when(&[HasBoard])),
        (Self::OtherGames, menu_item("do-other-games", 'g').typed(&["games"]).when(&[FromFile])),
        (Self::Look, menu_item("do-look", 'l').typed(&["look"]).when(&[HasBoard])),
        (Self::Back, binding("do-back", &[Esc]).when(&[Nested]).hint("hint-back", &[])),
        (Self::StartMenu, menu_item("do-start-menu", 'o').typed(&["leave"]).when(&[HasBoard])),
        (Self::Menu, binding("do-menu", &[Char('m')]).when(&[JustPlayed]).hint("hint-after-game", &[])),
        (Self::Menu, binding("do-menu", &[Char('m')]).when(&[Arranging]).hint("hint-use-position", &[])),
        (Self::Menu, binding("do-menu", &[Char('m')]).typed(&["menu"]).when(&[HasBoard]).hint("hint-menu", &[])),
        (Self::Help, binding("do-help", &[Char('?')]).typed(&["help", "?"]).hint("hint-help", &[])),
        (Self::Quit, binding("do-quit", &[Char('q')]).typed(&["quit", "q"]).hint("hint-quit", &[])),
    ];
}

/// Taking what is on the board elsewhere. These have a menu of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportCommand {
    CopyFen,
    CopyPgn,
    SaveGame,
    SavePicture,
    SavePage,
}

impl CommandSet for ExportCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::CopyFen, menu_item("do-copy-fen", 'f').typed(&["copy fen", "fen"]).when(&[HasBoard])),
        (
            Self::CopyPgn,
            menu_item("do-copy-pgn", 'p').typed(&["copy pgn", "pgn"]).when(&[HasBoard]).unless(&[Unplayable]),
        ),
        (Self::SaveGame, menu_item("do-save-game", 'g').typed(&["save game"]).when(&[HasBoard]).unless(&[Unplayable])),
        (Self::SavePicture, menu_item("do-save-picture", 'i').typed(&["save picture"]).when(&[HasBoard])),
        (Self::SavePage, menu_item("do-save-page", 'w').typed(&["save page"]).when(&[HasBoard]).unless(&[Unplayable])),
    ];
}
