//! What passes between a screen and the shell, which does its I/O.

use std::path::PathBuf;

use super::{
    job::{Answer, Job},
    lineup::Lineup,
    sitting::Sitting,
};
use crate::{
    rules::{Position, Variant},
    store::{Document, Settings, Summary, Transcript},
};

pub type Change = Box<dyn FnOnce(&mut Settings)>;

pub enum Request {
    Remember(Change),
    Go(Route),
    Save(Transcript),
    /// Later saves go to a new file.
    NewSave,
    /// Into a new file, with news if that works.
    SaveCopy(Transcript),
    Delete(PathBuf),
    CompletePath(String),
    /// Stops whatever the engine is doing, and starts it on this job, if there is one.
    Think(Option<Job>),
}

/// The way to a screen. Screens reach each other only by these.
#[derive(Clone, Debug)]
pub enum Route {
    Lobby,
    /// The names, the clock and the opponent, on the way to a game.
    Seating(Variant),
    NewGame(Lineup, Box<Position>),
    /// A new game between the same players.
    Rematch(Box<Sitting>),
    /// A game that goes on in the same save: at play, or in study if it is over.
    Table(Box<Sitting>),
    /// A step of a lesson, counted from 0.
    Lesson(Variant, usize),
    Shelf(Option<Variant>),
    Browse,
    /// A file to replay, by its path as it was typed.
    Typed(String),
    /// A file's game by its index; with none, its only game or the list of them.
    File(Document, Option<usize>, Purpose),
    Listed(Box<Summary>, Purpose),
    /// The list that the present game came from.
    OtherGames,
    Quit,
}

/// What a game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Replay,
    Resume,
}

#[derive(Debug)]
pub enum News {
    Engine(Answer),
    CopySaved,
    /// The rest of the games of a long file.
    Listed(Vec<Summary>),
    Deleted(PathBuf),
    /// What a path that is being typed could go on to be.
    Paths(Vec<String>),
    /// The program has been in the background, and the players may not be looking yet.
    Resumed,
}
