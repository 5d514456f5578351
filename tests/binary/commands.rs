use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use super::{CAIRN, run};

#[test]
fn check_prints_the_sound_games_and_places_the_fault() {
    let (status, out, err) = run(&["check", "-"], "1. f3 e5 2. g4 Qh4\n1. e4 e4\n1. c1-d2");
    assert_eq!(status, 1);
    assert_eq!(
        out,
        "chess\t4\t0-1\tcheckmate\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n\
         russian\t1\t*\tongoing\trnbqkbnr/pppppppp/8/8/8/8/PPP(PB)PPPP/RN1QKBNR b KQkq - 1 1\n"
    );
    assert!(err.lines().any(|line| line.starts_with("-:2:7: e4: ")), "{err}");
}

#[test]
fn export_prints_clean_pgn_of_the_game_asked_for() {
    let (status, out, _) = run(&["export", "-", "--game", "2"], "e4 * ♘f3 nf6,a3");
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
        [Result \"*\"]\n[Variant \"Avalanche\"]\n[Format \"cairn 1\"]\n";
    assert_eq!((status, out), (0, format!("{tags}\n1. Nf3 Nf6/a3 *\n")));
}

#[test]
fn perft_divides_and_ends_with_the_count() {
    let (status, out, _) = run(&["perft", "2", "--variant", "avalanche", "--divide"], "");
    assert_eq!((status, out.lines().count(), out.lines().last()), (0, 21, Some("3112")));
    assert!(out.lines().any(|line| line == "Nf3\t140"));
}

#[test]
fn each_kind_of_error_has_its_status_and_its_reason() {
    for (args, input, status, reason) in [
        ("check missing.pgn", "", 1, "missing.pgn: "),
        ("check -", "Only prose.", 1, "no game"),
        ("check - --variant chess", "[Variant \"Russian\"] e2-e4", 1, "another game than --variant chess"),
        ("export - --game 3", "e4 * d4", 1, "the file has 2"),
        ("--variant russian --save Cargo.toml", "", 1, "cairn resume Cargo.toml"),
        ("--save missing/game.pgn", "", 1, "no such folder"),
        ("--save missing/", "", 1, "no such folder"),
        ("resume -", "e4 e4", 1, "-:1:4: e4"),
        ("perft 1 --variant draughts", "", 2, "avalanche"),
        ("--variant russian --fen nonsense", "", 2, "--fen"),
        ("--computer white --level 6", "", 2, "0 to 5"),
        ("--clock 0+0", "", 2, "5+3"),
        ("--variant russian", "", 2, "needs a terminal; without one, use `cairn check FILE` or `cairn export FILE`"),
    ] {
        let (actual, out, err) = run(&args.split(' ').collect::<Vec<_>>(), input);
        assert_eq!((actual, out.as_str()), (status, ""), "{args}");
        assert!(err.contains(reason), "{args}: {err}");
    }
}

#[test]
fn the_rules_the_help_and_the_completions_are_printed() {
    let (_, rules, _) = run(&["rules", "tavreli"], "");
    assert!(rules.contains("ратоборец") && !rules.contains("Betza"));
    assert!(run(&["--help"], "").1.contains("Examples:"));
    assert!(run(&["completions", "bash"], "").1.contains("avalanche-original"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(CAIRN);
    command.args(["export", "-", "--variant", "chess"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("1. e4 e5 *\n".repeat(5000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// A save of any release must open whole. These were written by the program, and are never to be edited.
#[test]
fn the_saves_of_format_1_are_read_whole() {
    for name in ["avalanche", "russian"] {
        let path = format!("tests/data/format-1/{name}.pgn");
        assert_eq!(run(&["export", &path], ""), (0, fs::read_to_string(&path).unwrap(), String::new()));
    }
}

#[test]
fn the_manual_has_a_sound_game_of_each_variant() {
    for variant in ["avalanche", "russian", "avalanche-original", "tavreli", "chess"] {
        let (status, out, err) = run(&["check", &format!("docs/games/{variant}.pgn")], "");
        assert_eq!((status, out.split('\t').next(), err.as_str()), (0, Some(variant), ""));
    }
}

#[test]
fn best_prints_its_turn_alone_and_refuses_a_finished_game() {
    let best = |fen| run(&["best", "--variant", "russian", "--depth", "3", "--fen", fen], "");
    let (status, out, err) = best("6k1/8/6K1/8/8/8/8/R7 w - -");
    assert_eq!((status, out.as_str()), (0, "a1-a8#\n"));
    assert!(err.starts_with("depth 1  score wins in 1 (White wins by force)"), "{err}");
    assert_eq!(best("R5k1/8/6K1/8/8/8/8/8 b - -").0, 2);
}

#[test]
fn diagram_prints_a_position_with_its_towers_spelled_out() {
    let (status, out, _) = run(&["diagram", "-", "--turn", "1", "--flip"], "1. c1-d2 e7-e5");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(
        (status, lines[1], lines[8]),
        (0, "2  P   P   P   P   B2  P   P   P", "   h   g   f   e   d   c   b   a")
    );
    assert_eq!(lines[9..], ["", "d2: White's bishop, White's pawn (to queen)", "", "Black to move."]);
    let (status, _, err) = run(&["diagram", "-", "--turn", "3"], "1. e4 e5");
    assert!(status == 1 && err.contains("the game has 2"), "{err}");
}

#[test]
fn diagram_writes_a_picture_and_overwrites_nothing() {
    let folder = tempfile::TempDir::new().unwrap();
    let write = |name: &str| {
        run(&["diagram", "--variant", "russian", "--output", folder.path().join(name).to_str().unwrap()], "").0
    };
    fs::write(folder.path().join("old.png"), "mine").unwrap();
    assert_eq!([write("new.PNG"), write("old.png"), write("new.bmp")], [0, 1, 2]);
    assert_eq!(tiny_skia::Pixmap::load_png(folder.path().join("new.PNG")).unwrap().width(), 1200);
    assert_eq!(fs::read_to_string(folder.path().join("old.png")).unwrap(), "mine");
}

#[test]
fn only_the_rules_follow_the_language_and_only_by_its_flag() {
    let in_russia = |args: &[&str]| {
        let mut command = assert_cmd::Command::new(super::CAIRN);
        let output =
            command.args(args).env("LANG", "ru_RU.UTF-8").env("LC_ALL", "ru_RU.UTF-8").write_stdin("1. e5").output();
        output.map(|it| String::from_utf8([it.stdout, it.stderr].concat()).unwrap()).unwrap()
    };
    assert!(in_russia(&["rules", "avalanche"]).starts_with("Avalanche Chess"));
    assert!(in_russia(&["rules", "russian", "--language", "ru"]).starts_with("Русские шахматы"));
    assert!(in_russia(&["--language", "ru", "rules"]).starts_with("Шахматы «Лавина»"));
    assert_eq!(in_russia(&["check", "-", "--language", "ru"]), run(&["check", "-"], "1. e5").2);
    assert_eq!(run(&["--variant", "chess", "check", "-"], "1. e4").0, 2);
}
