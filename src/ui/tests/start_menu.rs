//! From the opening menu to the board.

use super::*;
use crate::{game::Tag, rules::Color};

#[test]
fn enter_alone_reaches_the_board() {
    assert_eq!(Rig::start_menu().keys("⏎⏎").board().game.variant(), Variant::Avalanche);
}

#[test]
fn each_game_has_its_sister_rules_as_a_switch() {
    for (keys, variant) in
        [("→", Variant::AvalancheOriginal), ("↓", Variant::Russian), ("↓←", Variant::Tavreli), ("↓↓→", Variant::Chess)]
    {
        assert_eq!(Rig::start_menu().keys(keys).keys("⏎⏎").board().game.variant(), variant);
    }
    Rig::start_menu().click_text("usual rules").shows("tavreli");
}

#[test]
fn names_any_clock_and_the_opponent_are_given_on_the_way() {
    let mut rig = Rig::start_menu();
    rig.keys("2↓Anna K⏎⏎→→7+x⏎→↓→↓⏎").shows("7+x is not a clock").keys("⌫2↓↓↓⏎");
    let game = &rig.board().game;
    assert_eq!(Color::ALL.map(|side| game.player(side)), [Some("Anna K"), Some("Cairn level 0")]);
    assert_eq!([Tag::TimeControl, Tag::Computer].map(|tag| game.tags.get(tag)), [Some("420+2"), Some("Black")]);
}

#[test]
fn the_latest_unfinished_game_comes_first_and_the_others_are_in_the_list() {
    let mut rig = Rig::playing(Variant::Russian);
    for _ in 0..3 {
        rig.play("e2-e4").keys("mo2⏎");
    }
    rig.keys("mo").shows("▸ Ann – Boris");
    assert!(rig.place_of_text("Play on").1 < rig.place_of_text("New game").1);
    assert_eq!(rig.shows("Look and language").screen().matches("Ann – Boris").count(), 1);
    assert_eq!(rig.click_text("Saved games").screen().matches("Ann – Boris").count(), 3);
}

#[test]
fn a_file_is_opened_by_its_path_which_tab_completes() {
    let mut rig = Rig::start_menu();
    let club = rig.folder.path().join("club night");
    fs::create_dir(&club).unwrap();
    for (name, text) in [("first.txt", "1. d4"), ("final.pgn", "1. c4"), ("fine.txt", "Only prose.")] {
        fs::write(club.join(name), text).unwrap();
    }
    let start = rig.folder.path().join("cl").display().to_string();
    rig.click_text("Open a file")
        .send(&Event::Paste(start))
        .keys("⇥")
        .shows("first.txt")
        .keys("F⇥n")
        .lacks("first.txt");
    rig.keys("e⇥⏎").shows("no line starts with a turn").keys("⏎⌫⌫⌫⌫⌫↓⏎");
    assert_eq!(rig.shows("replay").turns(), "1. c4 *");
}

#[test]
fn a_position_from_the_command_line_is_for_the_first_game_only() {
    let game_options = GameOptions { fen: Some("4k3/8/8/8/8/8/(PR)7/4K3 w - -".to_owned()), ..GameOptions::default() };
    let mut rig = Rig::start(TempDir::new().unwrap(), Palette::Full, |_| {}, game_options, Route::StartMenu);
    assert_eq!(rig.keys("1⏎").shows("cannot start").keys("⎋2⏎").board().position().board().occupied().len(), 3);
    assert_eq!(rig.keys("mo1⏎").board().position(), &Position::start(Variant::Avalanche));
}

#[test]
fn a_file_that_is_dropped_on_the_window_opens_however_the_terminal_quotes_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("Ann's game (2).txt");
    fs::write(&path, "1. c4").unwrap();
    let plain = path.display().to_string();
    let mut forms = vec![format!("\"{plain}\""), plain.clone()];
    if cfg!(unix) {
        let escaped =
            [" ", "'", "(", ")"].iter().fold(plain.clone(), |text, sign| text.replace(sign, &format!("\\{sign}")));
        forms.extend([escaped + " ", format!("'{}' ", plain.replace('\'', r"'\''"))]);
    }
    for form in forms {
        assert_eq!(Rig::start_menu().paste(&form).turns(), "1. c4 *", "{form}");
        assert_eq!(Rig::playing(Variant::Russian).play("e2-e4").paste(&form).turns(), "1. c4 *", "{form}");
        assert_eq!(Rig::start_menu().click_text("Open a file").paste(&form).keys("⏎").turns(), "1. c4 *", "{form}");
    }
    assert_eq!(Rig::start_menu().paste("1. d4\r1... d5").turns(), "1. d4 d5 *");
}

#[test]
fn the_computers_row_leads_to_a_game_against_it_and_the_other_rows_stay_for_two_people() {
    let mut rig = Rig::start_menu();
    assert!(rig.screen().starts_with('\n'));
    let game = &rig.keys("↓↓↓→⏎⏎").board().game;
    assert_eq!((game.variant(), game.tags.get(Tag::Computer)), (Variant::Russian, Some("Black")));
    rig.keys("mo").shows("▸ Against the computer");
    assert_eq!(rig.keys("2⏎").board().game.tags.get(Tag::Computer), None);
}
