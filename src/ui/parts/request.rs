//! What passes between a screen and the shell, which does its I/O.

use std::{path::PathBuf, rc::Rc, time::Duration};

use super::{lineup::Lineup, sitting::Sitting};
use crate::{
    game::Game,
    picture::Scene,
    rules::{Color, Position, Setup, Variant},
    store::{Document, ExerciseKey, Settings, Summary, Transcript},
};

pub type Change = Rc<dyn Fn(&mut Settings)>;

#[derive(Clone)]
pub enum Request {
    Remember(Change),
    /// Closes this screen. Every route but `Back` also closes the screens behind it. If that would lose work, the
    /// player is asked first.
    Go(Route),
    /// The same, once the player has answered.
    Leave(Route, Work),
    /// Opens a screen in front of this one, which waits as it is.
    Visit(Route),
    Save(Transcript),
    /// Later saves go to a new file.
    NewSave,
    /// Into a new file, with news if that works.
    SaveCopy(Transcript),
    /// Into the file that was typed. While there is no name that works, the player is asked for one.
    Export(Parcel, String),
    /// To the clipboard.
    Copy(String),
    NoteSolved(ExerciseKey),
    Delete(PathBuf),
    CompletePath(String),
}

/// Work that closing a screen would lose.
pub enum Unsaved {
    Savable(Transcript),
    /// A setup that is no position makes no game.
    Unsavable,
}

/// What becomes of work that is not saved, when its screen closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Save,
    Drop,
}

/// What goes into a file that the player names.
#[derive(Clone, Debug)]
pub enum Parcel {
    Game(Transcript),
    Picture(Box<Scene>),
    /// It is added to those that the file has.
    Exercise(Transcript),
}

/// The way to a screen. Screens reach each other only by these.
#[derive(Clone, Debug)]
pub enum Route {
    Lobby,
    /// The names, the clock and the opponent, on the way to a game.
    Seating(Variant),
    /// The same for a position that was set up, with the side that the computer is to play.
    ScratchSeating(Box<Position>, Option<Color>),
    NewGame(Lineup, Box<Position>),
    /// A new game between the same players.
    Rematch(Box<Sitting>),
    /// The same with the same colours.
    Restart(Box<Sitting>),
    /// A game that goes on in the same save: at play, or in study if it is over.
    Table(Box<Sitting>),
    /// A game that has no file, to study from this side.
    Analysis(Box<Game>, Color),
    Editor(Box<Setup>, Color),
    Lesson(Variant),
    /// The bundled ones: of one game, or of both.
    Puzzles(Option<Variant>),
    /// A player's mistakes, each as an exercise.
    TryAgain(Vec<Game>),
    SavedGames(Option<Variant>),
    Browse(Purpose),
    /// A file, by its path as it was typed.
    Typed(String, Purpose),
    /// A file's game by its index; with none, its only game or the list of them.
    File(Document, Option<usize>, Purpose),
    Listed(Box<Summary>, Purpose),
    /// The list that the present game belongs to.
    OtherGames,
    /// The screen behind this one, or else the opening menu.
    Back,
    Quit,
}

/// What a game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Replay,
    Resume,
    Solve,
}

#[derive(Debug)]
pub enum News {
    TimePassed(Duration),
    /// A key or a click has come, whatever it means.
    Input,
    /// The game on the board is in a file now.
    CopySaved,
    Deleted(PathBuf),
    /// What a path that is being typed could go on to be.
    Paths(Vec<String>),
    /// The screen has been out of sight, and the players may not be looking yet.
    Resumed,
    /// The screen is about to close, or to go behind another.
    Leaving,
}
