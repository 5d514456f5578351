use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{Cause, Document, Summary};

/// The folder of saved games, one file a game.
#[derive(Clone, Debug)]
pub struct Shelf {
    /// `None` for a user with no home, who can still play and save by name.
    folder: Option<PathBuf>,
}

impl Shelf {
    pub fn of_user() -> Self {
        Self { folder: etcetera::choose_base_strategy().ok().map(|base| base.data_dir().join("cairn")) }
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()) }
    }

    pub(super) fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or_else(|| io::Error::other("there is no data folder"))
    }

    /// Every saved game, newest first, each read as it is asked for. A damaged file is listed with what is wrong.
    pub fn games(&self) -> impl Iterator<Item = Summary> + use<> {
        let entries = self.folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")))
            .filter_map(|path| Some((Reverse(path.metadata().ok().filter(|it| it.is_file())?.modified().ok()), path)))
            .collect();
        files.sort();
        files.into_iter().flat_map(|(_, path)| summaries(path))
    }

    pub fn delete(&self, path: &Path) -> io::Result<()> {
        if path.parent() != Some(self.folder()?) {
            return Err(io::Error::other("it is not on the shelf"));
        }
        fs::remove_file(path)
    }
}

fn summaries(path: PathBuf) -> Vec<Summary> {
    let fault = match Document::open(&path, None, None).map(|document| document.summaries(0).collect::<Vec<_>>()) {
        Ok(games) if !games.is_empty() => return games,
        Ok(_) => Cause::NoGame,
        Err(unreadable) => unreadable.cause,
    };
    vec![Summary { path, index: 0, heading: None, fault: Some(fault) }]
}
