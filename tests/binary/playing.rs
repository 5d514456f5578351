use std::fs;

use rustix::process::Signal;
use tempfile::TempDir;

use super::terminal::{Terminal, cairn, saved_games, saves};

/// Plays a game with `keys` to `result`, and replays its save to the same end.
fn play_and_replay(variant: &str, keys: &str, result: &str, saved: &str) {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", variant, "--white", "Ann", "--black", "Boris"]);
    assert!(terminal.keys(keys).shows(result).keys("q").exit().success());
    terminal.is_restored().shows("Saved: ");
    assert_eq!(saved_games(home.path()), [saved]);

    let save = saves(home.path()).remove(0);
    let before = fs::read(&save).unwrap();
    let mut replay = Terminal::open(home.path(), &["replay", save.to_str().unwrap()]);
    replay.shows("To move: Ann (White)").keys("→").shows("To move: Boris (Black)").keys(" +++").shows(result);
    assert!(replay.keys("q").exit().success());
    assert_eq!(fs::read(&save).unwrap(), before);
}

#[test]
fn avalanche_is_played_to_mate_by_cursor_and_by_typing() {
    for keys in ["→⏎↑⏎ ↓ →→⏎→⏎↑⏎←←⏎↑↑←⏎↓↓↓↓→→→→⏎⏎", ":f3⏎e6/g3⏎g4/e5⏎Qh4/a3⏎"]
    {
        play_and_replay("avalanche", keys, "0-1  Boris wins by checkmate", "4 0-1 checkmate");
    }
}

#[test]
fn russian_chess_is_played_to_mate_by_cursor_and_by_typing() {
    let by_cursor = "←↓⏎←⏎↑←←⏎↓→⏎→→→⏎↑→⏎⏎↓↓↓→→→⏎↓⏎↑↑→⏎↑↑↑↑←←←⏎↓→⏎↓←←←←←←←⏎↑⏎⏎1↓↓↓↓↓⏎";
    for keys in [by_cursor, ":d1-c1⏎c8-d7⏎f1-g2⏎d7-g4⏎g1-h3⏎d8-e7⏎a2-a3⏎e7(1)-e2⏎"] {
        play_and_replay("russian", keys, "0-1  Boris wins by checkmate", "8 0-1 checkmate");
    }
}

#[test]
fn a_kill_loses_no_turn_that_the_screen_showed_and_the_game_resumes() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "russian"]);
    terminal.keys(":c1-d2⏎e7-e5⏎d2(1)-e3⏎").shows("carrying 1 of 2").signal(Signal::KILL).exit();
    assert_eq!(saved_games(home.path()), ["3 * ongoing"]);

    let mut terminal = Terminal::open(home.path(), &["resume"]);
    terminal.keys(":d7-d5⏎").shows("went d7 → d5").signal(Signal::KILL).exit();
    assert_eq!(saved_games(home.path()), ["4 * ongoing"]);
}

#[test]
fn two_running_copies_do_not_overwrite_each_other() {
    let home = TempDir::new().unwrap();
    Terminal::open(home.path(), &["--variant", "chess"]).keys(":e4⏎\x03").exit();
    let mut terminals = [(); 2].map(|()| Terminal::open(home.path(), &["resume"]));
    terminals[0].keys(":e5⏎").shows("went e7 → e5");
    terminals[1].keys(":c5⏎").shows("goes on in a new save").keys("d4⏎").shows("went d2 → d4");
    assert_eq!(saved_games(home.path()), ["2 * ongoing", "3 * ongoing"]);
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_is_printed_at_the_end() {
    let home = TempDir::new().unwrap();
    // A file in the folder's place stops even root.
    fs::write(home.path().join("cairn"), "").unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "avalanche"]);
    terminal.keys(":e4⏎").shows("Not saved: ").keys("e5/a3⏎\x03").exit();
    terminal.is_restored().shows("[Variant \"Avalanche\"]").shows("1. e4 e5/a3 *");
}

