//! The engine in a replay.

use insta::assert_snapshot;

use super::*;

const MATE_IN_TWO: &str = "[Variant \"Avalanche\"] [FEN \"k7/p7/2K5/8/7p/8/8/1R4R1 b - -\"]";
const QUEEN_HANGS: &str = "[Variant \"Russian\"] [FEN \"4k3/pp6/2n5/8/3Q4/8/PP6/4K3 w - -\"]";

#[test]
fn the_engine_shows_three_lines_and_then_rests() {
    let mut rig = Rig::replaying("[Variant \"Avalanche\"] [FEN \"k7/8/1K6/7p/8/8/8/2RR1R2 w - -\"]");
    assert!(!rig.lacks("Engine").has_job());
    assert_snapshot!("engine", rig.keys("a").think().screen());
    assert_eq!((rig.has_job(), rig.app.screen.next_tick()), (false, None));
    rig.keys("2").watch().shows("wins by checkmate").keys("⎋").think().shows("White wins in 1");
}

#[test]
fn the_engine_follows_the_board_until_it_is_switched_off() {
    let mut rig = Rig::replaying(MATE_IN_TWO);
    rig.keys("a").think_until(|rig| rig.screen().contains("White wins in"));
    rig.play("a6").think_until(|rig| rig.screen().contains("Best: move"));
    assert!(!rig.keys("a").lacks("Engine").has_job());
}

#[test]
fn the_threat_is_what_the_other_side_would_do() {
    let mut rig = Rig::replaying(QUEEN_HANGS);
    rig.keys("t")
        .think()
        .shows("Black's threat: move c6 → d4. After 1... c6-d4, Black has taken a queen on d4.")
        .keys("t")
        .lacks("threat:");
    rig.play("d4-e4").keys("t").shows("The threat is the check");
    Rig::replaying("1. a3").keys("t").think().shows("Black has no threat");
}

#[test]
fn turns_that_are_tried_after_a_game_go_into_its_save() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").keys("mry←").play("c5").keys("mtSharp⏎");
    assert!(matches!(&rig.saves()[..], [save] if save.contains("(1... c5 {Sharp})")));
    assert!(rig.keys("q").app.has_quit);
}

#[test]
fn a_line_that_is_only_looked_at_is_no_work_and_stops_no_save() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("f3 e5 g4").keys(":Qh4⏎←←a").think_until(|rig| rig.screen().contains("Best: move"));
    assert_ne!(rig.keys("2").watch().turns(), "1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(rig.keys("⎋a⇲mtOuch⏎").turns(), "1. f3 e5 2. g4 Qh4# {Ouch} 0-1");
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);

    let mut rig = Rig::replaying("1. e4");
    rig.keys("→a").think_until(|rig| rig.screen().contains("Best: move"));
    assert!(rig.keys("1").watch().keys("q").app.has_quit && rig.saves().is_empty());
}

#[test]
fn a_line_that_is_commented_on_is_kept() {
    let mut rig = Rig::replaying("1. e4");
    rig.keys("→a").think_until(|rig| rig.screen().contains("Best: move"));
    rig.keys("1").watch().keys("amtMine⏎⇱q").shows("Leave without saving?");
    assert!(rig.keys("s").saves()[0].contains("{Mine}"));
}

#[test]
fn a_line_that_is_deleted_is_not_played_on() {
    let mut rig = Rig::replaying(super::review::REVIEWED);
    rig.keys("n1").wait(1.0).keys("mxy").watch();
    assert_eq!(rig.board().at(), crate::game::NodeId::ROOT);
}
