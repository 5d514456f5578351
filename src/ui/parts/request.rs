//! What passes between a screen and the shell, which does its I/O.

use std::{path::PathBuf, rc::Rc, time::Duration};

use super::{GameOptions, Match};
use crate::{
    game::Game,
    language::{Lesson, Sentence},
    picture::Diagram,
    rules::{Color, Position, Setup, Variant},
    store::{Document, ExerciseKey, Settings, Summary, Transcript},
};

pub type SettingsChange = Rc<dyn Fn(&mut Settings)>;

#[derive(Clone)]
pub enum Request {
    Remember(SettingsChange),
    /// Closes this screen. Unless the route is `Back`, the screens behind it close too. If that would lose work, the
    /// player is asked first.
    Go(Route),
    /// The same, once the player has answered.
    Leave(Route, SaveOrDiscard),
    /// Opens a screen in front of this one, which waits as it is.
    Visit(Route),
    Save(Transcript),
    /// Later saves go to a new file.
    NewSave,
    /// Into a new file, and the screen is told if that works.
    SaveCopy(Transcript),
    /// Into the file that was typed. While there is no name that works, the player is asked for one.
    Export(Export, String),
    /// To the clipboard.
    Copy(String),
    NoteSolved(ExerciseKey),
    Delete(PathBuf),
    CompletePath(String),
}

/// Work that closing a screen would lose.
pub struct UnsavedWork {
    /// What it consists of, each as a part of a list.
    pub parts: Vec<Sentence>,
    /// The game that would keep it. A setup that is no position makes none.
    pub game: Option<Transcript>,
}

/// What becomes of work that is not saved, when its screen closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOrDiscard {
    Save,
    Drop,
}

/// What goes into a file that the player names.
#[derive(Clone, Debug)]
pub enum Export {
    Game(Transcript),
    Picture(Box<Diagram>),
    /// Its HTML.
    Page(String),
    /// It is added to those that the file has.
    Exercise(Transcript),
}

/// The way to a screen. Screens reach each other only by these.
#[derive(Clone, Debug)]
pub enum Route {
    StartMenu,
    /// The names, the clock and the opponent, on the way to a game.
    NewGameForm(Variant),
    /// The same with the computer for an opponent.
    ComputerGameForm(Variant),
    /// The same for a position that was set up, with the side that the computer is to play.
    NewGameFormFrom(Box<Position>, Option<Color>),
    NewGame(GameOptions, Box<Position>),
    /// A new game between the same players.
    Rematch(Box<Match>),
    /// The same with the same colours.
    Restart(Box<Match>),
    /// A game that goes on in the same save: at play, or in study if it is over.
    Game(Box<Match>),
    /// A game that has no file, to study from this side.
    Analysis(Box<Game>, Color),
    Editor(Box<Setup>, Color),
    Lesson(Lesson),
    /// The bundled ones: of one game, or of both.
    Puzzles(Option<Variant>),
    /// A player's mistakes, each as an exercise.
    TryAgain(Vec<Game>),
    SavedGames(Option<Variant>),
    FileBrowser(OpenedFor),
    /// A file, by its path as it was typed.
    Typed(String, OpenedFor),
    /// A text that was pasted, to replay.
    Pasted(String),
    /// A file's game by its index; with none, its only game or the list of them.
    File(Document, Option<usize>, OpenedFor),
    Listed(Box<Summary>, OpenedFor),
    /// The game that is being replayed, read as the variant that fits it best after this one.
    VariantAfter(Variant),
    /// The list that the present game belongs to.
    OtherGames,
    /// The screen behind this one, or else the opening menu.
    Back,
    Quit,
}

/// What a game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenedFor {
    Replay,
    Resume,
    Solve,
}

#[derive(Debug)]
pub enum ScreenEvent {
    TimePassed(Duration),
    /// A key or a click has come, whatever it means.
    Input,
    /// The game on the board is in a file now.
    CopySaved,
    /// A game from this position is in a file now. The screens behind hear that too.
    StartSaved(Box<Position>),
    Deleted(PathBuf),
    /// What a path that is being typed could go on to be.
    Paths(Vec<String>),
    /// The screen has been out of sight, and the players may not be looking yet.
    Resumed,
    /// The screen is about to close, or to go behind another.
    Leaving,
}
