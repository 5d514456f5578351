//! Keeping track of each game of this run, until it is safe on the disk or in the players' hands.

use std::path::{Path, PathBuf};

use crate::store::{Document, FileError, Save, Transcript};

/// What to tell the players about a game when they leave.
pub enum SaveReport {
    Saved(PathBuf),
    Unsaved { error: FileError, pgn: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Unsaved,
    Saved,
    Failed(FileError),
}

#[derive(PartialEq, Eq)]
pub enum SaveLocation {
    InPlace,
    /// In a new file, because someone else has changed the old one.
    Elsewhere,
    Nowhere,
}

pub struct SaveLog {
    present: Entry,
    earlier: Vec<Entry>,
}

/// One game of this run.
struct Entry {
    save: Save,
    status: SaveStatus,
    /// The game, while it is not on the disk.
    unwritten: Option<Transcript>,
}

impl SaveLog {
    pub fn new(save: Save) -> Self {
        Self { present: Entry::new(save), earlier: Vec::new() }
    }

    pub fn status(&self) -> &SaveStatus {
        &self.present.status
    }

    pub fn write(&mut self, game: Transcript) -> SaveLocation {
        self.present.write(game)
    }

    /// Writes `game` into `save`, while the present game keeps its own.
    pub fn write_copy(&mut self, mut save: Save, game: Transcript) -> Result<(), FileError> {
        save.write(&game)?;
        save.settle();
        self.earlier.push(Entry { save, status: SaveStatus::Saved, unwritten: None });
        Ok(())
    }

    pub fn settle(&mut self) {
        self.present.save.settle();
    }

    /// Goes on to another game.
    pub fn switch_to(&mut self, next: Save) {
        self.switch_to_entry(Entry::new(next));
    }

    /// The game that the file at `path` lags behind, because its save failed.
    pub fn unwritten(&self, path: &Path) -> Option<Document> {
        let entry = self.earlier.iter().find(|entry| entry.is_ahead_of(path))?;
        Some(entry.unwritten.as_ref()?.as_document(path))
    }

    /// Goes back to the game that is [`Self::unwritten`], and says whether there is one.
    pub fn switch_back_to(&mut self, path: &Path) -> bool {
        let Some(index) = self.earlier.iter().position(|entry| entry.is_ahead_of(path)) else { return false };
        let mut entry = self.earlier.remove(index);
        entry.retry();
        self.switch_to_entry(entry);
        true
    }

    /// Tries once more to write what is unwritten, and says where each game is.
    pub fn into_reports(mut self) -> Vec<SaveReport> {
        self.present.close();
        self.earlier.iter_mut().for_each(Entry::retry);
        let mut reports = Vec::new();
        for report in self.earlier.into_iter().chain([self.present]).filter_map(Entry::into_report) {
            // A game that was resumed has had several entries.
            if let SaveReport::Saved(path) = &report {
                reports.retain(|old| !matches!(old, SaveReport::Saved(old) if is_same_file(old, path)));
            }
            reports.push(report);
        }
        reports
    }

    fn switch_to_entry(&mut self, next: Entry) {
        let mut left = std::mem::replace(&mut self.present, next);
        left.close();
        if left.unwritten.is_some() || left.save.path().is_some() {
            self.earlier.push(left);
        }
    }
}

impl Entry {
    fn new(save: Save) -> Self {
        Self { save, status: SaveStatus::Unsaved, unwritten: None }
    }

    fn write(&mut self, game: Transcript) -> SaveLocation {
        let before = self.save.destination().map(PathBuf::from);
        if let Err(error) = self.save.write(&game) {
            self.status = SaveStatus::Failed(error);
            self.unwritten = Some(game);
            return SaveLocation::Nowhere;
        }
        self.status = SaveStatus::Saved;
        self.unwritten = None;
        if before.is_none() || before.as_deref() == self.save.path() {
            SaveLocation::InPlace
        } else {
            SaveLocation::Elsewhere
        }
    }

    fn retry(&mut self) {
        if let Some(game) = self.unwritten.take() {
            self.write(game);
        }
        self.save.settle();
    }

    /// One more try, if the game never reached the disk or is no longer there.
    fn close(&mut self) {
        if self.unwritten.is_none() {
            self.unwritten = self.save.lost_game().cloned();
        }
        self.retry();
    }

    fn is_ahead_of(&self, path: &Path) -> bool {
        self.unwritten.is_some() && self.save.path().is_some_and(|ours| is_same_file(ours, path))
    }

    fn into_report(self) -> Option<SaveReport> {
        if let (Some(game), SaveStatus::Failed(error)) = (self.unwritten, self.status) {
            return Some(SaveReport::Unsaved { error, pgn: game.text });
        }
        if self.save.lost_game().is_some() {
            return None;
        }
        Some(SaveReport::Saved(self.save.path()?.to_owned()))
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
