//! Writing a game so that it cannot be lost.
//!
//! The text goes to a new file beside the save, is synced, and is renamed over it, so the save is always one whole
//! version. A save is replaced only if it still holds what this table last saw there. If not, someone else has
//! written it, and this table goes on in a new file.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{Document, Shelf, document::read_bytes, now};
use crate::{
    game::Game,
    record::{self, Reading},
    rules::Variant,
};

/// A game as it is to be saved, which is far smaller than the game.
#[derive(Debug)]
pub struct Transcript {
    pub text: String,
    variant: Variant,
}

impl Transcript {
    pub fn of(game: &Game) -> Self {
        Self { text: record::to_pgn(game), variant: game.variant() }
    }
}

/// The file of one game. There is none until the first write.
#[derive(Debug)]
pub struct Save {
    shelf: Shelf,
    place: Place,
    is_unsettled: bool,
}

#[derive(Debug)]
enum Place {
    OnShelf,
    Chosen(PathBuf),
    Written { path: PathBuf, text: String },
}

impl Save {
    /// A new file: at `path` if one is given, else on the shelf.
    pub fn new(shelf: Shelf, path: Option<PathBuf>) -> Self {
        Self { shelf, place: path.map_or(Place::OnShelf, Place::Chosen), is_unsettled: false }
    }

    /// Where a game from `document` goes on: in the same file only if Cairn wrote it, for that game alone.
    pub fn resuming(shelf: Shelf, document: &Document, reading: &Reading) -> Self {
        let is_ours = reading.is_save && reading.fault.is_none() && !document.has_several_games();
        // Renaming over a link would replace the link and leave the game behind it.
        let place = match document.path().canonicalize() {
            Ok(path) if is_ours && path.is_file() => Place::Written { path, text: document.text().to_owned() },
            _ => Place::OnShelf,
        };
        Self { shelf, place, is_unsettled: false }
    }

    /// Where the next write is meant to go, if that is settled.
    pub fn destination(&self) -> Option<&Path> {
        match &self.place {
            Place::Written { path, .. } | Place::Chosen(path) => Some(path),
            Place::OnShelf => None,
        }
    }

    /// Where the game is, once it has been written.
    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Written { path, .. } => Some(path),
            Place::OnShelf | Place::Chosen(_) => None,
        }
    }

    pub fn write(&mut self, Transcript { text, variant }: &Transcript) -> io::Result<()> {
        let written = match &self.place {
            Place::Written { text: last, path } if last == text && path.exists() => return Ok(()),
            Place::Written { path, text: last } => replace(path, last, text)?.then(|| path.clone()),
            Place::Chosen(path) => create(path, text)?.then(|| path.clone()),
            Place::OnShelf => None,
        };
        let path = written.map_or_else(|| self.shelve(*variant, text), Ok)?;
        self.place = Place::Written { path, text: text.clone() };
        self.is_unsettled = true;
        Ok(())
    }

    /// Makes the last write outlast a power cut too, on the systems that let a folder be synced. A write is safe
    /// from a kill without it, so it can wait until the screen is drawn.
    pub fn settle(&mut self) {
        if let Some(path) = std::mem::take(&mut self.is_unsettled).then(|| self.path()).flatten() {
            let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        }
    }

    /// The name is made of the time and the variant, so that nothing a player types can steer it.
    fn shelve(&self, variant: Variant, text: &str) -> io::Result<PathBuf> {
        let folder = self.shelf.folder()?;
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

/// Writes a file that must not exist yet, and says whether it did not.
fn create(path: &Path, text: &str) -> io::Result<bool> {
    match draft(path, text)?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(refusal) => Err(refusal.error),
    }
}

/// Replaces a file that must still hold `last`, and says whether it did.
fn replace(path: &Path, last: &str, text: &str) -> io::Result<bool> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(folder_of(path).is_dir() && create(path, text)?),
        file => file?,
    };
    // The lock keeps another table from writing between the comparison and the rename. Where the file system has
    // no locks, the comparison alone has to do.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Ok(false);
    }
    let (held, named) = (file.metadata()?, path.metadata()?);
    let is_same_file = held.len() == named.len() && held.modified().ok() == named.modified().ok();
    if !is_same_file
        || held.permissions().readonly()
        || read_bytes(&file).ok().is_none_or(|bytes| record::decode(&bytes, None).0 != last)
    {
        return Ok(false);
    }
    let draft = draft(path, text)?;
    // Not every file system has permissions, and the game matters more than they do.
    let _ = draft.as_file().set_permissions(held.permissions());
    draft.persist(path)?;
    Ok(true)
}

/// `text`, safely on the disk beside `path`. It is deleted if it is dropped.
pub(super) fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    // The draft's name is of no use to a player, so only the kind of error is kept.
    let bare = |error: io::Error| io::Error::from(error.kind());
    let mut draft =
        tempfile::Builder::new().prefix(".cairn-").suffix(".tmp").tempfile_in(folder_of(path)).map_err(bare)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
