use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{Document, FileError, Summary};

/// The folder of saved games, one file a game.
#[derive(Clone, Debug)]
pub struct SaveFolder {
    /// `None` for a user with no home, who can still play and save by name.
    folder: Option<PathBuf>,
}

impl SaveFolder {
    pub fn of_user() -> Self {
        Self { folder: etcetera::choose_base_strategy().ok().map(|base| base.data_dir().join("cairn")) }
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()) }
    }

    pub(super) fn folder(&self) -> Result<&Path, FileError> {
        self.folder.as_deref().ok_or(FileError::NoDataFolder)
    }

    /// Every saved game, newest first, each read as it is asked for. A damaged file is listed with what is wrong.
    pub fn games(&self) -> impl Iterator<Item = Summary> + use<> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files = Vec::new();
        for entry in entries {
            let path = entry.path();
            let is_pgn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
            if is_pgn
                && let Ok(metadata) = path.metadata()
                && metadata.is_file()
            {
                files.push((Reverse(metadata.modified().ok()), path));
            }
        }
        files.sort();
        files.into_iter().flat_map(|(_, path)| summaries(&path))
    }

    pub fn delete(&self, path: &Path) -> Result<(), FileError> {
        if path.parent() != Some(self.folder()?) {
            return Err(FileError::NotInSaveFolder);
        }
        Ok(fs::remove_file(path)?)
    }
}

/// A file whose games cannot be listed gets one row, which says why.
fn summaries(path: &Path) -> Vec<Summary> {
    match read_summaries(path) {
        Ok(games) => games,
        Err(cause) => vec![Summary { path: path.into(), index: 0, heading: None, error: Some(cause.into()) }],
    }
}

fn read_summaries(path: &Path) -> Result<Vec<Summary>, FileError> {
    let document = Document::open_file(path).map_err(|error| error.cause)?;
    // So many games would crowd out the other files.
    if document.has_too_many_games() {
        return Err(FileError::TooManyGames);
    }
    let games: Vec<_> = document.summaries().collect();
    if games.is_empty() { Err(FileError::NoGame) } else { Ok(games) }
}
