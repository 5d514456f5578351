//! The bindings, against the manual and against the help.

use std::collections::HashSet;

use super::*;
use crate::{
    language::{Sentence, english_command_name},
    record::read_typed,
    store::{Choice, Language},
    ui::commands::*,
};

/// What the smallest window leaves for an item.
const MENU_WIDTH: usize = 25;
const MANUAL: &str = "docs/keys.md";

fn bindings<C: CommandSet>() -> Vec<&'static Binding> {
    C::BINDINGS.iter().map(|(_, binding)| binding).collect()
}

/// The tables of the manual, in its order: one for each thing that a player is doing.
fn activities() -> [Vec<Vec<&'static Binding>>; 8] {
    [
        vec![
            bindings::<TurnEntryCommand>(),
            bindings::<BoardCommand>(),
            bindings::<AnnotationCommand>(),
            bindings::<ExportCommand>(),
            bindings::<CommonCommand>(),
            bindings::<ShellCommand>(),
        ],
        vec![bindings::<PlayCommand>()],
        vec![bindings::<StudyCommand>()],
        vec![bindings::<ExerciseCommand>()],
        vec![bindings::<EditorCommand>()],
        vec![bindings::<PromptCommand>(), bindings::<TextDialogCommand>(), bindings::<FieldCommand>()],
        vec![
            bindings::<RowCommand>(),
            bindings::<StartMenuCommand>(),
            bindings::<FileBrowserCommand>(),
            bindings::<GameListCommand>(),
        ],
        vec![bindings::<PageCommand>(), bindings::<DialogCommand>()],
    ]
}

/// One line of the manual, for rows that have the same label.
fn manual_line(run: &[&Binding]) -> String {
    let is_in_submenu = bindings::<ExportCommand>().iter().any(|binding| binding.label == run[0].label);
    let menu = if is_in_submenu { "m f" } else { "m" };
    let keys = run.iter().flat_map(|binding| binding.keys).copied().map(key_name);
    let letters = run.iter().filter_map(|binding| Some(format!("{menu} {}", binding.letter?)));
    let names = run.iter().flat_map(|binding| binding.names).map(|name| format!(":{name}"));
    let mut ways: Vec<_> = keys.chain(letters).chain(names).map(|way| format!("`{way}`")).collect();
    let mut seen = HashSet::new();
    ways.retain(|way| seen.insert(way.clone()));
    format!("| {} | {} |", ways.join(" "), Translator::default().say(&Sentence::new(run[0].label)))
}

/// `INSTA_UPDATE=always cargo test` writes the tables anew.
#[test]
fn the_manual_lists_every_command() {
    let files = fs::read_dir("src/ui/commands/bindings").unwrap().map(|file| fs::read_to_string(file.unwrap().path()));
    let sets: usize = files.map(|text| text.unwrap().matches("impl CommandSet").count()).sum();
    assert_eq!(activities().concat().len(), sets, "a set of commands is in no table");

    let mut tables = activities().into_iter().map(|sets| {
        let lines: Vec<_> = sets.concat().chunk_by(|one, next| one.label == next.label).map(manual_line).collect();
        format!("| keys | what they do |\n| --- | --- |\n{}", lines.join("\n"))
    });
    let manual = fs::read_to_string(MANUAL).unwrap().replace('\r', "");
    let renew = |block: &str| if block.starts_with("| keys |") { tables.next().unwrap() } else { block.to_owned() };
    let renewed = manual.trim_end().split("\n\n").map(renew).collect::<Vec<_>>().join("\n\n") + "\n";
    assert_eq!(tables.next(), None, "{MANUAL} lacks a table");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(MANUAL, renewed).unwrap();
    } else {
        assert_eq!(manual, renewed);
    }
}

#[test]
fn every_item_fits_a_menu_every_hint_has_words_and_no_name_is_a_turn() {
    for binding in activities().concat().concat() {
        if binding.letter.is_some() {
            for &language in Language::choices() {
                let label = Translator::from(language).say(&Sentence::new(binding.label));
                assert!(label.width() <= MENU_WIDTH, "{label} does not fit a menu");
            }
        }
        assert!(binding.hint.is_none_or(|hint| Translator::default().say(&Sentence::new(hint)) != hint));
        for name in binding.names {
            let typed = read_typed(&Position::start(Variant::Chess), name);
            assert!(
                typed.is_none_or(|typed| typed.turn == Err(crate::record::NotationError::NotATurn)),
                "{name} is a turn"
            );
        }
    }
}

/// All the pages of the help, scrolled through.
fn help(mut rig: Rig) -> String {
    rig.keys("?");
    (0..12).map(|_| rig.screen() + &rig.keys("⇲").screen() + &rig.keys("→").screen()).collect()
}

#[test]
fn the_help_shows_only_this_games_keys_and_marks_and_no_label_of_a_rule() {
    let [avalanche, russian, chess] =
        [Variant::Avalanche, Variant::Russian, Variant::Chess].map(|game| help(Rig::playing(game)));
    for (words, games) in [
        ("How many stones", [false, true, false]),
        ("the tower's height", [false, true, false]),
        ("can be pushed", [true, false, false]),
        ("Pause the clocks", [false; 3]),
        ("autoplay", [false; 3]),
        ("Resign", [true; 3]),
    ] {
        assert_eq!([&avalanche, &russian, &chess].map(|help| help.contains(words)), games, "{words}");
    }
    assert!(avalanche.contains("You have to push") && russian.contains("No stone ever leaves"));
    assert!((1..=9).all(|rule| !avalanche.contains(&format!("A{rule}")) && !russian.contains(&format!("R{rule}"))));
}

#[test]
fn a_refusal_on_the_screen_has_no_label_of_a_rule() {
    Rig::playing(Variant::Russian).keys(":d1-e1⏎").shows("Nothing climbs a king\n");
}

#[test]
fn every_command_that_is_typed_has_a_russian_name_of_its_own() {
    for &name in activities().concat().concat().iter().filter_map(|binding| binding.names.first()) {
        let russian = Translator::from(Language::Russian).command_name(name);
        assert_eq!(english_command_name(|it| it == russian), Some(name));
    }
}
