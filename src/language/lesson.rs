//! The lessons: for each, a PGN file in every language, with a game for each step.

use super::catalogue::Texts;
use crate::{
    game::{Game, Tag},
    record::Reader,
    rules::{Family, Variant},
    store::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub variant: Variant,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// For someone who knows chess, or in chess itself, for someone who does not.
    Rules,
    /// What to aim for, and the traps that end games early.
    FirstMoves,
}

impl Subject {
    pub fn of(family: Family) -> &'static [Self] {
        if family.is_taught() { &[Self::Rules, Self::FirstMoves] } else { &[Self::Rules] }
    }
}

impl Lesson {
    #[cfg(any(test, feature = "lab"))]
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::all()
            .flat_map(|variant| Subject::of(variant.family()).iter().map(move |&subject| Self { variant, subject }))
    }

    /// The lesson that follows this one.
    pub fn next(self) -> Option<Self> {
        let mut later =
            Subject::of(self.variant.family()).iter().skip_while(|&&subject| subject != self.subject).skip(1);
        later.next().map(|&subject| Self { subject, ..self })
    }

    pub fn steps(self, language: Language) -> Vec<Game> {
        let Texts { lessons, .. } = Texts::of(language);
        let text = match (self.variant.family(), self.subject) {
            (Family::Avalanche, Subject::Rules) => lessons.avalanche,
            (Family::Avalanche, Subject::FirstMoves) => lessons.avalanche_first_moves,
            (Family::Russian, Subject::Rules) => lessons.russian,
            (Family::Russian, Subject::FirstMoves) => lessons.russian_first_moves,
            (Family::Chess, _) => lessons.chess,
        };
        let mut steps = Vec::new();
        for step in Reader::new(text, Some(self.variant)) {
            let is_for_this_variant =
                step.game.tags.get(Tag::OnlyIn).is_none_or(|name| name == self.variant.to_string());
            if is_for_this_variant {
                debug_assert_eq!(step.error, None, "{self:?}");
                debug_assert_eq!(step.notes, [], "{self:?}");
                steps.push(step.game);
            }
        }
        steps
    }
}
