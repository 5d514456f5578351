//! The review on the screen, and trying its mistakes again.

use insta::assert_snapshot;

use super::*;
use crate::{
    game::{Glyph, Pen},
    picture::Mark,
    rules::Color,
    store::Language,
    ui::parts::Input,
};

const BACK_RANK: &str = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -\"] 1. Rc7 Rd1+";
/// As a review leaves a game.
pub const REVIEWED: &str = r#"[White "Ann"] [Black "Boris"] [Variant "Russian"]
    [FEN "6k1/pp3ppp/8/8/8/8/PP3PPP/(qN)3B1K1 w - -"] {[%eval 5.5]}
    1. a1(1)-b3?? {[%eval -7.0] [%review] [%why captive queen a1 allowed] The number of stones was at fault.
    After 1. a1(1)-b3, Black's captive queen on a1 is free. Better was a1-b3. The reply is a1-e1+. [%endreview]}
    (1. a1-b3 {[%eval 5.5] [%line better 2]} 1... g8-f8) 1... a1-e1 {[%eval -7.0] [%line played 1]}"#;

#[test]
fn a_review_marks_mistakes_and_saves_only_a_copy() {
    let mut rig = Rig::replaying(BACK_RANK);
    rig.keys("mr")
        .think()
        .says("Mistakes 1 0 │ │ grave 1 0")
        .keys("n")
        .shows("Rc7??")
        .says("After 1... Rd1#, White is mated.");
    assert_eq!((rig.board().tree().alternatives(rig.board().at()).len(), rig.saves().len()), (2, 0));
    rig.keys(":save⏎").shows("A copy is now among the saved games");
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);
    assert_eq!(fs::read_to_string(rig.folder.path().join("games.pgn")).unwrap(), BACK_RANK);
}

#[test]
fn a_review_shows_its_progress_and_then_its_graph() {
    let mut rig = Rig::replaying(BACK_RANK);
    // With no request handler to serve it, the review stays at its start.
    rig.keys("m").app.screen.handle_input(Input::Key(KeyCode::Char('r')), &FrameInfo::default());
    assert_snapshot!("review_progress", rig.screen());
    let evaluated = BACK_RANK.replace("1. Rc7 Rd1+", "{[%eval 0]} 1. Rc7 {[%eval 4]} Rd1+ {[%eval -6]}");
    assert_snapshot!("review_graph", Rig::replaying(&evaluated).keys("→").screen());
}

#[test]
fn marks_show_as_they_come_and_escape_stops_the_review() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    let mut rig = Rig::replaying(&format!("[FEN \"{fen}\"] 2. g4 a6 {}", "Nc3 Nc6 Nb1 Nb8 ".repeat(3)));
    rig.keys("mr").shows(" 0%").think_until(|rig| rig.screen().contains("Reviewing") && rig.screen().contains("g4??"));
    assert!(!rig.keys("⎋").lacks("g4??").has_job());
}

#[test]
fn a_review_with_no_clear_mistake_points_to_the_largest_slip() {
    Rig::replaying("1. e4 e5").keys("r").think().shows("Neither player made");
    Rig::replaying("{[%eval 0]} 1. e4 {[%eval -0.3]} e5 {[%eval 0.6]} 2. d4 {[%eval 0.7]}").keys("n").shows("▸e5");
}

#[test]
fn a_review_blames_the_loser_of_the_sample_game() {
    let game = include_str!("../../../docs/games/avalanche.pgn");
    let last_moves = &game[game.find("13. Kc2").unwrap()..];
    let fen = "Qn2k2r/7b/pp2p1p1/PqP2p1p/6PN/3KPP1P/8/R4B1R w k - 0 13";
    let mut rig = Rig::replaying(&format!("[Variant \"Avalanche\"] [FEN \"{fen}\"] {last_moves}"));
    rig.keys("mr").think().keys("⎋b");
    assert_eq!(rig.says("safe push").board().position().mover(), Color::Black, "{}", rig.turns());
    assert!(rig.board().tree().notes(rig.board().at()).glyphs.contains(&Glyph::BLUNDER));
}

#[test]
fn a_saved_review_brings_its_graph_back() {
    let mut rig = Rig::replaying(BACK_RANK);
    rig.keys("mr").think().keys("⎋:save⏎");
    Rig::replaying(&rig.saves()[0]).keys("→").shows("White 0%").keys("m").shows("Review the game");
}

#[test]
fn a_mistake_shows_its_cost_its_two_lines_and_one_sentence() {
    let mut rig = Rig::replaying(REVIEWED);
    assert_snapshot!("mistake", rig.keys("n").screen());
    assert_snapshot!("before_mistake", rig.keys("⇱").screen());
    let (buffer, _) = rig.draw();
    assert_eq!(buffer[rig.place_of_text("b3??")].fg, FULL_LOOK.warning().fg.unwrap());

    rig.keys("n1").watch().shows("went g8 → f8").keys("⎋").shows("captive");
    rig.keys("2").watch().shows("went a1 → e1").keys("⎋").shows("captive");
    assert!(rig.keys("q").app.has_quit, "to look at the lines is no work to save");
}

