//! Sentences → words.

use std::{
    error::Error,
    fmt,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle};

use super::sentence::{Argument, Sentence};
use crate::store::{Choice, Language};

pub(super) const COMMAND_LINE: &str = include_str!("en/command-line.ftl");

pub(super) type Catalogue = FluentBundle<FluentResource>;

/// All that is written in one language.
pub(super) struct Texts {
    pub sentences: &'static str,
    /// What differs in a game with towers: the names of the men.
    pub towers: &'static str,
    /// Lines of `english = translated`.
    pub command_names: &'static str,
    pub rules: &'static str,
    pub avalanche_lesson: &'static str,
    pub russian_lesson: &'static str,
}

impl Texts {
    pub fn of(language: Language) -> Self {
        match language {
            Language::English => Self {
                sentences: include_str!("en/sentences.ftl"),
                towers: "",
                command_names: "",
                rules: include_str!("../../docs/rules.md"),
                avalanche_lesson: include_str!("en/lessons/avalanche.pgn"),
                russian_lesson: include_str!("en/lessons/russian.pgn"),
            },
            Language::Russian => Self {
                sentences: include_str!("ru/sentences.ftl"),
                towers: include_str!("ru/towers.ftl"),
                command_names: include_str!("ru/commands.txt"),
                rules: include_str!("ru/rules.md"),
                avalanche_lesson: include_str!("ru/lessons/avalanche.pgn"),
                russian_lesson: include_str!("ru/lessons/russian.pgn"),
            },
        }
    }
}

/// Each is parsed when it is first asked for.
pub(super) fn catalogue(language: Language, has_towers: bool) -> &'static Catalogue {
    static ALL: LazyLock<Vec<[OnceLock<Catalogue>; 2]>> =
        LazyLock::new(|| Language::choices().iter().map(|_| Default::default()).collect());
    let Texts { sentences, towers, .. } = Texts::of(language);
    let has_towers = has_towers && !towers.is_empty();
    ALL[language as usize][usize::from(has_towers)]
        .get_or_init(|| load(language, [sentences, if has_towers { towers } else { "" }]))
}

/// As commands print it and saves keep it, whatever the language of the screen.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| load(Language::English, [Texts::of(Language::English).sentences, COMMAND_LINE]));
        f.write_str(&words(&CATALOGUE, self))
    }
}

impl Error for Sentence {}

/// The second source overrules the first. The tests hold that each parses whole.
fn load(language: Language, sources: [&str; 2]) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![language.word().parse().unwrap_or_default()]);
    // Terminals show the marks that isolate right-to-left text as boxes.
    catalogue.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part);
        catalogue.add_resource_overriding(resource);
    }
    catalogue
}

pub(super) fn words(catalogue: &Catalogue, sentence: &Sentence) -> String {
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
