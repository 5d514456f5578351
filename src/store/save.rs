//! Writing a game so that it cannot be lost.
//!
//! The text goes to a new file beside the save, is synced, and is renamed over it, so the save is always one whole
//! version. A save is replaced only if it still holds what this Cairn last saw there. If not, someone else has
//! written it, and this Cairn goes on in a new file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf, is_separator},
};

use super::{
    Document, FileError, SaveFolder,
    document::{check_size, read_bytes},
    draft::{self, Draft, folder_of},
    lock::lock,
    now,
};
use crate::{
    game::Game,
    record::{self, ParsedGame, Reader},
    rules::{Color, Position, Variant},
};

/// A game as it is to be saved, which is far smaller than the game.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub text: String,
    pub start: Box<Position>,
}

impl Transcript {
    pub fn of(game: &Game) -> Self {
        Self { text: record::to_pgn(game), start: Box::new(*game.start()) }
    }

    /// What the file at `path` would be, with this written to it.
    pub fn as_document(&self, path: &Path) -> Document {
        Document::of_text(path, self.text.clone())
    }

    /// Refuses a text that the reader would refuse.
    fn check_limits(&self) -> Result<(), FileError> {
        check_size(self.text.len() as u64)?;
        match record::excess(&self.text) {
            Some(kind) => Err(FileError::Excess(kind)),
            None => Ok(()),
        }
    }
}

/// The file of one game. There is none until the first write.
#[derive(Debug)]
pub struct Save {
    save_folder: SaveFolder,
    place: Place,
    /// Whether a write has been made since the folder was last synced.
    is_unsettled: bool,
    /// Whether the stale drafts beside the file have been deleted.
    has_swept: bool,
}

#[derive(Debug)]
enum Place {
    /// The first write makes a new file in the save folder.
    InSaveFolder,
    Chosen(PathBuf),
    Written {
        path: PathBuf,
        last: Transcript,
    },
}

impl Save {
    /// A new file: at `path` if one is given, else in the save folder.
    pub fn new(save_folder: SaveFolder, path: Option<PathBuf>) -> Self {
        Self {
            save_folder,
            place: path.map_or(Place::InSaveFolder, Place::Chosen),
            is_unsettled: false,
            has_swept: false,
        }
    }

    /// Whether `path` names a file in a folder that exists.
    pub fn has_folder(path: &Path) -> bool {
        folder_of(path).is_dir() && !path.to_string_lossy().ends_with(is_separator)
    }

    /// Where a game from `document` goes on: in the same file only if Cairn wrote it, for that game alone.
    pub fn resuming(save_folder: SaveFolder, document: &Document, reading: &ParsedGame) -> Self {
        let is_sound = reading.error.is_none() && document.doubt().is_none();
        let is_ours = reading.is_save && is_sound && !document.has_several_games();
        // Renaming over a link would replace the link and leave the game behind it.
        let place = match document.path().canonicalize() {
            Ok(path) if is_ours && path.is_file() => Place::Written {
                path,
                last: Transcript { text: document.text().to_owned(), start: Box::new(*reading.game.start()) },
            },
            _ => Place::InSaveFolder,
        };
        Self { save_folder, place, is_unsettled: false, has_swept: false }
    }

    /// Where the next write is meant to go, if that is known yet.
    pub fn destination(&self) -> Option<&Path> {
        match &self.place {
            Place::Written { path, .. } | Place::Chosen(path) => Some(path),
            Place::InSaveFolder => None,
        }
    }

