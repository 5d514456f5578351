//! `uci`, as a match runner drives it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::{CAIRN, run};

fn session(commands: &str) -> String {
    let (status, out, err) = run(&["uci"], commands);
    assert_eq!((status, err.as_str()), (0, ""));
    out
}

fn answers(out: &str) -> Vec<&str> {
    out.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn it_introduces_itself_and_passes_over_unknown_words() {
    let out = session("uci\r\nnonsense\n\n  joho\tisready\n");
    assert!(out.starts_with("id name Cairn") && out.ends_with("uciok\nreadyok\n"), "{out}");
    assert!(
        out.contains("option name UCI_Variant type combo default chess var chess var avalanche var russian"),
        "{out}"
    );
}

#[test]
fn each_game_is_played_in_its_own_notation() {
    for (variant, position, best) in [
        ("chess", "startpos moves f2f3 e7e5 g2g4", "d8h4"),
        ("avalanche", "startpos moves e2e4 b8c6,a2a3", "d1h5,f7f6"),
        ("Tavreli", "fen 4k3/pp6/8/8/4(RN)3/8/PP2K3/7q w - - 0 20", "e4"),
    ] {
        let out = session(&format!("position {position}\nsetoption name uci_variant value {variant}\ngo depth 4\n"));
        assert!(answers(&out)[0].starts_with(best), "{out}");
        assert_eq!(answers(&out)[0].ends_with(":1"), variant == "Tavreli", "{out}");
        assert_eq!(out.contains(" score mate "), variant != "Tavreli", "{out}");
    }
}

#[test]
fn what_is_refused_gets_a_reason_and_no_turn_until_it_is_put_right() {
    for (command, reason) in [
        ("position startpos moves e2e4 e2e4\ngo depth 1", "illegal move: e2e4"),
        ("position startpos e2e4\ngo depth 1", "a position is"),
        ("position fen 8/8 w\ngo depth 1", "the FEN is refused"),
        ("setoption name UCI_Variant value atomic\ngo depth 1", "\"atomic\""),
        ("go searchmoves e2e5 depth 1", "illegal move: e2e5"),
        ("go depth deep", "\"deep\""),
    ] {
        let out = session(&format!(
            "{command}\nsetoption name UCI_Variant value chess\nposition startpos\ngo searchmoves a2a3 nodes 500\n"
        ));
        assert!(out.starts_with("info string ") && out.contains(reason), "{out}");
        assert_eq!(answers(&out), ["0000", "a2a3"]);
    }
}

#[test]
fn a_search_keeps_to_its_limits_and_options() {
    let out = session("setoption name MultiPV value 3\nsetoption name Hash value 1\ngo depth 5\n");
    assert_eq!(out.lines().filter(|line| line.starts_with("info depth 5 multipv ")).count(), 3, "{out}");
    assert!(!out.contains("depth 6"), "{out}");

    let out = session("setoption name Level value 1\ngo depth 12\n");
    let nodes = out.rsplit(" nodes ").next().and_then(|rest| rest.split(' ').next()?.parse::<u64>().ok());
    assert!(nodes.is_some_and(|nodes| nodes < 500), "{out}");

    let out = session("go wtime -5 btime 900000 winc 20 binc 20\ngo movetime 1\ngo infinite\n");
    assert!(answers(&out).len() == 3 && !out.contains("0000\n"), "{out}");

    assert_eq!(
        session("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo\n"),
        "info depth 0 score mate 0\nbestmove 0000\n"
    );
}

#[test]
fn an_infinite_search_is_ready_meanwhile_and_answers_only_when_it_is_stopped() {
    let mut cairn = Command::new(CAIRN).arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = cairn.stdin.take().unwrap();
    let mut lines = BufReader::new(cairn.stdout.take().unwrap()).lines();
    let mut ask = |commands: &str| {
        writeln!(input, "{commands}").unwrap();
        lines.next().unwrap().unwrap()
    };
    assert!(ask("position startpos moves f2f3 e7e5 g2g4\ngo infinite").contains("score mate 1"));
    assert_eq!(ask("isready"), "readyok");
    assert_eq!(ask("stop\nquit"), "bestmove d8h4");
    assert!(cairn.wait().unwrap().success());
}

#[test]
fn a_program_that_can_pass_no_argument_gets_the_engine_by_saying_uci() {
    let (status, out, _) = run(&[], "uci\r\nsetoption name Move Overhead value 100\nisready\n");
    assert!(status == 0 && out.contains("option name Move Overhead") && out.ends_with("uciok\nreadyok\n"), "{out}");
    assert_eq!(run(&[], "1. e4\nuci\n").0, 2);
}

#[test]
fn a_search_that_has_hours_to_go_holds_up_no_command() {
    let out = session("go movetime 9000000\nucinewgame\ngo movetime 9000000\nisready\nquit\n");
    let lines: Vec<_> = out.lines().filter(|line| !line.starts_with("info")).map(|line| &line[..7]).collect();
    assert_eq!(lines, ["readyok", "bestmov", "bestmov"]);
}

#[test]
fn ponderhit_goes_on_with_the_search_under_its_limits() {
    let out = session("go ponder depth 7\nponderhit\n");
    assert!(answers(&out).len() == 1 && out.contains("info depth 7 "), "{out}");
}

#[test]
fn positions_are_taken_as_other_engines_take_them() {
    for position in ["startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1h1", "fen 4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1"] {
        let out = session(&format!("position {position}\ngo depth 1\n"));
        assert!(!out.contains("info string") && answers(&out) != ["0000"], "{out}");
    }
    assert_eq!(session("position fen 7k/5Q2/6K1/8/8/8/8/8 b - -\ngo\n"), "info depth 0 score cp 0\nbestmove 0000\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_that_does_not_fit_in_memory_is_refused() {
    let script = r#"ulimit -v 800000; printf 'setoption name Hash value 1024\ngo depth 2\n' | "$0" uci"#;
    let out = String::from_utf8(Command::new("sh").args(["-c", script, CAIRN]).output().unwrap().stdout).unwrap();
    assert!(out.starts_with("info string there is no memory") && answers(&out).len() == 1, "{out}");
}
