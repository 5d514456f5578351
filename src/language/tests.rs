//! Holds the catalogue to the source: every message that the code names exists, gets its arguments, and is used.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::FluentResource;

use super::{
    catalogue::{COMMAND_LINE, Texts, catalogue, try_words},
    *,
};
use crate::{
    record::{Reader, to_pgn},
    rules::{Color, Illegal, Role, Stone, Variant},
    store::{Choice, Language},
};

/// All the Rust under `folder`, but for the tests.
fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => String::new(),
        None => source(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    let text: String = paths.map(|path| read(&path)).collect();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The sentence that a call of `say!` makes, given the text after its parenthesis. Every argument is 2.
fn called(call: &'static str) -> Sentence {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in call.match_indices(['(', ')', ',']) {
        depth += i32::from(sign == "(") - i32::from(sign == ")");
        if sign == "," && depth == 0 || depth < 0 {
            parts.push(call[start..at].trim());
            start = at + 1;
        }
        if depth < 0 {
            break;
        }
    }
    let names = parts[1..].iter().filter_map(|part| Some(part.split_once(" =")?.0));
    let sentence = names.fold(Sentence::new(parts[0].trim_matches('"')), |sentence, name| sentence.with(name, 2_u8));
    let is_about_stone = call[start..].trim_start().starts_with(".about(");
    if is_about_stone { sentence.about(Stone::new(Color::White, Role::Rook)) } else { sentence }
}

/// The text of each message of `source`, with its attributes.
fn messages(source: &str) -> BTreeMap<&str, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in source.lines() {
        if line.starts_with(|letter: char| letter.is_ascii_lowercase() || letter == '-') {
            id = line.split(' ').next().unwrap();
            assert!(id.starts_with('-') || !messages.contains_key(id), "{id} is stated twice");
        }
        if !line.starts_with('#') {
            messages.entry(id).or_default().push_str(line);
        }
    }
    messages.retain(|id, _| !id.is_empty() && !id.starts_with('-'));
    messages
}

/// The arguments that a message uses, by itself or through those inside it.
fn arguments(id: &str, messages: &BTreeMap<&str, String>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for placeable in messages[id].split("{ ").skip(1) {
        let word = placeable.split([' ', '.']).next().unwrap();
        if word.starts_with('$') {
            found.insert(word.to_owned());
        } else if word != id && messages.contains_key(word) {
            found.extend(arguments(word, messages));
        }
    }
    found
}

fn english() -> &'static str {
    Texts::of(Language::English).sentences
}

#[test]
fn every_catalogue_parses_whole() {
    let texts = Language::choices().iter().map(|&language| Texts::of(language));
    for source in texts.flat_map(|texts| [texts.sentences, texts.towers]).chain([COMMAND_LINE]) {
        assert_eq!(FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors), None);
    }
}

#[test]
fn every_catalogue_has_the_same_messages_with_the_same_arguments() {
    let english = messages(english());
    for &language in Language::choices() {
        let other = messages(Texts::of(language).sentences);
        let odd: Vec<_> = english
            .keys()
            .chain(other.keys())
            .filter(|id| english.contains_key(*id) != other.contains_key(*id))
            .collect();
        assert!(odd.is_empty(), "{language:?}: {odd:?}");
        for id in english.keys() {
            assert_eq!(arguments(id, &other), arguments(id, &english), "{language:?}: {id}");
        }
    }
}