    /// Where the game is, once it has been written.
    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Written { path, .. } => Some(path),
            Place::InSaveFolder | Place::Chosen(_) => None,
        }
    }

    /// The game that was last written, if its file has been deleted, emptied or replaced since.
    pub fn lost_game(&self) -> Option<&Transcript> {
        let Place::Written { path, last } = &self.place else { return None };
        let is_kept = Document::open_file(path).is_ok_and(|now| now.text() == last.text || goes_on_from(&now, last));
        if is_kept { None } else { Some(last) }
    }

    pub fn write(&mut self, game: &Transcript) -> Result<(), FileError> {
        let Transcript { text, start } = game;
        game.check_limits()?;
        let path = match &self.place {
            Place::Written { last, .. } if last.text == *text && self.lost_game().is_none() => return Ok(()),
            Place::Written { path, last } => {
                let is_replaced = replace(path, &last.text, text)?;
                if is_replaced { path.clone() } else { self.create_in_save_folder(start.variant(), text)? }
            }
            Place::Chosen(path) => {
                let is_created = create(path, text)?;
                if is_created { path.clone() } else { self.create_in_save_folder(start.variant(), text)? }
            }
            Place::InSaveFolder => self.create_in_save_folder(start.variant(), text)?,
        };
        self.place = Place::Written { path, last: game.clone() };
        self.is_unsettled = true;
        Ok(())
    }

    /// Makes the last write outlast a power cut too, on the systems that let a folder be synced. A write is safe
    /// from a kill without it, so it can wait until the screen is drawn.
    pub fn settle(&mut self) {
        if !self.is_unsettled {
            return;
        }
        self.is_unsettled = false;
        let Place::Written { path, .. } = &self.place else { return };
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        if !self.has_swept {
            self.has_swept = true;
            draft::sweep(path);
        }
    }

    /// The name is made of the time and the variant, so that nothing a player types can steer it.
    fn create_in_save_folder(&self, variant: Variant, text: &str) -> Result<PathBuf, FileError> {
        let folder = self.save_folder.folder()?;
        fs::create_dir_all(folder)?;
        let stem = format!("{}-{variant}", now::stamp());
        let mut path = folder.join(format!("{stem}.pgn"));
        let mut copy = 1_u64;
        while !create(&path, text)? {
            copy += 1;
            path = folder.join(format!("{stem}-{copy}.pgn"));
        }
        Ok(path)
    }
}

/// Whether another Cairn has resumed `earlier` and played on in `document`, which then needs no second file.
fn goes_on_from(document: &Document, earlier: &Transcript) -> bool {
    let (Some(now), Some(then)) = (document.games().next(), Reader::new(&earlier.text, None).next()) else {
        return false;
    };
    let longer = main_line_positions(&now.game);
    let shorter = main_line_positions(&then.game);
    let is_sound_save = now.is_save && now.error.is_none();
    let has_same_players = Color::ALL.into_iter().all(|side| now.game.player(side) == then.game.player(side));
    let has_gone_on = longer.len() > shorter.len() && longer.starts_with(&shorter);
    is_sound_save && has_same_players && has_gone_on
}

fn main_line_positions(game: &Game) -> Vec<Position> {
    let tree = game.tree();
    tree.main_line().map(|node| *tree.position(node)).collect()
}

/// Writes a file that must not exist yet, and says whether it was written.
fn create(path: &Path, text: &str) -> io::Result<bool> {
    Draft::new(path, text)?.create()
}

/// Replaces a file that must still hold `last`, and says whether it was replaced.
pub(super) fn replace(path: &Path, last: &str, text: &str) -> io::Result<bool> {
    // Opening a pipe would wait for its writer.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Ok(false);
    }
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(folder_of(path).is_dir() && create(path, text)?),
        Err(error) => return Err(error),
        Ok(file) => file,
    };
    let Some(_lock) = lock(path, &file)? else { return Ok(false) };
    let held = file.metadata()?;
    let named = path.metadata()?;
    let is_same_file = held.len() == named.len() && held.modified().ok() == named.modified().ok();
    if !is_same_file || held.permissions().readonly() || !holds(&file, last) {
        return Ok(false);
    }
    // Windows may refuse to rename over an open file.
    drop(file);
    Draft::new(path, text)?.replace()?;
    Ok(true)
}

/// Whether `file` reads as `text`, with no doubt about its encoding.
fn holds(file: &File, text: &str) -> bool {
    let Ok(bytes) = read_bytes(file) else { return false };
    let (found, doubt) = record::decode(&bytes, None);
    doubt.is_none() && found == text
}
