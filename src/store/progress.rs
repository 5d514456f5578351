//! Which exercises have been solved: a line for each, in a file that is only ever added to.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Write,
    path::Path,
};

use super::{DocumentError, FileError, SaveFolder, document::read_small_file};
use crate::{
    game::{Game, NodeId},
    record::decode,
};

const FILE: &str = "solved.txt";

/// An exercise, whatever file and place it has: its game, its position, and the squares of its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExerciseKey(String);

impl ExerciseKey {
    pub fn of(game: &Game) -> Self {
        let turns = game.tree().turns_from(NodeId::ROOT).into_iter();
        let moves: String = turns.map(|turn| format!(" {}{}", turn.mv.from, turn.mv.to)).collect();
        Self(format!("{} {}{moves}", game.variant().family().usual(), game.start()))
    }
}

/// It is kept beside the saved games.
pub struct Progress<'a>(pub &'a SaveFolder);

impl Progress<'_> {
    pub fn solved(&self) -> Result<HashSet<ExerciseKey>, DocumentError> {
        let Ok(folder) = self.0.folder() else { return Ok(HashSet::new()) };
        let path = folder.join(FILE);
        let bytes = read_small_file(&path).map_err(|cause| DocumentError { path, cause })?;
        let (text, _) = decode(&bytes.unwrap_or_default(), None);
        Ok(text.lines().map(|line| ExerciseKey(line.to_owned())).collect())
    }

    pub fn note_solved(&self, ExerciseKey(key): &ExerciseKey) -> Result<(), DocumentError> {
        // Reading first refuses a pipe, which would block if it were opened for writing.
        self.solved()?;
        let folder = self.0.folder().map_err(|cause| DocumentError { path: FILE.into(), cause })?;
        append(folder, key).map_err(|cause| DocumentError { path: folder.join(FILE), cause })
    }
}

fn append(folder: &Path, key: &str) -> Result<(), FileError> {
    fs::create_dir_all(folder)?;
    let mut file = File::options().create(true).append(true).open(folder.join(FILE))?;
    // The break comes first, so that a line that was cut short spoils no other.
    file.write_all(format!("\n{key}").as_bytes())?;
    Ok(())
}
