//! `review` and `best`.

use crate::run;

/// On one line, so that no test depends on where the lines break.
fn review(game: &str) -> String {
    let (status, out, err) = run(&["review", "-"], game);
    assert_eq!((status, err.as_str()), (0, ""));
    out.replace('\n', " ")
}

/// A review searches every position, so these tests start from the last one that matters.
fn review_from(variant: &str, fen: &str, turns: &str) -> String {
    review(&format!("[Variant \"{variant}\"] [FEN \"{fen}\"] {turns}"))
}

#[test]
fn a_forced_win_let_go_is_a_mistake_and_a_draw_ends_level() {
    let pgn = review_from(
        "Avalanche",
        "r1NRq2r/8/4QB1k/4P2p/p6P/P2B4/1p6/1R2K1Nq w - - 0 20",
        "20. Rxe8 Qxg1+ 21. Ke2 Qg2+ 22. Ke1 Qg1+ 23. Ke2 Qg2+ 24. Ke1 Qg1+ 1/2-1/2",
    );
    assert!(pgn.contains("20. Rxe8?") && pgn.contains("(20. Bg5+") && pgn.contains("which wins by force"), "{pgn}");
    assert!(pgn.trim_end().ends_with("Qg1+ {[%eval 0.00] [%line played 1]} 1/2-1/2"), "{pgn}");
}

#[test]
fn a_mate_in_two_that_starts_with_a_sacrifice_is_not_overlooked() {
    let fen = "2k(rr)4/ppp1pp(pb)p/2n2n2/8/8/2N1(PBP=QQ)N2/P(PB)P2PPP/3(Rpbq)1RK1 w - - 0 10";
    let pgn = review_from("Tavreli", fen, "10. e3(2)-a7");
    assert!(pgn.contains("[%why mated 2]"), "{pgn}");
}

#[test]
fn a_repetition_from_a_won_position_is_a_mistake() {
    let pgn = review_from(
        "Standard",
        "6k1/5ppp/8/8/8/7P/5PP1/1Q4K1 b - -",
        "1... h6 2. Qc1 Kf8 3. Qb1 Kg8 4. Qc1 Kf8 5. Qb1",
    );
    assert!(pgn.contains("5. Qb1??") && pgn.contains("[%why repetition"), "{pgn}");
    assert!(pgn.matches("Better was").count() == 1, "{pgn}");
}

#[test]
fn a_mistake_says_which_part_of_the_turn_was_at_fault() {
    for (variant, fen, turn, blame) in [
        ("Standard", "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -", "Rc7", "The move was at fault."),
        ("Avalanche", "3q2k1/p4ppp/8/8/8/6p1/PP6/3R3K w - -", "Rxd8/g2", "The push was at fault."),
        ("Russian", "6k1/pp3ppp/8/8/8/8/PP3PPP/(qN)3B1K1 w - -", "a1(1)-b3", "The number of stones was at fault."),
    ] {
        let pgn = review_from(variant, fen, turn);
        assert!(pgn.contains(&format!("{turn}??")) && pgn.contains(blame) && pgn.contains("Better was"), "{pgn}");
    }
}

#[test]
fn a_poor_move_is_not_called_right_because_its_push_was_worse() {
    let pgn = review_from("Avalanche", "rnbqkbnr/ppp1pppp/8/3p4/8/2P2P2/PP1PP1PP/RNBQKBNR w KQkq - 0 2", "2. Kf2/e6");
    assert!(pgn.contains("Kf2/e6?") && pgn.contains("The move was at fault."), "{pgn}");
}

