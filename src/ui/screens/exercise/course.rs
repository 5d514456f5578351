//! A row of exercises, and the place in it.

use std::collections::HashSet;

use super::script::{ExerciseScript, Grading};
use crate::{
    game::{Game, Tag, is_only_text, titles},
    language::{Lesson, Sentence, say},
    store::ExerciseKey,
    ui::{commands::Direction, parts::next_choice},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseKind {
    Lesson(Lesson),
    /// Cairn's own or a teacher's. Only these are remembered.
    Puzzles,
    Mistakes,
}

pub struct Course {
    pub kind: CourseKind,
    entries: Vec<Entry>,
    pub place: usize,
    /// Only the puzzles of this motif are offered.
    pub motif: Option<String>,
}

struct Entry {
    game: Game,
    title: Option<String>,
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// There is nothing to solve.
    Text,
    Open,
    Solved,
}

impl Course {
    /// It opens at the first that is not solved.
    pub fn new(kind: CourseKind, games: Vec<Game>, solved: HashSet<ExerciseKey>) -> Self {
        let entry = |(title, game): (_, Game)| {
            let is_lesson = matches!(kind, CourseKind::Lesson(_));
            let title = if is_lesson { game.tags.known(Tag::Event).map(str::to_owned) } else { title };
            let standing = match kind {
                CourseKind::Puzzles if is_only_text(&game) => Standing::Text,
                CourseKind::Puzzles if solved.contains(&ExerciseKey::of(&game)) => Standing::Solved,
                _ => Standing::Open,
            };
            Entry { game, title, standing }
        };
        let entries = titles(&games).into_iter().zip(games).map(entry).collect();
        let mut course = Self { kind, entries, place: 0, motif: None };
        course.place = course.open_place(0).unwrap_or(0);
        course
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Those that are offered.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        let is_offered = |entry: &Entry| self.motif.is_none() || entry.motif() == self.motif.as_deref();
        (0..self.len()).filter(move |&place| is_offered(&self.entries[place]))
    }

    pub fn is_solved(&self, place: usize) -> bool {
        self.entries.get(place).is_some_and(|entry| entry.standing == Standing::Solved)
    }

    /// How many of the exercises that are offered are solved, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let count = |standing| self.places().filter(|&place| self.entries[place].standing == standing).count();
        (count(Standing::Solved), count(Standing::Solved) + count(Standing::Open))
    }

    /// In the order in which they first come.
    pub fn motifs(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.entries.iter().filter_map(Entry::motif).filter(|&motif| seen.insert(motif)).collect()
    }

    pub fn script(&self, place: usize) -> Option<ExerciseScript> {
        let Entry { game, standing, .. } = self.entries.get(place)?;
        let grading = match (self.kind, standing) {
            (CourseKind::Lesson(_), _) | (_, Standing::Text) => Grading::AsWritten,
            (CourseKind::Puzzles, _) => Grading::Strict,
            (CourseKind::Mistakes, _) => Grading::Lenient,
        };
        Some(ExerciseScript::new(game, grading))
    }

    /// A puzzle that has no title of its own is named by its motif, but only once that gives nothing away.
    pub fn title(&self, place: usize, is_answer_known: bool) -> Sentence {
        let Some(entry @ Entry { game, .. }) = self.entries.get(place) else { return say!("exercise-untitled") };
        if self.kind == CourseKind::Mistakes {
            return say!("try-again-title", number = game.start().move_number());
        }
        let by_motif = entry.motif().map(|motif| say!("puzzle-title", motif = motif));
        if let Some(title) = &entry.title
            && by_motif.as_ref().is_none_or(|by_motif| by_motif.to_string() != *title)
        {
            return Sentence::quote(title);
        }
        let Some(by_motif) = by_motif else { return say!("exercise-untitled") };
        let gives_nothing_away = is_answer_known || self.is_solved(place) || self.motif.is_some();
        if gives_nothing_away { by_motif } else { say!("puzzle-unsolved", variant = game.variant()) }
    }

    /// Returns what is to be remembered, if anything is.
    pub fn note_solved(&mut self) -> Option<ExerciseKey> {
        let entry = self.entries.get_mut(self.place).filter(|entry| entry.standing == Standing::Open)?;
        entry.standing = Standing::Solved;
        (self.kind == CourseKind::Puzzles).then(|| ExerciseKey::of(&entry.game))
    }

    /// The first exercise from `first` on that is not solved, or else the text that leads up to it.
    pub fn open_place(&self, first: usize) -> Option<usize> {
        let places: Vec<_> = self.places().filter(|&place| place >= first).collect();
        let stands = |index: usize, standing| self.entries[places[index]].standing == standing;
        let mut index = (0..places.len()).find(|&index| stands(index, Standing::Open))?;
        while index > 0 && stands(index - 1, Standing::Text) {
            index -= 1;
        }
        Some(places[index])
    }

    /// The next puzzle that is not solved, or else the very next. It may be past the end.
    pub fn next_place(&self) -> usize {
        if self.kind == CourseKind::Puzzles
            && let Some(open) = self.open_place(self.place + 1)
        {
            return open;
        }
        self.places().find(|&place| place > self.place).unwrap_or(self.len())
    }

    /// The one before or after this, going round.
    pub fn neighbour(&self, direction: Direction) -> usize {
        next_choice(&self.places().collect::<Vec<_>>(), self.place, direction)
    }
}

impl Entry {
    fn motif(&self) -> Option<&str> {
        self.game.tags.known(Tag::Motif)
    }
}
