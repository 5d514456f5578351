use super::*;
use crate::rules::Color;

impl Rig {
    /// The next evening.
    fn restart(self, route: Route) -> Self {
        Self::start(self.folder, Palette::Full, |_| {}, GameOptions::default(), route)
    }
}

#[test]
fn the_last_names_game_clock_opponent_and_level_fill_in_the_opening_menu() {
    let mut rig = Rig::start_menu();
    rig.keys("↓→⏎↓Ann↓Boris↓7+2↓→↓→→↓⏎");
    let mut rig = rig.restart(Route::StartMenu);
    rig.shows("▸ Against the computer")
        .keys("⏎")
        .shows("Tavreli")
        .shows("Ann")
        .shows("◂ 7+2 ▸")
        .shows("Cairn level 0.5");
    rig.keys("⎋2").shows("two people").shows("Boris").keys("⏎");
    rig.restart(Route::StartMenu).shows("▸ Russian Chess");
}

#[test]
fn a_remembered_computer_changes_nothing_that_a_flag_asks_for() {
    let remembering = |route| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("config.toml"), "computer = 'black'").unwrap();
        Rig::start(folder, Palette::Full, |_| {}, Rig::named(), route)
    };
    assert!(!remembering(Route::StartMenu).keys("1⏎").shows("Boris").play("e4").has_job());
    let plain = Route::NewGame(GameOptions::default(), Position::start(Variant::Chess).into());
    assert!(!remembering(plain).play("e4").has_job());
}

#[test]
fn the_look_changes_at_once_and_is_kept_and_so_is_turning_the_board() {
    let new_game = || Route::NewGame(Rig::named(), Position::start(Variant::Chess).into());
    let mut rig = Rig::start_menu().restart(new_game());
    rig.keys("mbml").shows("♕").keys("↓↓↓↓→").shows("◂ letters ▸").lacks("♕").keys("⎋").shows("K  Ann");
    assert_eq!(rig.restart(new_game()).shows("K  Ann").play("e4").board().near, Color::Black);
}

#[test]
fn a_damaged_file_is_named_on_the_screen_with_its_line_and_is_not_overwritten() {
    let rig = Rig::start_menu();
    let text = "game = \"russian\"\nlevel = high\n";
    let path = rig.folder.path().join("config.toml");
    fs::write(&path, text).unwrap();
    let mut rig = rig.restart(Route::StartMenu);
    rig.shows("Line 2 ").shows("config.toml").keys("⏎↓Ann↑⏎").shows("Avalanche Chess").shows("Ann");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
