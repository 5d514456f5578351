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
        let mut files: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")))
            .filter_map(|path| Some((Reverse(path.metadata().ok().filter(|it| it.is_file())?.modified().ok()), path)))
            .collect();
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

fn summaries(path: &Path) -> Vec<Summary> {
    let games = Document::open_file(path).map_err(|error| error.cause).and_then(|document| {
        // It gets one row, so that it crowds out no other file.
        if document.has_too_many_games() {
            return Err(FileError::TooManyGames);
        }
        Some(document.summaries().collect::<Vec<_>>()).filter(|games| !games.is_empty()).ok_or(FileError::NoGame)
    });
    games
        .unwrap_or_else(|cause| vec![Summary { path: path.into(), index: 0, heading: None, error: Some(cause.into()) }])
}
