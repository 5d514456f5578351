//! Files of exercises, as teachers and their programs write them.

use super::*;

const OPEN_FILE: &str = r#"[Variant "Standard"] [FEN "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -"]"#;
const BACK_RANK: &str = r#"[Variant "Standard"] [FEN "6k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -"]"#;

#[test]
fn a_variation_solves_only_if_the_engine_agrees() {
    let mut rig = Rig::solving(
        r#"[Variant "Standard"] [FEN "2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - -"]
        1. Rd8+ (1. Rd7 {Too slow.}) (1. Rc1 Rxc1+ {The rook is gone.}) Rxd8 2. Rxd8# *
        [Variant "Standard"] [FEN "7k/8/8/8/8/8/R7/KR6 w - -"] 1. Ra7 (1. Rb7 {As fast.}) Kg8 2. Rb8# *
        [Variant "Standard"] 1. e4 (1. d4 {As good.}) (1. g4 {Loose.}) *"#,
    );
    rig.answer("Rd7").think().shows("Too slow.").lacks("Solved!");
    rig.answer("Rc1").think().shows("Not that move.").watch().shows("The rook is gone.");
    assert!(!rig.has_solved());
    rig.keys("n⏎").answer("Rb7").think().shows("As fast.").shows("Solved!");
    rig.keys("n⏎").answer("g4").think().shows("Loose.").lacks("Solved!").answer("d4").think().shows("Solved!");
}

#[test]
fn the_solver_is_the_winner_or_else_the_side_at_the_foot_of_the_board() {
    for (rest, answer) in [
        ("1. Rc7 Rd1# 0-1", "Rd1"),
        (r#"[Orientation "white"] 1. Rc7 Rd1# *"#, "Rd1"),
        (r#"[Orientation "black"] 1. h3 h6 *"#, "h6"),
        (r#"[Orientation "white"] 1. h3 h6 *"#, "h3"),
    ] {
        assert!(Rig::solving(&format!("{OPEN_FILE} {rest}")).answer(answer).watch().has_solved(), "{rest}");
    }
}

#[test]
fn mate_on_the_board_always_solves() {
    for turns in ["1. h3 *", "1. h3 (1. Rc8#?) *"] {
        assert!(Rig::solving(&format!("{BACK_RANK} {turns}")).answer("Rc8").shows("Solved!").has_solved());
    }
}

#[test]
fn a_win_is_promised_only_once_it_is_proved() {
    let mut trap = Rig::solving(r#"[Variant "Standard"] 1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0"#);
    trap.lacks("mate in").think().shows("Find White's best turn.").keys("ii").lacks("mate");
    trap.answer("d4").think().shows("That is no mistake");
    Rig::solving(&format!("{BACK_RANK} 1. Rc8# *")).think().shows("White to play, and mate in 1.");
}

#[test]
fn text_and_a_finished_position_are_shown_and_are_no_exercises() {
    let mut rig = Rig::solving(&format!(
        r#"[Event "Welcome"] {{Read this first.}} *
        [Variant "Standard"] [FEN "2R3k1/5ppp/8/8/8/8/5PPP/6K1 b - -"] {{This is mate.}} * {BACK_RANK} 1. Rc8# *"#
    ));
    rig.think().shows("Read this first.").lacks("best turn").keys("⏎").shows("This is mate.").lacks("Solved");
    assert!(!rig.keys("⏎").has_solved());
    rig.answer("Rc8").keys("g⏎").shows("Solved: 1 of 1");
}

#[test]
fn chapters_are_told_apart() {
    let chapter = |tags| format!("{tags} {BACK_RANK} {{[%tqu \"En\",\"?\",\"\",\"\",\"c1c8\",\"\",10]}} 1. Rc8# *\n");
    let tags = [
        r#"[Event "A long course for the winter: Ladder"]"#,
        r#"[Event "A long course for the winter: Pins"]"#,
        r#"[Event "Something else"] [ChapterName "Forks"]"#,
    ];
    Rig::solving(&tags.map(chapter).concat())
        .lacks("c1c8")
        .keys("g⏎")
        .shows("1. Ladder")
        .shows("2. Pins")
        .shows("3. Forks");
}

#[test]
fn the_answers_move_with_another_push_solves_if_it_is_as_good() {
    let mut rig = Rig::solving(r#"[Variant "Avalanche"] [FEN "6k1/pp3ppp/8/3q4/8/8/PP3PPP/3R2K1 w - -"] 1. Rxd5/a6 *"#);
    rig.answer("Rxd5/b6").think().watch().shows("Solved!");
}

#[test]
fn a_harmless_turn_in_a_won_position_is_safe_but_no_answer() {
    let mut rig = Rig::solving(r#"[Variant "Standard"] [FEN "6k1/5pp1/7p/r7/8/8/3Q1PPP/6K1 w - -"] *"#);
    rig.think()
        .answer("h3")
        .think()
        .shows("That is safe, but there is better.")
        .answer("Qxa5")
        .think()
        .watch()
        .shows("Solved!");
}