#[test]
fn a_game_is_saved_where_it_is_told_and_one_with_no_turns_nowhere() {
    let home = TempDir::new().unwrap();
    Terminal::open(home.path(), &["--variant", "chess"]).keys("mry").shows("resigned").keys("q").exit();
    Terminal::open(home.path(), &["--save", "ours.pgn"]).keys("⏎⏎:e4⏎\x03").exit();
    assert_eq!(saves(home.path()).len(), 0);
    assert!(fs::read_to_string(home.path().join("ours.pgn")).unwrap().ends_with("1. e4 *\n"));
}

#[test]
fn a_flag_falls_with_no_key_pressed() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "russian", "--clock", "0.005+0"]);
    terminal.keys("⏎↑⏎").shows("1-0  White wins on time");
    assert_eq!(saved_games(home.path()), ["1 1-0 time"]);
}

#[test]
fn the_mouse_drags_and_a_paste_is_text() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "avalanche"]);
    terminal.keys("\x1b[<0;26;16M\x1b[<32;26;12M\x1b[<0;26;12m").shows("went e2 → e4");
    terminal.keys(":\x1b[200~e5/a3\rqh5/a6\x1b[201~⏎").shows("queen went d1 → h5");
}

#[test]
fn the_computer_answers_with_no_key_pressed_and_is_resumed() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "russian", "--computer", "white", "--level", "1"]);
    terminal.shows("Black: pick a man").keys("q⏎").exit();
    Terminal::open(home.path(), &["resume"]).keys(":a7-a6⏎").shows("2. ").keys("\x03").exit();
    assert_eq!(saved_games(home.path()), ["3 * ongoing"]);
}

#[test]
fn a_flag_beats_the_settings_and_they_do_not_change_the_game_that_flags_start() {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(home.path().join("config/cairn")).unwrap();
    fs::copy("tests/data/settings-1.toml", home.path().join("config/cairn/config.toml")).unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess", "--pieces", "figurines"]);
    terminal.shows("♔  White").keys(":e4⏎\x03").exit();
    let save = fs::read_to_string(saves(home.path()).remove(0)).unwrap();
    assert!(save.contains("[White \"?\"]") && !save.contains("TimeControl"), "{save}");
    Terminal::open(home.path(), &["--black", "Boris"]).keys("⏎⏎").shows("Tavreli  7+2").shows("K  Анна").shows("Boris");
}

#[test]
fn esc_and_a_key_in_one_burst_are_two_keys() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess"]);
    assert!(terminal.keys("m\x1b⏎\x1b←⏎↑⏎:\x1bq⏎").exit().success());
    assert!(fs::read_to_string(saves(home.path()).remove(0)).unwrap().contains("1. d3 "));
}

#[test]
fn the_screen_has_the_locales_language_unless_a_flag_says_otherwise() {
    let home = TempDir::new().unwrap();
    for (flags, words) in [(&[][..], "Новая партия"), (&["--language", "en"], "New game"), (&["--ascii"], "New game")]
    {
        let mut command = cairn(home.path(), flags);
        command.env("LANG", "ru_RU.UTF-8");
        Terminal::start(command).shows(words);
    }
}

#[test]
fn a_copy_goes_to_the_terminal_by_osc_52() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess", "--fen", "k7/8/8/8/8/8/8/KR6 w - - 0 1"]);
    terminal.keys(":copy fen\r").shows("went to the clipboard");
    terminal.is_sent("\x1b]52;c;azcvOC84LzgvOC84LzgvS1I2IHcgLSAtIDAgMQ==\x1b\\");
}

#[test]
fn a_fault_is_printed_on_leaving_and_advice_is_given_only_once() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("game.txt"), "1. e4 e5/f3\n2. Qh5/b6").unwrap();
    let mut replay = Terminal::open(home.path(), &["replay", "game.txt"]);
    assert!(replay.shows("A fault in line 2").keys("q").exit().success());
    replay.is_restored().shows("game.txt:2:4: Qh5/b6: The way is blocked on f3");

    Terminal::open(home.path(), &["--variant", "chess"]).shows("A larger window").keys("\x03").exit();
    let settings = fs::read_to_string(home.path().join("config/cairn/config.toml")).unwrap();
    assert!(settings.contains("size_advice = false"), "{settings}");
}
