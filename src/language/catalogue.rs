//! Sentences → words.

use std::{error::Error, fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle};

use super::sentence::{Argument, Sentence};

pub(super) const ENGLISH: &str = include_str!("en/sentences.ftl");
/// What differs in the errors of commands, which scripts may read.
const COMMAND_LINE: &str = include_str!("en/command-line.ftl");

type Catalogue = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
}

impl Language {
    pub fn say(self, sentence: &Sentence) -> String {
        words(self.catalogue(), sentence)
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        static IN_ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| load("en", &[ENGLISH]));
        match self {
            Self::English => &IN_ENGLISH,
        }
    }
}

/// As commands print it and saves keep it, whatever the language of the screen.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| load("en", &[ENGLISH, COMMAND_LINE]));
        f.write_str(&words(&CATALOGUE, self))
    }
}

impl Error for Sentence {}

/// A later source overrules an earlier one. The tests hold that each parses whole.
fn load(locale: &str, sources: &[&str]) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![locale.parse().unwrap_or_default()]);
    // Terminals show the marks that isolate right-to-left text as boxes.
    catalogue.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(sound_part, _)| sound_part);
        catalogue.add_resource_overriding(resource);
    }
    catalogue
}

fn words(catalogue: &Catalogue, sentence: &Sentence) -> String {
    let mut errors = Vec::new();
    let words = try_words(catalogue, sentence, &mut errors);
    debug_assert!(words.is_some() && errors.is_empty(), "{sentence:?}: {errors:?}");
    words.unwrap_or_else(|| sentence.id.to_owned())
}

pub(super) fn try_words(catalogue: &Catalogue, sentence: &Sentence, errors: &mut Vec<FluentError>) -> Option<String> {
    let pattern = catalogue.get_message(sentence.id)?.value()?;
    let value = |argument: &Argument| match argument {
        Argument::Text(text) => FluentValue::from(text.clone()),
        Argument::Number(number) => FluentValue::from(*number),
        Argument::Sentence(inner) => FluentValue::from(words(catalogue, inner)),
    };
    let arguments: FluentArgs = sentence.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
    Some(catalogue.format_pattern(pattern, Some(&arguments), errors).into_owned())
}
