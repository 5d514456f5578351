//! The command table, against the manual and against the help.

use super::*;
use crate::{
    language::Sentence,
    record::read_typed,
    store::{Choice, Language},
    ui::commands::*,
};

/// What the smallest window leaves for an item.
const MENU_WIDTH: usize = 25;
const MANUAL: &str = "docs/keys.md";

/// One context as a table of the manual.
fn section<C: Commanded>() -> String {
    let mut text = "| keys | typed | menu | what it does |\n| --- | --- | --- | --- |\n".to_owned();
    for run in C::ROWS.chunk_by(|(_, one), (_, next)| one.label == next.label) {
        let rows = || run.iter().map(|(_, row)| row);
        let list = |words: Vec<String>| {
            let firsts = words.iter().enumerate().filter(|&(at, word)| !words[..at].contains(word));
            firsts.map(|(_, word)| format!("`{word}`")).collect::<Vec<_>>().join(" ")
        };
        let keys = list(rows().flat_map(|row| row.keys).copied().map(key_name).collect());
        let names = list(rows().flat_map(|row| row.names).map(|&name| name.to_owned()).collect());
        let letters = list(rows().filter_map(|row| row.letter).map(String::from).collect());
        let label = Voice::default().say(&Sentence::new(run[0].1.label));
        text += &format!("| {keys} | {names} | {letters} | {label} |\n");
        for row in rows() {
            for voice in Language::choices().iter().copied().map(Voice::from).filter(|_| row.letter.is_some()) {
                let label = voice.say(&Sentence::new(row.label));
                assert!(label.width() <= MENU_WIDTH, "{label} does not fit a menu");
            }
            assert!(row.hint.is_none_or(|hint| Voice::default().say(&Sentence::new(hint)) != hint));
            for name in row.names {
                let typed = read_typed(&Position::start(Variant::Chess), name);
                assert!(
                    typed.is_none_or(|typed| typed.turn == Err(crate::record::Misread::NotATurn)),
                    "{name} is a turn"
                );
            }
        }
    }
    text
}

/// `INSTA_UPDATE=always cargo test` writes the tables anew, in this order.
#[test]
fn the_manual_lists_the_whole_table() {
    let sections = [
        section::<ShellCommand>(),
        section::<CommonCommand>(),
        section::<SendCommand>(),
        section::<EntryCommand>(),
        section::<TableCommand>(),
        section::<RecordCommand>(),
        section::<PlayCommand>(),
        section::<StudyCommand>(),
        section::<ExerciseCommand>(),
        section::<EditorCommand>(),
        section::<PromptCommand>(),
        section::<RowCommand>(),
        section::<LobbyCommand>(),
        section::<BrowseCommand>(),
        section::<ListCommand>(),
        section::<DialogCommand>(),
        section::<PageCommand>(),
        section::<AnswerCommand>(),
        section::<FieldCommand>(),
    ];
    let files = fs::read_dir("src/ui/commands/table").unwrap().map(|file| fs::read_to_string(file.unwrap().path()));
    assert_eq!(sections.len(), files.map(|text| text.unwrap().matches("impl Commanded").count()).sum());

    let manual = fs::read_to_string(MANUAL).unwrap().replace('\r', "");
    let mut sections = sections.iter().map(|section| section.trim_end());
    let renew = |block| if str::starts_with(block, "| keys |") { sections.next().unwrap_or_default() } else { block };
    let renewed = manual.trim_end().split("\n\n").map(renew).collect::<Vec<_>>().join("\n\n") + "\n";
    assert_eq!(sections.next(), None, "{MANUAL} lacks a table");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(MANUAL, renewed).unwrap();
    } else {
        assert_eq!(manual, renewed);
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
