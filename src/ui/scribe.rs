//! Keeping track of each game of the evening, until it is safe on the disk or in the players' hands.

use std::path::PathBuf;

use super::state::SaveStatus;
use crate::store::{Save, Transcript};

/// What to tell the players about a game when they leave.
pub enum Parting {
    Saved(PathBuf),
    Unsaved { reason: String, pgn: String },
}

pub struct Scribe {
    save: Save,
    /// The game of `save`, and why its last write failed, if it did.
    failure: Option<(Transcript, String)>,
    partings: Vec<Parting>,
}

impl Scribe {
    pub fn new(save: Save) -> Self {
        Self { save, failure: None, partings: Vec::new() }
    }

    pub fn write(&mut self, game: Transcript) -> SaveStatus {
        let before = self.save.destination().map(PathBuf::from);
        self.failure = self.save.write(&game).err().map(|error| (game, error.to_string()));
        match (&self.failure, self.save.path()) {
            (Some((_, reason)), _) => SaveStatus::Failed(reason.clone()),
            (None, Some(path)) if before.is_some_and(|before| before != path) => SaveStatus::Moved,
            (None, _) => SaveStatus::Saved,
        }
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
        if let Some((game, _)) = self.failure.take() {
            self.write(game);
        }
        self.settle();
        self.partings.extend(match self.failure.take() {
            Some((game, reason)) => Some(Parting::Unsaved { reason, pgn: game.text }),
            None => self.save.path().filter(|path| path.exists()).map(|path| Parting::Saved(path.to_owned())),
        });
    }
}
