//! Leaving the terminal as it was found, whatever happens.

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;
use tempfile::TempDir;

use super::terminal::{Terminal, cairn, eventually, in_shell, saved_games};

#[test]
fn the_terminal_is_restored_on_each_signal_and_on_control_c() {
    for signal in [Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT), None] {
        let home = TempDir::new().unwrap();
        let mut terminal = Terminal::open(home.path(), &["--variant", "chess"]);
        assert!(terminal.keys(":e4⏎").shows("went e2 → e4").screen().alternate_screen());
        let exit = match signal {
            Some(signal) => terminal.signal(signal).exit(),
            None => terminal.keys("\x03").exit(),
        };
        assert_eq!(exit.signal().is_some(), signal.is_some());
        terminal.is_restored().shows("Saved: ");
        assert_eq!(saved_games(home.path()), ["1 * ongoing"]);
    }
}

#[test]
fn control_z_gives_the_shell_the_terminal_and_fg_redraws() {
    for job in [r#""$@""#, r#"/bin/sh -c '"$@"; exit' wrapper "$@""#] {
        let home = TempDir::new().unwrap();
        let script = format!("set -m; {job}; for n in 1 2; do echo prompt $n; read line; fg; done");
        let mut terminal = Terminal::start(in_shell(home.path(), &script));
        terminal.shows("q↵ quit").keys("⏎↑⏎\x1a").shows("prompt 1").is_restored();
        terminal.keys("⏎").shows("went e2 → e3").keys("⏎↓⏎\x1a").shows("prompt 2").is_restored();
        assert!(terminal.keys("⏎").shows("went e7 → e6").keys("q⏎").exit().success());
    }
}

#[test]
fn control_z_does_nothing_where_no_shell_would_continue_the_game() {
    let ignoring = r#"set -m; /bin/sh -c 'trap "" TSTP; "$@"; exit' wrapper "$@"; exit"#;
    for script in [r#"exec "$@""#, r#""$@"; exit"#, ignoring] {
        let home = TempDir::new().unwrap();
        let mut terminal = Terminal::start(in_shell(home.path(), script));
        assert!(terminal.shows("q↵ quit").keys("\x1a⏎↑⏎").shows("went e2 → e3").keys("q⏎").exit().success());
    }
}

#[test]
fn a_small_window_says_what_it_needs_and_loses_nothing() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess"]);
    terminal.keys("⏎↑⏎").shows("went e2 → e3").resize(60, 10).shows("Cairn needs 80×24; this window is 60×10");
    terminal.resize(200, 55).shows("went e2 → e3");
}

#[test]
fn the_program_ends_when_its_terminal_vanishes_without_a_signal() {
    let home = TempDir::new().unwrap();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = cairn(home.path(), &["--variant", "chess"]);
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    // Once it writes, it has taken the terminal.
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0]).unwrap();
    drop(pair);
    let exit = eventually(|| child.try_wait().unwrap());
    if exit.is_none() {
        child.kill().unwrap();
    }
    assert!(exit.is_some());
}

#[test]
fn keys_that_are_typed_while_a_terminal_does_not_answer_are_kept() {
    let home = TempDir::new().unwrap();
    Terminal::start(cairn(home.path(), &["--variant", "chess"])).is_sent("\x1b[c").keys("⏎↑⏎").shows("went e2 → e3");
}

#[test]
fn even_a_late_answer_brings_the_picture_and_is_not_taken_for_keys() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess"]);
    terminal
        .keys("\x1bP>|kitty(0.40.0)\x1b\\\x1b[6;20;10t\x1b[?62;c")
        .is_sent("\x1b_Ga=T")
        .keys("⏎↑⏎")
        .shows("went e2 → e3");
    // A page, and the end, each take the picture away.
    terminal.keys("?").is_sent("\x1b_Ga=d").keys("q").is_sent("\x1b_Ga=T").keys("q⏎").is_sent("\x1b_Ga=d").exit();
    terminal.is_restored();
}
