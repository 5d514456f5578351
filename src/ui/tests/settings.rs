use super::*;
use crate::rules::Color;

impl Rig {
    /// The next evening.
    fn restart(self, route: Route) -> Self {
        Self::start(self.folder, Palette::Full, |_| {}, GameOptions::default(), route)
    }
}

#[test]
fn the_last_names_game_clock_and_level_fill_in_the_opening_menu_but_the_opponent_does_not() {
    let mut rig = Rig::start_menu();
    rig.keys("↓→⏎↓Ann↓Boris↓7+2↓→↓→↓⏎");
    let mut rig = rig.restart(Route::StartMenu);
    rig.keys("⏎").shows("Tavreli").shows("Ann").shows("Boris").shows("◂ 7+2 ▸").shows("two people");
    rig.keys("↑→").shows("Cairn level 3");
}

#[test]
fn the_look_changes_at_once_and_is_kept_and_so_is_turning_the_board() {
    let new_game = || Route::NewGame(Rig::named(), Position::start(Variant::Chess).into());
    let mut rig = Rig::start_menu().restart(new_game());
    rig.keys("mbml").shows("♕").keys("↓↓↓→").shows("◂ letters ▸").lacks("♕").keys("⎋").shows("K  Ann");
    assert_eq!(rig.restart(new_game()).shows("K  Ann").play("e4").board().near, Color::Black);
}

#[test]
fn a_damaged_file_is_named_on_the_screen_with_its_line_and_is_not_overwritten() {
    let (rig, text) = (Rig::start_menu(), "game = \"russian\"\nlevel = high\n");
    let path = rig.folder.path().join("config.toml");
    fs::write(&path, text).unwrap();
    let mut rig = rig.restart(Route::StartMenu);
    rig.shows("Line 2 ").shows("config.toml").keys("⏎↓Ann↑⏎").shows("Avalanche Chess").shows("Ann");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
