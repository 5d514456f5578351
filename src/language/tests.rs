//! Holds the catalogue to the source: every message that the code names exists, gets its arguments, and is used.

use std::{fs, path::Path};

use fluent_bundle::FluentResource;

use super::{
    catalogue::{ENGLISH, try_words},
    *,
};
use crate::rules::{Color, Illegal, Role, Stone};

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

#[test]
fn the_catalogue_parses_whole() {
    assert_eq!(FluentResource::try_new(ENGLISH.to_owned()).err().map(|(_, errors)| errors), None);
}

#[test]
fn every_sentence_has_its_message_and_its_arguments() {
    let source: &'static str = source(Path::new("src")).leak();
    let calls: Vec<_> = source.match_indices("say!(").map(|(at, call)| called(&source[at + call.len()..])).collect();
    assert!(calls.len() > 50);
    for sentence in calls {
        let mut errors = Vec::new();
        let words = try_words(Language::English.catalogue(), &sentence, &mut errors);
        assert!(words.is_some() && errors.is_empty(), "{}: {errors:?}", sentence.id);
    }
}

#[test]
fn every_message_is_used_and_stated_once() {
    let source = source(Path::new("src"));
    let starts_message = |line: &&str| line.starts_with(|letter: char| letter.is_ascii_lowercase());
    let ids: Vec<_> =
        ENGLISH.lines().filter(starts_message).filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    for id in &ids {
        assert!(source.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}")), "{id} is not used");
        assert_eq!(ids.iter().filter(|other| *other == id).count(), 1, "{id}");
    }
}

#[test]
fn only_the_command_line_gives_the_label_of_a_rule() {
    let refusal = Sentence::from(Illegal::PushDue(Color::Black));
    assert_eq!(Language::English.say(&refusal), "Now push one of Black's pawns");
    assert_eq!(refusal.to_string(), "Now push one of Black's pawns (A4)");
}
