//! The screen in Russian.

use insta::assert_snapshot;

use super::{review::REVIEWED, screens::CROWDED, *};
use crate::store::{Choice, Language};

impl Rig {
    pub fn speaking(language: Language, route: impl FnOnce(&TempDir) -> Route) -> Self {
        let folder = TempDir::new().unwrap();
        let flags =
            |settings: &mut Settings| (settings.language, settings.pieces) = (Some(language), Pieces::Figurines);
        let route = route(&folder);
        Self::start(folder, Palette::Full, flags, GameOptions::default(), route)
    }
}

fn at(route: Route) -> Rig {
    Rig::speaking(Language::Russian, |_| route)
}

fn playing(start: Position) -> Rig {
    at(Route::NewGame(
        GameOptions { names: ["Анна", "Борис"].map(str::to_owned), ..GameOptions::default() },
        start.into(),
    ))
}

#[test]
fn menus() {
    let mut rig = at(Route::StartMenu);
    assert_snapshot!("lobby", rig.screen());
    assert_snapshot!("seating", rig.keys("2↓Анна↓↓→→↓→").screen());
    assert_snapshot!("look", rig.keys("⎋⇲⏎").screen());
    let games = "[White \"Анна\"] [Black \"Cairn level 2\"] 1. Nf3 Nf6/a3 1-0\n1. c1-d2 c8-d7 2. d1-e1";
    assert_snapshot!("list", Rig::speaking(Language::Russian, |folder| file_with(folder, games)).keys("⇲").screen());
}

#[test]
fn avalanche() {
    let mut rig = playing(Position::start(Variant::Avalanche));
    assert_snapshot!("push", rig.play("e4 d5/a3").keys("⏎↑←⏎").screen());
    assert_snapshot!("menu", rig.keys("⏎m").screen());
    assert_snapshot!("result", rig.keys("ry").screen());
    assert_snapshot!(
        "losing_push",
        playing(position(Variant::Avalanche, "4k3/8/8/8/8/3p4/8/R3K3 w - -")).keys(":Ra2/d2⏎").screen()
    );
}

#[test]
fn towers() {
    let mut rig = playing(position(Variant::Russian, CROWDED));
    assert_snapshot!("towers", rig.keys("⏎-↑←").screen());
    assert_snapshot!("help", rig.keys("?").screen());
    assert_snapshot!("rules", rig.keys("→→→→").screen());
    assert_snapshot!("editor", rig.keys("⎋me").screen());
}

#[test]
fn study() {
    let mut rig = Rig::speaking(Language::Russian, |folder| file_with(folder, REVIEWED));
    assert_snapshot!("mistake", rig.keys("n").screen());
    assert_snapshot!("summary", rig.keys("ms").screen());
    assert_snapshot!("lesson", at(lesson_of(Variant::Russian)).screen());
    assert_snapshot!("puzzle", at(Route::Puzzles(Some(Variant::Avalanche))).think().keys("i").screen());
}

#[test]
fn what_is_saved_is_the_same_in_every_language() {
    let saved = Language::choices().iter().map(|&language| {
        let start = position(Variant::Chess, "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -");
        let mut rig = Rig::speaking(language, |_| Route::NewGame(GameOptions::default(), start.into()));
        rig.play("Rc7").keys("mryr").think().keys("⎋mu").saves()
    });
    let saved: Vec<_> = saved.collect();
    let text = saved[0][0].replace('\n', " ");
    assert!(text.contains("After 1... Rd1#, White is mated.") && text.contains("Taken back"), "{text}");
    assert!(saved.iter().all(|save| *save == saved[0]));
}

#[test]
fn the_language_is_a_setting_that_applies_at_once_and_ascii_is_english() {
    let mut rig = Rig::start_menu();
    rig.keys("⇲⏎⇲→→").shows("Язык").keys("⎋").shows("Новая партия");
    assert!(rig.file("config.toml").contains("language = \"ru\""));
    assert!(rig.keys("⏎⇲↑←").shows("the screen is English").screen().is_ascii());
}

#[test]
fn the_prompt_takes_commands_in_russian_and_echoes_a_word_as_it_was_typed() {
    let mut rig = playing(Position::start(Variant::Russian));
    rig.keys(":привет⏎").shows("привет: Это не ход").keys("Пауза⏎").shows("Пауза: здесь и сейчас");
    rig.keys("сда⇥").shows(": сдаться").keys("⏎").shows("Сдаться?").keys("⎋:куышпт⏎").shows("Сдаться?");
    Rig::playing(Variant::Chess).keys(":ничья⏎").shows("A draw?");
}
