//! Looking back, replays, and games after their end.

use crossterm::event::MouseEventKind::ScrollUp;

use super::*;
use crate::game::TimeControl;

#[test]
fn a_turn_after_the_end_is_a_variation_and_the_result_stands() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").keys("mry").shows("Boris wins").play("Nf3 Nc6").keys("⇱").play("d4");
    assert_eq!(rig.turns(), "1. e4 (1. d4) 1... e5 (1... e5 2. Nf3 Nc6) 0-1");
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);
    rig.keys("m").lacks("main line");

    let mut rig = Rig::playing(Variant::Chess);
    rig.play("f3 e5 g4").keys(":Qh4⏎:a3⏎").shows("No turn can follow").keys("⎋←").play("Nc6");
    assert_eq!(rig.turns(), "1. f3 e5 2. g4 Qh4# (2... Nc6) 0-1");
}

#[test]
fn after_the_end_the_arrows_step_until_a_man_is_in_hand() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").keys("mry←").shows("▸e4").keys("←→→").shows("▸e5");
    assert_eq!(rig.keys("⇥⏎↑←⏎").turns(), "1. e4 e5 (1... e5 2. Be2) 0-1");
}

#[test]
fn only_the_menu_takes_the_result_back() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").keys("mry").keys("m").shows("Take the result back").keys("u").shows("open again").play("d4");
    assert_eq!(rig.turns(), "1. e4 e5 {Taken back: Black wins: White resigned.} 2. d4 *");

    let mut rig = Rig::playing(Variant::Chess);
    rig.play("f3 e5 g4").keys(":Qh4⏎mu").play("d5");
    assert_eq!(rig.turns(), "1. f3 e5 2. g4 d5 (2... Qh4#) *");
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);
}

#[test]
fn playing_on_from_the_very_start_leaves_the_old_game_whole() {
    let mut rig = Rig::playing(Variant::Chess);
    let finished = rig.play("e4").keys("mry").saves();
    assert_eq!(rig.keys("⇱mu").play("d4").saves().len(), 2);
    assert!(rig.saves().contains(&finished[0]));
}

#[test]
fn looking_back_is_unmistakable_and_one_key_returns() {
    let game_options = GameOptions { clock: TimeControl::from_typed("5+0"), ..Rig::named() };
    let mut rig = Rig::seated(game_options, Position::start(Variant::Chess));
    let turn = rig.play("e4 e5").place_of_text("e4");
    let (x, y) = rig.place_of(Square::A4);
    let live_square = rig.draw().0[(x, y)].bg;
    rig.mouse(ScrollUp, (x, y)).lacks("LOOKING BACK");
    rig.mouse(ScrollUp, turn).shows("LOOKING BACK, clocks stopped. Play another turn here, or Esc returns");
    assert_ne!(rig.draw().0[(x, y)].bg, live_square);
    assert!(rig.keys("⎋").lacks("LOOKING BACK").board().is_at_end());
    assert!(rig.app.screen.next_tick().is_some());
}

#[test]
fn variations_are_folded_to_a_mark_and_open_where_the_board_is() {
    let mut rig = Rig::replaying("1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6 2. d3) 2. d4");
    rig.says("1. e4 e5 (…) 2. d4 ♔");
    rig.keys("→→").says("1. e4 ▸e5 ├ 1. … c5 ├ 1. … e6 2. d4 ♔");
    rig.click_text("c5").says("1. e4 e5 ├ 1. … ▸c5 │ 2. Nf3 (…) d6 ├ 1. … e6 2. d4 ♔");
    rig.keys("→").click_text("c3").shows("pawn went c2 → c3").says("│ 2. Nf3 │├ 2. ▸c3 │ 2. … d6");
}

#[test]
fn a_cut_comment_says_so_and_its_page_scrolls_by_its_real_lines() {
    let comment: Vec<_> = (1..=300).map(|number| format!("слово{number}")).collect();
    let mut rig = Rig::replaying(&format!("1. e4 {{{}}}", comment.join(" ")));
    rig.keys("→").shows("there is more: w reads on").keys("w").keys(&"↓".repeat(200)).shows("слово300");
    rig.keys("↑").lacks("слово300");
    Rig::replaying("1. e4 {Short}").keys("→").shows("Short").lacks("there is more");
}

