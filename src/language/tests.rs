//! Holds the catalogue to the source: every message that the code names exists, gets its arguments, and is used.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse,
};

use super::{
    catalogue::{COMMAND_LINE, Texts, catalogue, try_words},
    *,
};
use crate::{
    game::Game,
    record::to_pgn,
    rules::{Color, Role, Stone, TurnError, Variant},
    store::{Choice, Language},
};

/// All the Rust under `folder`, but for the tests.
fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        _ if path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with("tests")) => String::new(),
        None => source(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    let text: String = paths.map(|path| read(&path)).collect();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The sentence that a call of `say!` makes, given the text after its parenthesis. Every argument is 2.
fn called(call: &'static str) -> Sentence {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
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

/// What a message is made of, apart from its words.
#[derive(Default)]
struct Outline {
    variables: Vec<&'static str>,
    messages: Vec<&'static str>,
    /// For each selector, its variable and its keys.
    selectors: Vec<(&'static str, Vec<&'static str>)>,
}

impl Outline {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add_inline(selector);
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
                    });
                    if let InlineExpression::VariableReference { id } = selector {
                        self.selectors.push((id.name, keys.collect()));
                    }
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::MessageReference { id, .. } => self.messages.push(id.name),
            _ => {}
        }
    }
}

fn messages(source: &'static str) -> BTreeMap<&'static str, Outline> {
    let mut messages = BTreeMap::new();
    for entry in parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut outline = Outline::default();
        let attributes = message.attributes.iter().map(|attribute| &attribute.value);
        message.value.iter().chain(attributes).for_each(|pattern| outline.add_pattern(pattern));
        assert!(messages.insert(message.id.name, outline).is_none(), "{} is stated twice", message.id.name);
    }
    messages
}

/// The arguments that a message uses, by itself or through those inside it.
fn arguments(id: &str, messages: &BTreeMap<&str, Outline>) -> BTreeSet<&'static str> {
    let inner = messages[id].messages.iter().filter(|&&inner| inner != id);
    inner.flat_map(|inner| arguments(inner, messages)).chain(messages[id].variables.iter().copied()).collect()
}

fn english() -> &'static str {
    Texts::of(Language::English).sentences
}

/// Fluent would take the default in silence, and call a new variant "Chess".
#[test]
fn every_catalogue_parses_whole_and_a_choice_by_variant_names_them_all() {
    let texts = Language::choices().iter().map(|&language| Texts::of(language));
    let variants: BTreeSet<_> = Variant::all().map(|variant| variant.to_string()).collect();
    let outlines = texts
        .flat_map(|texts| [texts.sentences, texts.towers, texts.usual_rules])
        .chain([COMMAND_LINE])
        .flat_map(messages);
    let mut choices = 0;
    for (id, outline) in outlines {
        for (_, keys) in outline.selectors.iter().filter(|(variable, _)| *variable == "variant") {
            assert_eq!(keys.iter().map(|&key| key.to_owned()).collect::<BTreeSet<_>>(), variants, "{id}");
            choices += 1;
        }
    }
    assert!(choices > 0);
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
    for (language, variant) in Language::choices().iter().flat_map(|&it| [(it, None), (it, Some(Variant::Russian))]) {
        let messages = messages(Texts::of(language).sentences);
        for call in calls.iter().filter(|call| !printed.contains_key(call.id)) {
            let outline = messages.get(call.id).unwrap_or_else(|| panic!("{language:?} lacks {}", call.id));
            for key in outline.selectors.iter().flat_map(|(_, keys)| keys).copied().chain(["any"]) {
                let sentence = call.arguments.iter().fold(Sentence::new(call.id), |it, (name, _)| it.with(name, key));
                let mut errors = Vec::new();
                try_words(catalogue(language, variant), &sentence, &mut errors);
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
    let source = source(Path::new("src"));
    let mut all = messages(english());
    all.extend(messages(COMMAND_LINE));
    for id in all.keys() {
        let is_inside_another = all.values().any(|outline| outline.messages.contains(id));
        assert!(source.contains(&format!("\"{id}\"")) || is_inside_another, "{id} is not used");
    }
}

#[test]
fn russian_names_the_men_by_the_game_and_declines_and_counts() {
    let translator = |variant| Translator::from(Language::Russian).in_game(Some(variant));
    let loss = say!("event-gain", kind = "wins", after = "…", side = Color::White, role = Role::Rook, square = "a8");
    assert_eq!(translator(Variant::Avalanche).say(&loss), "… белые выигрывают ладью на a8.");
    assert_eq!(translator(Variant::Tavreli).say(&loss), "… белые выигрывают ратоборца на a8.");
    let names = Role::ALL.map(|role| translator(Variant::Russian).say(&say!("role", role = role)));
    assert_eq!(names, ["ратник", "всадник", "лучник", "ратоборец", "князь", "хелги", "волхв"]);
    let counts = [1_u8, 3, 11, 21].map(|games| translator(Variant::Chess).say(&say!("list-count", games = games)));
    assert_eq!(counts, ["1 партия", "3 партии", "11 партий", "21 партия"]);
}

#[test]
fn every_language_has_the_same_lessons_and_pages_of_rules() {
    let outline = |language: Language, lesson: Lesson| {
        let without_words = |step: &Game| -> Vec<String> {
            let pgn = to_pgn(step);
            let movetext = pgn.split_once("[Variant").unwrap().1.split(['{', '}']).step_by(2);
            movetext.flat_map(str::split_whitespace).map(str::to_owned).collect()
        };
        let pages = Translator::from(language).rule_pages(Some(lesson.variant));
        (lesson.steps(language).iter().map(without_words).collect::<Vec<_>>(), pages.len())
    };
    for lesson in Lesson::all() {
        for &language in Language::choices() {
            assert_eq!(outline(language, lesson), outline(Language::English, lesson));
        }
    }
}

#[test]
fn only_the_command_line_gives_the_label_of_a_rule() {
    let refusal = Sentence::from(TurnError::PushDue(Color::Black));
    assert_eq!(Translator::default().say(&refusal), "Now push one of Black's pawns");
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
        assert_eq!(Translator::of_user(var, of_system.split(' ').map(str::to_owned)), language.into(), "{variables:?}");
    }
}

#[test]
fn only_by_the_usual_rules_does_a_russian_pawn_go_diagonally_onto_its_own_side() {
    for variant in Variant::all() {
        let rule =
            Translator::from(Language::Russian).in_game(Some(variant)).say(&TurnError::WrongWay(Role::Pawn).into());
        assert_eq!(rule.ends_with("только на чужую фигуру"), variant != Variant::Russian, "{rule}");
    }
}
