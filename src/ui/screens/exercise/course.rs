//! A row of exercises, and the place in it.

use std::collections::HashSet;

use super::script::{ExerciseScript, Grading};
use crate::{
    game::{Game, Tag},
    language::{Sentence, say},
    rules::Variant,
    store::ExerciseKey,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseKind {
    Lesson(Variant),
    /// Cairn's own or a teacher's. Only these are remembered.
    Puzzles,
    Mistakes,
}

pub struct Course {
    pub kind: CourseKind,
    entries: Vec<Entry>,
    pub place: usize,
}

struct Entry {
    game: Game,
    is_solved: bool,
}

impl Course {
    /// It opens at the first that is not solved.
    pub fn new(kind: CourseKind, games: Vec<Game>, solved: HashSet<ExerciseKey>) -> Self {
        let entry =
            |game| Entry { is_solved: kind == CourseKind::Puzzles && solved.contains(&ExerciseKey::of(&game)), game };
        let entries: Vec<_> = games.into_iter().map(entry).collect();
        Self { kind, place: entries.iter().position(|entry| !entry.is_solved).unwrap_or(0), entries }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_solved(&self, place: usize) -> bool {
        self.entries.get(place).is_some_and(|entry| entry.is_solved)
    }

    pub fn solved(&self) -> usize {
        (0..self.len()).filter(|&place| self.is_solved(place)).count()
    }

    pub fn script(&self, place: usize) -> Option<ExerciseScript> {
        let grading = match self.kind {
            CourseKind::Lesson(_) => Grading::Nothing,
            CourseKind::Puzzles => Grading::Speed,
            CourseKind::Mistakes => Grading::Quality,
        };
        Some(ExerciseScript::new(&self.entries.get(place)?.game, grading))
    }

    pub fn title(&self, place: usize) -> Sentence {
        let Some(Entry { game, .. }) = self.entries.get(place) else { return say!("exercise-untitled") };
        match (game.tags.get(Tag::Motif), game.tags.known(Tag::Event)) {
            _ if self.kind == CourseKind::Mistakes => say!("try-again-title", number = game.start().move_number()),
            // A teacher may have given one of Cairn's puzzles another title.
            (Some(motif), Some(event)) if say!("puzzle-title", motif = motif).to_string() == event => {
                say!("puzzle-title", motif = motif)
            }
            (_, Some(event)) => Sentence::quote(event),
            (_, None) => say!("exercise-untitled"),
        }
    }

    /// Returns what is to be remembered, if anything is.
    pub fn note_solved(&mut self) -> Option<ExerciseKey> {
        let Entry { game, is_solved } = self.entries.get_mut(self.place)?;
        let is_new = !std::mem::replace(is_solved, true);
        (is_new && self.kind == CourseKind::Puzzles).then(|| ExerciseKey::of(game))
    }

    /// The next puzzle that is not solved, or else the very next. It may be past the end.
    pub fn next_place(&self) -> usize {
        let open =
            (self.place + 1..self.len()).find(|&place| self.kind == CourseKind::Puzzles && !self.is_solved(place));
        open.unwrap_or(self.place + 1)
    }
}
