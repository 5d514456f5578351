//! Files that the player names. Nothing that is in one is ever written over.

use std::path::Path;

use super::{Document, FileError, Transcript, draft::Draft, save};

pub fn write_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    if Draft::new(path, bytes)?.create()? { Ok(()) } else { Err(FileError::Exists) }
}

/// Adds `game` after the games of a file, which need not exist. Returns how many it then has.
pub fn add_game(path: &Path, game: &Transcript) -> Result<usize, FileError> {
    // Renaming over a link would replace the link.
    let Ok(path) = path.canonicalize() else {
        write_new(path, &game.text)?;
        return Ok(1);
    };
    let old = Document::open_file(&path).map_err(|error| error.cause)?;
    let earlier = old.text().trim_end();
    let games = old.games().count();
    if let Some(doubt) = old.doubt() {
        return Err(FileError::Encoding(doubt));
    }
    if games == 0 && !earlier.is_empty() {
        return Err(FileError::NoGame);
    }
    let gap = if earlier.is_empty() { "" } else { "\n\n" };
    let new = Document::of_text(&path, [earlier, gap, &game.text].concat());
    let reads_back = new.games().nth(games).is_some_and(|added| Transcript::of(&added.game).text == game.text);
    if !reads_back {
        return Err(FileError::OpenEnded);
    }
    if save::replace(&path, old.text(), new.text())? { Ok(games + 1) } else { Err(FileError::Changed) }
}
