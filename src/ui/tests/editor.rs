//! Setting a position up, and the ways on from there.

use crossterm::event::MouseButton::Left;
use insta::assert_snapshot;

use super::*;
use crate::rules::Color;

const MATE_IN_ONE: &str = "6k1/p4ppp/8/8/8/8/8/K2R4 w - - 0 1";

impl Rig {
    fn editing(variant: Variant) -> Self {
        Self::at(Route::Editor(Box::new(Position::start(variant).into()), Color::White))
    }

    fn fen(&mut self) -> String {
        self.keys(":copy fen⏎⎋").handler.exporter.clipboard.take().unwrap()
    }
}

#[test]
fn men_are_put_down_stacked_tied_and_unstacked_by_the_keys() {
    let mut rig = Rig::editing(Variant::Russian);
    rig.keys("c").shows("White must have exactly one king").keys("K↑↑↑k↓←←PooqR").shows("This position can be played");
    assert_snapshot!("editor", rig.screen());
    assert_eq!(rig.fen(), "8/4k3/2(P=QqR)5/8/4K3/8/8/8 w - - 0 1");
    assert_eq!(rig.keys("⏎-↓⏎xt").fen(), "8/4k3/2P=Q5/2q5/4K3/8/8/8 b - - 0 1");
    assert_eq!(rig.keys("uuu").fen(), "8/4k3/2(P=QqR)5/8/4K3/8/8/8 w - - 0 1");
    assert_eq!(rig.keys("vvvvv").fen(), "8/4k3/2(P=QqR)5/8/4K3/8/8/8 w - - 0 1");
}

#[test]
fn the_mouse_takes_a_man_from_the_palette_and_drags_one() {
    let mut rig = Rig::editing(Variant::Chess);
    let [e2, e4, d7] = [Square::E2, Square::E4, Square::D7].map(|square| rig.place_of(square));
    rig.mouse(MouseEventKind::Down(Left), e2).mouse(MouseEventKind::Up(Left), e4);
    let knight = rig.place_of_text("n   p");
    rig.mouse(MouseEventKind::Down(Left), knight).mouse(MouseEventKind::Down(Left), d7).click_text("O-O-O");
    assert_eq!(rig.fen(), "rnbqkbnr/pppnpppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w Kkq - 0 1");
}

#[test]
fn it_says_at_once_why_a_position_cannot_be_played() {
    let mut rig = Rig::editing(Variant::Chess);
    for (fen, reason) in [
        ("k6R/8/8/8/8/8/8/K7 w - -", "Black is in check, but"),
        ("k6P/8/8/8/8/8/8/K7 w - -", "the pawn on h8 stands unpromoted"),
        ("k7/8/8/8/8/8/8/K7 w - -", "would be over before it began"),
        ("k7/8/8/8/8/8/8/(KR)7 w - -", "the king on a1 is covered"),
        ("k7/8/8 w - -", "That FEN is refused"),
    ] {
        rig.paste(fen).shows(reason).keys("m").lacks("Play from here").keys("⎋");
    }
    rig.paste("k7/8/8/8/\r8/8/8/KR6 w - -\r").shows("can be played").keys("1").shows("the castling right K needs");
}

#[test]
fn a_game_from_the_editor_is_saved_but_never_the_one_to_resume() {
    let mut rig = Rig::playing(Variant::Avalanche);
    rig.play("e4").keys("me").paste(MATE_IN_ONE).keys("mp⏎").play("Rd2/a6").keys("mo");
    assert!(rig.saves().len() == 2 && !rig.folder.path().join("config.toml").exists());
    rig.keys("⏎");
    assert_eq!(rig.turns(), "1. e4 *");

    let mut rig = Rig::editing(Variant::Avalanche);
    rig.paste(MATE_IN_ONE).keys("me").shows("the computer plays Black").keys("⎋ma");
    rig.think_until(|rig| rig.screen().contains("White wins in 1")).keys("⎋").shows("Set up a position");
    assert!(rig.saves().is_empty());
}

#[test]
fn the_screen_behind_waits_as_it_was_and_its_work_is_not_lost() {
    let mut rig = Rig::replaying("1. e4 e5");
    rig.play("d4").keys("mi⎋").shows("▸d4").keys("mimo").shows("Leave without saving?").keys("s").shows("New game");
    assert!(rig.saves()[0].contains("(1. d4)"));
    Rig::editing(Variant::Chess).keys("↓↓Nma⎋⎋").shows("Save it, and leave");
    Rig::editing(Variant::Chess).keys("cK⎋").shows("Leave without saving?").lacks("Save it");
}

#[test]
fn positions_are_added_to_a_file_of_exercises_and_solved_from_it() {
    let mut rig = Rig::editing(Variant::Avalanche);
    rig.paste(MATE_IN_ONE).keys("mdBack rank⏎Finish it.⏎").name_file("club").shows("as exercise 1.");
    rig.keys("ma").play("Rd8/a6").keys("mdWith its answer⏎⏎⏎").shows("as exercise 2.");
    let text = rig.file("club.pgn");
    assert!(text.contains("1. Rd8/a6#") && !text.contains("Scratch"), "{text}");

    Rig::replaying(&text).shows("Back rank").shows("With its answer");
    let mut rig = Rig::open(FULL_LOOK, |folder| file_for(OpenedFor::Solve, folder, &text));
    rig.think().shows("Back rank").shows("Finish it.").lacks("to play").keys(":Rd8/a6⏎").shows("Solved!");
}

#[test]
fn a_file_that_cannot_take_an_exercise_is_left_as_it_is() {
    let mut rig = Rig::editing(Variant::Chess);
    rig.keys("md⏎⏎");
    for (bytes, reason) in [
        (&b"Dear Boris,\n"[..], "there is no game"),
        (b"1. e4 {\xcf\xf0\xe8\xe2\xe5\xf2, \xec\xe8\xf0} *", "seems to be in"),
    ] {
        let path = rig.folder.path().join("old.pgn");
        fs::write(&path, bytes).unwrap();
        rig.name_file("old.pgn").shows(reason);
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_fen_with_only_its_men_is_pasted() {
    let mut rig = Rig::playing(Variant::Chess);
    assert_eq!(rig.keys(":edit⏎").paste("r3k2r/8/8/3pP3/8/8/8/R3K2R").fen(), "r3k2r/8/8/3pP3/8/8/8/R3K2R w - - 0 1");
}

#[test]
fn leaving_names_what_would_be_lost_and_asks_nothing_once_it_is_in_an_exercise() {
    let mut rig = Rig::at(Route::Editor(Box::new(Position::start(Variant::Chess).into()), Color::White));
    rig.keys("↓↓xma").play("d4").keys("mo").says("the position").says("the turns").keys("n");
    rig.keys("md⏎⏎").name_file("club.pgn").keys("mo").lacks("Leave without").shows("New game");

    let mut rig = Rig::replaying("1. e4 e5");
    assert!(rig.play("d4").keys("mxyq").app.has_quit);
}
