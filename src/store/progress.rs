//! Which exercises have been solved: a line for each, in a file that is only ever added to.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Write,
};

use super::{Cause, Shelf, document::read_file};
use crate::{
    game::{Game, NodeId},
    record::decode,
    rules::Variant,
};

const FILE: &str = "solved.txt";

/// An exercise, whatever file and place it has: its game, its position, and the squares of its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExerciseKey(String);

impl ExerciseKey {
    pub fn of(game: &Game) -> Self {
        let family = Variant::ALL.into_iter().find(|it| it.family() == game.variant().family());
        let turns = game.tree().line_from(NodeId::ROOT).into_iter();
        let moves: String = turns.map(|turn| format!(" {}{}", turn.mv.from, turn.mv.to)).collect();
        Self(format!("{} {}{moves}", family.unwrap_or(game.variant()), game.start()))
    }
}

/// It is kept beside the saved games.
pub struct Progress<'a>(pub &'a Shelf);

impl Progress<'_> {
    pub fn solved(&self) -> HashSet<ExerciseKey> {
        let path = self.0.folder().map(|folder| folder.join(FILE)).ok().filter(|path| path.is_file());
        let bytes = path.and_then(|path| read_file(&path).ok()).unwrap_or_default();
        decode(&bytes, None).0.lines().map(|line| ExerciseKey(line.to_owned())).collect()
    }

    pub fn note_solved(&self, ExerciseKey(key): &ExerciseKey) -> Result<(), Cause> {
        let folder = self.0.folder()?;
        fs::create_dir_all(folder)?;
        // The break comes first, so that a line that was cut short spoils no other.
        let line = format!("\n{key}");
        Ok(File::options().create(true).append(true).open(folder.join(FILE))?.write_all(line.as_bytes())?)
    }
}
