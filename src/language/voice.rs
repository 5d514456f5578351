use super::{
    Sentence,
    catalogue::{Texts, catalogue, words},
    rule_pages::{self, RulePage},
};
use crate::{
    rules::Variant,
    store::{Choice, Language},
};

/// How things are worded: in a language, and with the names that the men have in the game at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    language: Language,
    has_towers: bool,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Self {
        Self { language, has_towers: false }
    }
}

impl Voice {
    /// For a locale such as `ru-RU`. One that Cairn has no language for gets English.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_']).next().unwrap_or_default();
        Language::ALL.iter().copied().find(|language| language.word() == code).unwrap_or_default().into()
    }

    pub fn in_game(self, variant: Option<Variant>) -> Self {
        Self { has_towers: variant.is_some_and(Variant::has_towers), ..self }
    }

    pub fn say(self, sentence: &Sentence) -> String {
        words(catalogue(self.language, self.has_towers), sentence)
    }

    /// The pages that bear on `variant`, or on any.
    pub fn rule_pages(self, variant: Option<Variant>) -> Vec<RulePage> {
        rule_pages::split(Texts::of(self.language).rules, variant)
    }

    /// PGN, with a game for each step.
    pub fn lesson(self, variant: Variant) -> &'static str {
        let texts = Texts::of(self.language);
        if variant.has_towers() { texts.russian_lesson } else { texts.avalanche_lesson }
    }
}
