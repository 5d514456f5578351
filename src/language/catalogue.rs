//! Sentences → words.

use std::{
    error::Error,
    fmt,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle};

use super::sentence::{Argument, Sentence};
use crate::{
    rules::Variant,
    store::{Choice, Language},
};

pub(super) const COMMAND_LINE: &str = include_str!("en/command-line.ftl");
/// A refusal names its rule by the label that it has in `docs/rules.md`.
const RULE_LABELS: &str = r#"-rule = { " " }({ $label })"#;

pub(super) type Catalogue = FluentBundle<FluentResource>;

/// All that is written in one language.
pub(super) struct Texts {
    pub sentences: &'static str,
    /// What differs in a game with towers: the names of the men.
    pub towers: &'static str,
    /// What differs again where a pawn climbs its own side diagonally.
    pub usual_rules: &'static str,
    /// Lines of `english = translated`.
    pub command_names: &'static str,
    pub rules: &'static str,
    pub lessons: LessonTexts,
}

pub(super) struct LessonTexts {
    pub chess: &'static str,
    pub avalanche: &'static str,
    pub avalanche_first_moves: &'static str,
    pub russian: &'static str,
    pub russian_first_moves: &'static str,
}

impl Texts {
    pub fn of(language: Language) -> Self {
        match language {
            Language::English => Self {
                sentences: include_str!("en/sentences.ftl"),
                towers: "",
                usual_rules: "",
                command_names: "",
                rules: include_str!("../../docs/rules.md"),
                lessons: LessonTexts {
                    chess: include_str!("en/lessons/chess.pgn"),
                    avalanche: include_str!("en/lessons/avalanche.pgn"),
                    avalanche_first_moves: include_str!("en/lessons/avalanche-first-moves.pgn"),
                    russian: include_str!("en/lessons/russian.pgn"),
                    russian_first_moves: include_str!("en/lessons/russian-first-moves.pgn"),
                },
            },
            Language::Russian => Self {
                sentences: include_str!("ru/sentences.ftl"),
                towers: include_str!("ru/towers.ftl"),
                usual_rules: include_str!("ru/usual-rules.ftl"),
                command_names: include_str!("ru/commands.txt"),
                rules: include_str!("ru/rules.md"),
                lessons: LessonTexts {
                    chess: include_str!("ru/lessons/chess.pgn"),
                    avalanche: include_str!("ru/lessons/avalanche.pgn"),
                    avalanche_first_moves: include_str!("ru/lessons/avalanche-first-moves.pgn"),
                    russian: include_str!("ru/lessons/russian.pgn"),
                    russian_first_moves: include_str!("ru/lessons/russian-first-moves.pgn"),
                },
            },
        }
    }
}

/// Each catalogue is parsed when it is first asked for. A language has three, which add none, one or both of
/// `towers` and `usual_rules` to its sentences.
pub(super) fn catalogue(language: Language, variant: Option<Variant>) -> &'static Catalogue {
    static ALL: LazyLock<Vec<[OnceLock<Catalogue>; 3]>> =
        LazyLock::new(|| Language::choices().iter().map(|_| Default::default()).collect());
    let Texts { sentences, towers, usual_rules, .. } = Texts::of(language);
    let additions = match variant {
        Some(Variant::Russian) => 2,
        Some(Variant::Tavreli) => 1,
        Some(Variant::Avalanche | Variant::AvalancheOriginal | Variant::Chess) | None => 0,
    };
    let sources = [sentences, towers, usual_rules];
    ALL[language as usize][additions].get_or_init(|| load(language, &sources[..=additions]))
}

impl Sentence {
    /// The words that a command prints for a person, who would take a rule's label for a square.
    pub fn without_labels(&self) -> String {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| load(Language::English, &[Texts::of(Language::English).sentences, COMMAND_LINE]));
        words(&CATALOGUE, self)
    }
}

/// The English that scripts read and saves keep, whatever the language of the screen.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
            load(Language::English, &[Texts::of(Language::English).sentences, COMMAND_LINE, RULE_LABELS])
        });
        f.write_str(&words(&CATALOGUE, self))
    }
}

impl Error for Sentence {}

/// A later source overrules an earlier one. The tests hold that each parses whole.
fn load(language: Language, sources: &[&str]) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![language.word().parse().unwrap_or_default()]);
    // Terminals show the marks that isolate right-to-left text as boxes.
    catalogue.set_use_isolating(false);
    for &source in sources {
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