/// A wording is only tried when it is chosen, so each choice of each message is.
#[test]
fn every_sentence_has_its_arguments_and_every_wording_its_parts() {
    let source: &'static str = source(Path::new("src")).leak();
    let calls: Vec<_> = source.match_indices("say!(").map(|(at, call)| called(&source[at + call.len()..])).collect();
    assert!(calls.len() > 50);
    let printed = messages(COMMAND_LINE);
    for (language, has_towers) in Language::choices().iter().flat_map(|&language| [(language, false), (language, true)])
    {
        let messages = messages(Texts::of(language).sentences);
        for call in calls.iter().filter(|call| !printed.contains_key(call.id)) {
            let text = messages.get(call.id).unwrap_or_else(|| panic!("{language:?} lacks {}", call.id));
            for key in text.split('[').skip(1).filter_map(|rest| rest.split(']').next()).chain(["any"]) {
                let sentence = call.arguments.iter().fold(Sentence::new(call.id), |it, (name, _)| it.with(name, key));
                let mut errors = Vec::new();
                try_words(catalogue(language, has_towers), &sentence, &mut errors);
                assert!(errors.is_empty(), "{language:?}: {}: {errors:?}", call.id);
            }
        }
    }
    for call in calls.iter().filter(|call| printed.contains_key(call.id)) {
        assert!(!call.to_string().contains('$'), "{call}");
    }
}

#[test]
fn every_message_is_used() {
    let (source, all) = (source(Path::new("src")), [english(), COMMAND_LINE].concat());
    for id in messages(english()).keys().chain(messages(COMMAND_LINE).keys()) {
        assert!(source.contains(&format!("\"{id}\"")) || all.contains(&format!("{{ {id} }}")), "{id} is not used");
    }
}

#[test]
fn russian_names_the_men_by_the_game_and_declines_and_counts() {
    let voice = |variant| Voice::from(Language::Russian).in_game(Some(variant));
    let loss = say!("why-move", harm = "loses", role = Role::Rook, moves = 0_u8, turn = "");
    assert_eq!(voice(Variant::Avalanche).say(&loss), "Так вы теряете ладью.");
    assert_eq!(voice(Variant::Tavreli).say(&loss), "Так вы теряете ратоборца.");
    let names = Role::ALL.map(|role| voice(Variant::Russian).say(&say!("role", role = role)));
    assert_eq!(names, ["ратник", "всадник", "лучник", "ратоборец", "князь", "хелги", "волхв"]);
    let counts = [1_u8, 3, 11, 21].map(|games| voice(Variant::Chess).say(&say!("list-count", games = games)));
    assert_eq!(counts, ["1 партия", "3 партии", "11 партий", "21 партия"]);
}

#[test]
fn every_language_has_the_same_lessons_and_pages_of_rules() {
    let outline = |voice: Voice, variant| {
        let steps = Reader::new(voice.lesson(variant), None).map(|step| to_pgn(&step.game));
        let without_words = |pgn: String| -> Vec<String> {
            let movetext = pgn.split_once("[Variant").unwrap().1.split(['{', '}']).step_by(2);
            movetext.flat_map(str::split_whitespace).map(str::to_owned).collect()
        };
        (steps.map(without_words).collect::<Vec<_>>(), voice.rule_pages(Some(variant)).len())
    };
    for variant in [Variant::Avalanche, Variant::Russian] {
        for &language in Language::choices() {
            assert_eq!(outline(language.into(), variant), outline(Voice::default(), variant));
        }
    }
}

#[test]
fn only_the_command_line_gives_the_label_of_a_rule() {
    let refusal = Sentence::from(Illegal::PushDue(Color::Black));
    assert_eq!(Voice::default().say(&refusal), "Now push one of Black's pawns");
    assert_eq!(refusal.to_string(), "Now push one of Black's pawns (A4)");
}

#[test]
fn the_language_is_the_first_of_the_users_that_cairn_has() {
    for (variables, of_system, language) in [
        (&[("LANGUAGE", "uk:ru"), ("LANG", "en_GB.UTF-8")][..], "", Language::Russian),
        (&[("LANGUAGE", "uk:en:ru")], "", Language::English),
        (&[("LANGUAGE", "uk"), ("LANG", "ru_RU.UTF-8")], "", Language::Russian),
        (&[("LC_ALL", "de_DE.UTF-8"), ("LANG", "ru_RU.UTF-8")], "ru-RU", Language::English),
        (&[("LANG", "ru_RU.UTF-8")], "en-US", Language::Russian),
        (&[], "uk-UA ru-RU en-US", Language::Russian),
    ] {
        let var = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        assert_eq!(Voice::of_user(var, of_system.split(' ').map(str::to_owned)), language.into(), "{variables:?}");
    }
}