#[test]
fn leaving_a_replay_asks_only_if_work_would_be_lost() {
    let mut rig = Rig::replaying("1. e4 e5");
    assert!(!rig.play("d4").keys("q").shows("Leave without saving?").keys("⏎").app.has_quit);
    assert!(rig.keys(":save⏎q").app.has_quit);
    assert!(Rig::replaying("1. e4 e5").play("e4").keys("q").app.has_quit);
}

#[test]
fn a_comment_s_evaluation_arrows_and_circles_are_drawn() {
    let comment = "[%eval -1.5] [%cal Gg1f3] [%csl Ra5] Soon.";
    let mut rig = Rig::replaying(&format!("1. e4 {{{comment}}} e5 {{[%eval #2]}} 2. a3 a6 3. b3"));
    let overlays = [Square::F3, Square::A5].map(|square| rig.place_of(square));
    let plain = overlays.map(|place| rig.draw().0[place].bg);
    rig.keys("→").shows("███···").shows("-1.50").shows("g1→f3 Soon.").lacks("[%");
    assert!(overlays.into_iter().zip(plain).all(|(place, plain)| rig.draw().0[place].bg != plain));
    rig.keys("→").shows("White mates in 2");
    assert!(to_pgn(&rig.board().game).contains(comment));
}

#[test]
fn a_game_that_is_played_again_from_its_start_has_fresh_clocks() {
    let game_options = GameOptions { clock: TimeControl::from_typed("1+0"), ..Rig::named() };
    let mut rig = Rig::seated(game_options, Position::start(Variant::Chess));
    rig.play("e4").wait(61.0).shows("wins on time").keys("⇱mu").play("d4").wait(1.0).shows("0:59").lacks("on time");
}

#[test]
fn a_comment_keeps_the_turns_evaluation() {
    assert_eq!(Rig::replaying("1. e4 {[%eval 0.30] Good}").keys("→mt!⏎").turns(), "1. e4 {[%eval 0.30] Good!} *");
}

#[test]
fn other_programs_evaluations_are_shown_as_they_are_meant() {
    Rig::replaying("1. e4 {[%eval 38,22]} e5 {[%eval 25,21]} 2. Nf3 {[%eval -12,20]}").keys("⇱→").shows("White 54%");
    Rig::replaying("1. c4 {[%eval 0.16/16]} Nc6 {[%eval 0.47/15]}").keys("⇱→").shows("52%").lacks("[%");
}

#[test]
fn other_programs_commands_are_kept_and_never_shown() {
    let effect = "[%timestamp 40][%c_effect f6;square;f6;type;Mistake;persistent;true]";
    let mut rig = Rig::replaying(&format!("1. e4 {{[%timestamp 1]}} f6 {{{effect} Loosens the king.}}"));
    assert_eq!(rig.keys("⇲").shows("Loosens").lacks("[%").lacks("timestamp").screen().matches("note").count(), 1);
    let saved = rig.keys("mt").lacks("true]").keys("!⏎").turns();
    assert!(saved.contains("[%timestamp 40] [%c_effect") && saved.contains("true] Loosens the king.!"), "{saved}");
}

#[test]
fn a_fault_of_the_file_stays_in_sight_and_is_kept_for_the_way_out() {
    let mut rig = Rig::replaying("1. e4 e5/f3 2. Bc4/f6 Bc5/g3\n3. Nf3/a6");
    for keys in ["", "⇱", "→a"] {
        rig.keys(keys).says("A fault in line 2").says("Nf3/a6: Your own man stands on f3");
    }
    assert_eq!(rig.handler.faults().len(), 1);
}

#[test]
fn one_key_reads_a_file_with_no_variant_as_another() {
    let mut rig = Rig::replaying("1. e2-e4 e7-e5");
    rig.shows("variant guessed").shows("it is read as Russian Chess. Press o");
    let variants = [(); 5].map(|()| rig.keys("o").board().game.variant());
    assert_eq!(variants[..2], [Variant::Tavreli, Variant::Chess]);
    assert_eq!((variants[4], rig.handler.faults().len()), (Variant::Russian, 0));
    assert_eq!(Rig::replaying("[Variant \"Russian\"] 1. e2-e4").keys("o").lacks("guessed").turns(), "1. e2-e4 *");
}
