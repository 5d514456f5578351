//! The clipboard, and files that the player names.

use insta::assert_snapshot;

use super::{screens::CROWDED, *};

#[test]
fn the_position_and_the_game_go_to_the_clipboard_and_are_shown() {
    let mut rig = Rig::from_fen(Variant::Russian, CROWDED);
    assert_snapshot!("send_menu", rig.keys("mf").screen());
    assert_eq!(rig.keys("f").handler.exporter.clipboard.as_deref(), Some(CROWDED));
    assert_eq!(rig.draw().1.long_lines, Some(vec![(2, CROWDED.to_owned())]));

    assert_snapshot!("copied_pgn", rig.keys("⎋:Copy  PGN⏎").screen().replace(&crate::store::today(), "today"));
    assert_eq!(rig.handler.exporter.clipboard, Some(to_pgn(&rig.board().game)));
    assert_eq!(rig.keys("⎋").draw().1.long_lines, None);
}

#[test]
fn a_named_file_is_never_written_over() {
    let mut rig = Rig::replaying("1. e4 e5");
    rig.play("d4").keys("mfg").name_file("games.pgn").shows("this file exists").shows("Save as which");
    assert_eq!(rig.file("games.pgn"), "1. e4 e5");
    assert_eq!(rig.name_file("mine").shows("Saved: ").file("mine.pgn"), to_pgn(&rig.board().game));

    rig.keys(":save picture⏎").name_file("no/such/folder").shows("Save as which").name_file("board");
    assert!(fs::read(rig.folder.path().join("board.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(rig.keys("mfw").name_file("ours").file("ours.html").contains(">1. d4</button>"));
    assert!(rig.keys("q").app.has_quit);
}

#[test]
fn a_name_that_ends_in_a_slash_is_a_folder() {
    let mut rig = Rig::replaying("1. e4 e5");
    rig.keys("mfg").name_file("club/").shows("there is no such file or folder");
    fs::create_dir(rig.folder.path().join("club")).unwrap();
    assert_eq!(rig.name_file("club/").file("club/game.pgn"), to_pgn(&rig.board().game));
    assert!(!rig.folder.path().join("club.pgn").exists());
}
