//! Keeping track of each game of the evening, until it is safe on the disk or in the players' hands.

use std::path::PathBuf;

use crate::store::{Save, Transcript};

/// What to tell the players about a game when they leave.
pub enum Parting {
    Saved(PathBuf),
    Unsaved { reason: String, pgn: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Unsaved,
    Saved,
    /// For this reason, in the operating system's own words.
    Failed(String),
}

#[derive(PartialEq, Eq)]
pub enum Written {
    InPlace,
    /// In a new file, because someone else has changed the old one.
    Elsewhere,
    Not,
}

pub struct Scribe {
    save: Save,
    status: SaveStatus,
    /// The game of `save`, while it is not on the disk.
    unwritten: Option<Transcript>,
    partings: Vec<Parting>,
}

impl Scribe {
    pub fn new(save: Save) -> Self {
        Self { save, status: SaveStatus::Unsaved, unwritten: None, partings: Vec::new() }
    }

    pub fn status(&self) -> &SaveStatus {
        &self.status
    }

    pub fn write(&mut self, game: Transcript) -> Written {
        let before = self.save.destination().map(PathBuf::from);
        if let Err(error) = self.save.write(&game) {
            (self.status, self.unwritten) = (SaveStatus::Failed(error.to_string()), Some(game));
            return Written::Not;
        }
        (self.status, self.unwritten) = (SaveStatus::Saved, None);
        if before.is_none() || before.as_deref() == self.save.path() { Written::InPlace } else { Written::Elsewhere }
    }

    pub fn settle(&mut self) {
        self.save.settle();
    }

    /// Goes on to another game.
    pub fn turn_to(&mut self, next: Save) {
        self.close();
        self.save = next;
    }

    pub fn into_partings(mut self) -> Vec<Parting> {
        self.close();
        self.partings
    }

    /// Leaves the present game, after one more try if it is not on the disk.
    fn close(&mut self) {
        if let Some(game) = self.unwritten.take() {
            self.write(game);
        }
        self.settle();
        self.partings.extend(match (self.unwritten.take(), std::mem::replace(&mut self.status, SaveStatus::Unsaved)) {
            (Some(game), SaveStatus::Failed(reason)) => Some(Parting::Unsaved { reason, pgn: game.text }),
            _ => self.save.path().filter(|path| path.exists()).map(|path| Parting::Saved(path.to_owned())),
        });
    }
}