#[test]
fn nobody_is_blamed_for_a_draw_that_was_not_there_or_for_a_slow_mate_of_a_lone_king() {
    for (fen, turns) in [
        ("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "1. Nf3 Nf6 2. Ng1 d5"),
        ("7k/8/5K2/8/8/8/8/R7 w - -", "1. Ke5 Kg7 2. Ke4"),
    ] {
        let pgn = review_from("Standard", fen, turns);
        assert!(!pgn.contains("Better was"), "{pgn}");
    }
}

#[test]
fn a_poor_promotion_by_the_pawns_owner_is_told_and_the_real_position_is_valued() {
    let pgn = review_from("Avalanche", "6k1/8/8/8/8/8/p3R1PP/6K1 w - - 0 20", "20. Rd2/a1=N Kg7/h3");
    assert!(pgn.contains("Rd2/a1=N?? {[%eval ") && pgn.contains("does best with Rd2/a1=Q"), "{pgn}");
    assert!(!pgn.contains("a1=N?? {[%eval #"), "{pgn}");
}

#[test]
fn a_review_keeps_the_game_and_what_a_person_wrote_and_can_be_made_again() {
    let game =
        "[Variant \"Standard\"] [FEN \"3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -\"] 1. Rc7! {Bold. [%eval 9] [%csl Rd1]} *";
    let (_, once, _) = run(&["review", "-"], game);
    assert_eq!(run(&["review", "-"], &once).1, once);
    assert_eq!(run(&["check", "-"], &once), run(&["check", "-"], game));
    let pgn = review(game);
    for part in ["{[%eval #-1] Bold. [%csl Rd1]", "marked \"!\"", "The reply is Rd1#.", "1... Rd1#)"] {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
}

#[test]
fn a_persons_variations_are_neither_advice_nor_touched() {
    let own = "(3... g6 {the book move}) (3... a6 {[%eval #1] also loses at once})";
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
    let pgn = review_from("Standard", fen, &format!("3... Nf6 {own} 4. Qxf7# 1-0"));
    assert!(pgn.contains(own) && pgn.contains("[%why mated 1]") && !pgn.contains("Better was a6"), "{pgn}");

    let own = "(3. Nxh4 Be7 4. a3 Bxh4 5. Qg4 Nf6 6. a4 Nxg4)";
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
    let pgn = review_from("Standard", fen, &format!("2... Qh4 3. Nc3 {own}"));
    assert!(
        pgn.contains(own) && pgn.contains("[%why loses queen h4") && pgn.contains("[%why misses queen h4"),
        "{pgn}"
    );
}

#[test]
fn a_second_review_replaces_the_first_but_for_a_line_that_somebody_added_to() {
    let first = "1. e4? {Mine. [%review] [%why other] [%was !] My words. [%endreview]} (1. a4 {[%line better 2]} a5)
        (1. h4 {[%line better 2]} h5 {I like this.}) 1... e5 {[%line played 1]}";
    let pgn = review(&format!("[Variant \"Standard\"] {first}"));
    assert!(pgn.contains("1. e4! {") && pgn.contains("Mine. My words.} (1. h4 h5 {I like this.}) 1... e5"), "{pgn}");
    assert!(!pgn.contains("[%line"), "{pgn}");
}

#[test]
fn a_review_from_before_the_marks_is_kept_as_ordinary_comments() {
    let old = include_str!("../data/format-1/reviewed.pgn");
    assert_eq!(run(&["export", "-"], old).1, old);
    let from_last_mistake = &old[old.find("13. Kc2").unwrap()..];
    let pgn = review_from("Avalanche", "Qn2k2r/7b/pp2p1p1/PqP2p1p/6PN/3KPP1P/8/R4B1R w k - 0 13", from_last_mistake);
    assert!(pgn.matches("The answer is").count() == 1 && pgn.contains("[%why pushes "), "{pgn}");
}

#[test]
fn a_turn_that_its_reply_shows_up_is_marked() {
    let pgn = review_from("Standard", "1k1r4/p2nqppr/1p6/2p1b3/3pPB2/3P1QpN/PPP3P1/2R2RK1 w", "1. Ng5 Qxg5");
    assert!(pgn.contains("Ng5??") && pgn.contains("The reply is Qxg5."), "{pgn}");
}

#[test]
fn an_oversight_that_is_made_again_refers_to_its_first_move() {
    let pgn = review_from("Standard", "6k1/pp6/8/8/7q/5N2/PP6/6K1 w - - 0 3", "3. a3 a6 4. b3 b6 5. a4");
    assert_eq!(pgn.matches("[%why misses queen h4] [%since 3]").count(), 2, "{pgn}");
}

#[test]
fn a_thrown_pawn_ending_is_found() {
    let pgn = review_from("Standard", "8/8/8/1k6/3K4/8/2P5/8 w - - 0 1", "1. Kc3 Kc5");
    assert!(pgn.contains("1. Kc3?"), "{pgn}");
}

#[test]
fn best_counts_a_win_in_moves() {
    let (_, _, err) = run(&["best", "--variant", "chess", "--depth", "4", "--fen", "7k/8/8/8/8/8/R7/1R4K1 w - -"], "");
    assert!(err.contains("score wins in 2 "), "{err}");
}

#[test]
fn best_prints_as_many_turns_as_are_asked_for_and_legal_with_the_best_last() {
    let best = |fen, lines| run(&["best", "--variant", "chess", "--depth", "3", "--fen", fen, "--lines", lines], "");
    let (status, out, _) = best("6k1/8/6K1/8/8/8/8/R7 w - -", "3");
    assert_eq!((status, out.lines().count(), out.lines().last()), (0, 3, Some("Ra8#")));
    assert_eq!(best("7k/8/6K1/8/8/8/8/R7 b - -", "3").1, "Kg8\n");
    assert_eq!(best("7k/8/6K1/8/8/8/8/R7 b - -", "0").0, 2);
}
