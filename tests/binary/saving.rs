//! Saves that go wrong, and files too long to list.

use std::{fs, process::Command};

use rustix::process::Signal;
use tempfile::TempDir;

use super::terminal::{Terminal, cairn, saved_games, saves};

#[test]
fn a_save_that_is_emptied_during_the_game_is_written_anew_on_leaving() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess"]);
    terminal.keys(":e4⏎").shows("went e2 → e4");
    let emptied = saves(home.path()).remove(0);
    fs::write(&emptied, "").unwrap();
    terminal.keys("\x03").exit();
    let new = saves(home.path()).into_iter().find(|path| *path != emptied).unwrap();
    terminal.shows(&format!("Saved: {}", new.display()));
    assert_eq!(saved_games(home.path()), ["", "1 * ongoing"]);
}

#[test]
fn a_pipe_in_the_place_of_the_save_stops_nothing() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess", "--save", "ours.pgn"]);
    terminal.keys(":e4⏎").shows("went e2 → e4");
    let path = home.path().join("ours.pgn");
    fs::remove_file(&path).unwrap();
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    assert!(terminal.keys("e5⏎").shows("goes on in a new save").keys("\x03").exit().success());
    assert_eq!(saved_games(home.path()), ["2 * ongoing"]);
}

#[test]
fn after_a_failed_save_the_opening_menu_resumes_the_game_as_it_was_left() {
    let home = TempDir::new().unwrap();
    Terminal::open(home.path(), &["--variant", "chess"]).keys(":e4⏎\x03").exit();
    // A limit on the size of files stops even root.
    let mut command = cairn(home.path(), &["resume"]);
    let limited = ["/bin/sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""];
    command.get_argv_mut().splice(..0, limited.map(Into::into));
    let mut terminal = Terminal::start(command);
    terminal.shows("q↵ quit").keys(":e5⏎").shows("Not saved: ").keys("\x1bmo").shows("Play on").shows("move 2");
    terminal.keys("⏎").shows("Not saved: ").keys(":d4⏎\x03").exit();
    let printed = terminal.is_restored().shows("1. e4 e5 2. d4 *").screen().contents();
    assert!(!printed.contains("1. e4 e5 *") && !printed.contains("Saved: "), "{printed}");
    assert_eq!(saved_games(home.path()), ["1 * ongoing"]);
}

#[test]
fn what_is_tried_and_typed_in_a_replay_outlives_control_c_and_a_closed_window() {
    for is_closed in [false, true] {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("theirs.pgn"), "1. e4 e5").unwrap();
        let mut terminal = Terminal::open(home.path(), &["replay", "theirs.pgn"]);
        terminal.keys(":d4⏎comment⏎Half a thou").shows("Half a thou");
        if is_closed { terminal.signal(Signal::HUP) } else { terminal.keys("\x03") }.exit();
        let save = saves(home.path()).remove(0);
        terminal.shows(&format!("Saved: {}", save.display()));
        assert!(fs::read_to_string(save).unwrap().contains("1. e4 (1. d4 {Half a thou}) 1... e5 *"));
    }
}

#[test]
fn a_list_says_that_it_ends_at_its_limit() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("many.pgn"), "e4 *\n".repeat(100_001)).unwrap();
    Terminal::open(home.path(), &["replay", "many.pgn"]).shows("a list ends at the first 100,000");
}
