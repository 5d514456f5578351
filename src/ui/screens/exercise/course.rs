//! A row of exercises, and the place in it.

use std::collections::HashSet;

use super::script::{Script, Standard};
use crate::{
    game::{Game, Tag},
    language::{Sentence, say},
    rules::Variant,
    store::ExerciseKey,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lesson(Variant),
    /// Cairn's own or a teacher's. Only these are remembered.
    Puzzles,
    Mistakes,
}

pub struct Course {
    pub kind: Kind,
    /// Each with whether it is solved.
    exercises: Vec<(Game, bool)>,
    pub place: usize,
}

impl Course {
    /// It opens at the first that is not solved.
    pub fn new(kind: Kind, games: Vec<Game>, solved: HashSet<ExerciseKey>) -> Self {
        let is_solved = |game: &Game| kind == Kind::Puzzles && solved.contains(&ExerciseKey::of(game));
        let marks: Vec<_> = games.iter().map(is_solved).collect();
        let exercises: Vec<_> = games.into_iter().zip(marks).collect();
        let place = exercises.iter().position(|(_, is_solved)| !is_solved).unwrap_or(0);
        Self { kind, exercises, place }
    }

    pub fn len(&self) -> usize {
        self.exercises.len()
    }

    pub fn is_solved(&self, place: usize) -> bool {
        self.exercises.get(place).is_some_and(|&(_, is_solved)| is_solved)
    }

    pub fn solved(&self) -> usize {
        (0..self.len()).filter(|&place| self.is_solved(place)).count()
    }

    pub fn script(&self, place: usize) -> Option<Script> {
        let standard = match self.kind {
            Kind::Lesson(_) => Standard::Nothing,
            Kind::Puzzles => Standard::Speed,
            Kind::Mistakes => Standard::Quality,
        };
        Some(Script::new(&self.exercises.get(place)?.0, standard))
    }

    pub fn title(&self, place: usize) -> Sentence {
        let Some((game, _)) = self.exercises.get(place) else { return say!("exercise-untitled") };
        match (game.tags.get(Tag::Motif), game.tags.known(Tag::Event)) {
            _ if self.kind == Kind::Mistakes => say!("try-again-title", number = game.start().move_number()),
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
        let (game, is_solved) = self.exercises.get_mut(self.place)?;
        let is_new = !std::mem::replace(is_solved, true);
        (is_new && self.kind == Kind::Puzzles).then(|| ExerciseKey::of(game))
    }

    /// The next puzzle that is not solved, or else the very next. It may be past the end.
    pub fn next_place(&self) -> usize {
        let open = (self.place + 1..self.len()).find(|&place| self.kind == Kind::Puzzles && !self.is_solved(place));
        open.unwrap_or(self.place + 1)
    }
}