#[test]
fn one_percentage_shows_at_a_time_and_it_is_that_of_the_position_on_the_board() {
    let moves = "{[%eval 0]} 1. e4 {[%eval 0]} f5/a3?? {[%eval 4] [%review] [%why other] Weak. [%endreview]}
        (1... f5/h3 {[%eval 0.5] [%line better 1]})";
    let mut rig = Rig::replaying(&format!("[Variant \"Avalanche\"] {moves}")).sized(120, 36);
    for (keys, percentage) in [("", "White 50%"), ("→", "Black 50%"), ("→", "Black 17%")] {
        assert_eq!(rig.keys(keys).shows(percentage).shows("Chances").screen().matches('%').count(), 1);
    }
}

#[test]
fn the_better_turn_is_drawn_where_it_could_be_played_and_the_reply_after_the_mistake() {
    let mut rig = Rig::replaying(REVIEWED).in_picture();
    let mut arrows =
        |keys| -> Vec<_> { rig.keys(keys).scene().arrows.iter().map(|it| (it.from, it.to, it.mark)).collect() };
    assert_eq!(arrows(""), [(Square::A1, Square::B3, Mark::Pointed(Pen::Green))]);
    assert_eq!(arrows("n"), [(Square::A1, Square::E1, Mark::Pointed(Pen::Red))]);
}

#[test]
fn the_computer_is_not_asked_to_try_again() {
    let game = REVIEWED.replace("[Variant", "[Computer \"White\"] [Level \"2\"] [Variant");
    Rig::replaying(&game).keys("s").shows("Go through the mistakes").lacks("Try again");
}

#[test]
fn the_sentence_names_what_the_push_did() {
    let mut rig = Rig::replaying("[Variant \"Avalanche\"] [FEN \"3q2k1/p4ppp/8/8/8/6p1/PP6/3R3K w - -\"] Rxd8/g2");
    rig.keys("r").think().keys("n").says("The push was wrong. After 1. Rxd8/g2, White's own king is attacked");
}

#[test]
fn each_player_gets_a_summary_and_tries_their_own_mistakes_again() {
    let mut rig = Rig::replaying(REVIEWED);
    assert_snapshot!("summary", rig.keys("s").screen());
    assert_snapshot!("try_again", rig.keys("w").screen());
    rig.keys(":a1(1)-b3⏎").shows("The squares are right").watch().shows("▸♕a1×e1+").keys("⏎");
    rig.keys(":a1-c2⏎")
        .think()
        .shows("Solved! The engine's choice was")
        .keys("⏎")
        .shows("Solved: 1 of 1")
        .shows("replay");
    assert!(!rig.folder.path().join("saves").exists());
}

#[test]
fn another_programs_evaluations_get_no_summary_that_would_call_the_game_clean() {
    Rig::replaying("1. e4 {[%eval 0.3]} f5?? {[%eval 3]} 2. exf5 {[%eval 3]}").keys("m").lacks("Summary");
}

#[test]
fn the_reason_is_worded_in_the_readers_language_and_the_english_is_not_shown() {
    let mut rig = Rig::speaking(Language::Russian, |folder| file_with(folder, REVIEWED));
    rig.keys("n").says("князь чёрных на a1 выходит из плена").lacks("captive");
}

#[test]
fn a_comment_is_edited_apart_from_the_reviews_words() {
    let mut rig = Rig::replaying(REVIEWED);
    rig.keys("nmt").lacks("at fault").keys("Oops⏎").shows("Oops").says("queen on a1 is free");
    assert!(rig.turns().contains("[%endreview] Oops}"), "{}", rig.turns());
}

#[test]
fn a_review_from_before_the_marks_opens_as_it_was_saved() {
    let old = include_str!("../../../tests/data/format-1/reviewed.pgn");
    let mut rig = Rig::replaying(old);
    rig.keys("n").shows("▸Qd6/b3?").says("The push was at fault.");
    assert_eq!(to_pgn(&rig.board().game), old);
}

#[test]
fn a_reason_that_is_not_written_so_today_is_shown_as_it_is_stored() {
    let stored = REVIEWED
        .replace("captive queen a1 allowed", "stone queen a1 left")
        .replace("After 1. a1(1)-b3, Black's", "The");
    Rig::replaying(&stored).keys("n").says("The number of stones was wrong. The captive queen on a1 is free.");
}

#[test]
fn words_that_are_typed_among_a_reviews_are_shown_and_outlive_it() {
    let mut rig = Rig::replaying(&REVIEWED.replace("Better was", "Ann saw it at once! Better was"));
    rig.keys("n").says("queen on a1 is free").says("Ann saw it at once!");
    rig.keys("mr").think().keys("⎋");
    assert!(rig.turns().contains("Ann saw it at once! [%review]"), "{}", rig.turns());
    assert_eq!(rig.turns().matches("was at fault").count(), 1);
}
