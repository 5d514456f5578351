use super::{
    catalogue::{Texts, catalogue, words},
    command_names::translations,
    rule_pages::{self, RulePage},
    sentence::Sentence,
};
use crate::{
    rules::Variant,
    store::{Choice, Language},
};

/// How things are worded: in a language, and with the names that the men have in the game at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Translator {
    language: Language,
    variant: Option<Variant>,
}

impl From<Language> for Translator {
    fn from(language: Language) -> Self {
        Self { language, variant: None }
    }
}

impl Translator {
    /// The first of the user's languages that Cairn has, or else English. The variables count as they do for gettext,
    /// and if they set no locale, so do the languages that the system's own settings list.
    pub fn of_user(var: impl Fn(&str) -> Option<String>, of_system: impl Iterator<Item = String>) -> Self {
        let mut names = Vec::new();
        if let Some(list) = var("LANGUAGE") {
            names.extend(list.split(':').map(str::to_owned));
        }
        match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&var) {
            Some(locale) => names.push(locale),
            None => names.extend(of_system),
        }
        let language = names.iter().find_map(|name| language_of_locale(name));
        language.unwrap_or_default().into()
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn in_game(self, variant: Option<Variant>) -> Self {
        Self { variant, ..self }
    }

    pub fn say(self, sentence: &Sentence) -> String {
        words(catalogue(self.language, self.variant), sentence)
    }

    /// What is typed for the command whose English name is `name`.
    pub fn command_name(self, name: &'static str) -> &'static str {
        translations(self.language).find(|&(english, _)| english == name).map_or(name, |(_, own)| own)
    }

    /// The pages that bear on `variant`, or on any.
    pub fn rule_pages(self, variant: Option<Variant>) -> Vec<RulePage> {
        rule_pages::split(Texts::of(self.language).rules, variant)
    }
}

/// `name` is such as `ru_RU.UTF-8` or `en-GB`.
fn language_of_locale(name: &str) -> Option<Language> {
    let code = name.split(['-', '_', '.', '@']).next()?;
    Language::choices().iter().copied().find(|language| language.word() == code)
}
