//! Cairn's own puzzles, and a teacher's.

use std::collections::HashSet;

use insta::assert_snapshot;

use super::*;
use crate::{
    game::{NodeId, Tag, solvers_start},
    language::say,
    record::turn_text,
    rules::Board,
    store::{ExerciseKey, Progress, puzzles},
};

const TEACHERS: &str = r#"[Event "Two ways"] [Variant "Avalanche"] [FEN "6k1/pp3ppp/8/8/8/8/8/K2R4 w - -"]
    {Mind the push.} 1. Rd8/a6# {Well done.} *
    [Event "The ladder"] [Variant "Standard"] [FEN "7k/8/8/8/8/8/R7/KR6 w - -"] 1. Ra7 Kg8 2. Rb8# *
    [Event "Develop"] [Variant "Standard"] 1. e4 (1. f3? {That weakens the king.} e5) *
    [Event "Punish it"] [Variant "Standard"] [FEN "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"]
    {Be quick.} 2. g4?? Qh4# *"#;

impl Rig {
    pub fn solving(text: &str) -> Self {
        Self::open(FULL_LOOK, |folder| file_for(OpenedFor::Solve, folder, text))
    }

    pub fn has_solved(&self) -> bool {
        self.folder.path().join("saves/solved.txt").exists()
    }

    /// Types a turn, and agrees to any risk in it.
    pub fn answer(&mut self, turn: &str) -> &mut Self {
        self.paste(turn).keys("⏎");
        if self.screen().contains(&self.draw().1.translator.say(&say!("answer-push"))) { self.keys("y") } else { self }
    }
}

#[test]
fn the_bundled_puzzles_start_with_few_men_and_keep_changing_their_motif() {
    for variant in [Variant::Avalanche, Variant::AvalancheOriginal, Variant::Russian, Variant::Tavreli] {
        let puzzles = puzzles(Some(variant));
        let motifs: Vec<_> = puzzles.iter().map(|puzzle| puzzle.tags.get(Tag::Motif).unwrap()).collect();
        assert!(puzzles.len() >= 100 && HashSet::<&&str>::from_iter(&motifs).len() >= 7, "{variant}");
        assert!(motifs.chunk_by(|one, next| one == next).all(|run| run.len() <= 3), "{variant}");

        let men = |board: &Board| board.occupied().len() as usize + board.buried().count();
        assert!(men(puzzles[0].start().board()) <= 12, "{variant}");
    }
}

#[test]
fn every_bundled_puzzle_is_played_to_its_end() {
    let mut rig = Rig::at(Route::Puzzles(None));
    let all = puzzles(None);
    for puzzle in &all {
        for turn in puzzle
            .tree()
            .turns_from(solvers_start(puzzle))
            .into_iter()
            .skip(usize::from(solvers_start(puzzle) != NodeId::ROOT))
            .step_by(2)
        {
            let text = turn_text(rig.board().position(), turn);
            rig.answer(&text).watch();
        }
        rig.shows("Solved!").keys("⏎");
    }
    rig.shows(&format!("Solved: {0} of {0}", all.len()));
}

#[test]
fn a_motif_is_named_only_once_the_puzzle_is_solved_or_the_list_is_narrowed_to_it() {
    let mut rig = Rig::at(Route::Puzzles(Some(Variant::Avalanche)));
    rig.keys("n⏎").lacks("forfeit").keys("g⏎").lacks("forfeit").keys("⎋s").watch().shows("The forced forfeit");
    rig.keys("g⏎t↓↓⏎").shows("2. The forced forfeit").lacks("Puzzle: Avalanche");
}

#[test]
fn the_answer_is_hidden_and_a_wrong_turn_is_refuted_on_the_board() {
    let mut rig = Rig::solving(TEACHERS);
    assert_snapshot!("puzzle", rig.think().screen());
    assert!(!rig.keys("⇲y:copy pgn⏎").screen().contains("Rd8"));
    assert_snapshot!("puzzle_refuted", rig.keys("⎋").answer("Rd8/g6").think().watch().screen());
    rig.keys("⏎i").shows("look at the rook on d1").answer("Rd8/a6").shows("Solved!").shows("Well done.");
}

#[test]
fn a_hint_that_gives_the_turn_away_counts_as_showing_it() {
    let mut rig = Rig::solving(TEACHERS);
    rig.keys("ii").shows("move d1 → d8. Then push a7 → a6. It is mate.");
    assert!(!rig.answer("Rd8/a6").shows("That was the answer.").has_solved());
}

#[test]
fn any_turn_that_wins_as_fast_is_accepted_and_a_slower_one_is_not() {
    let mut rig = Rig::solving(TEACHERS);
    rig.answer("Rd8/b6").shows("Solved!").keys("⏎");
    rig.answer("Ra6").think().shows("That wins too, but").watch().keys("⏎");
    rig.answer("Rb7").think().shows("Right. Go on.").watch().answer("Ra8").shows("Solved!");
}

#[test]
fn a_teachers_answer_is_the_answer_and_their_comments_say_why() {
    let mut rig = Rig::solving(TEACHERS);
    rig.keys("n⏎n⏎").answer("f3").shows("That weakens the king.").keys("⏎").shows("▸e5").keys("⏎");
    rig.answer("d4").think().shows("That is no mistake").keys("⏎").answer("e4").shows("Solved!");
    rig.keys("⏎").think().lacks("Black to play").shows("Be quick.").answer("Qh4").shows("Solved!");
}

#[test]
fn progress_is_remembered_but_not_for_an_answer_that_was_shown() {
    let mut rig = Rig::solving(TEACHERS);
    rig.answer("Rd8/a6").keys("⏎s").watch().keys("s").shows("That was the answer.");
    let route = file_for(OpenedFor::Solve, &rig.folder, TEACHERS);
    let mut rig = Rig::start(rig.folder, Palette::Full, |_| {}, GameOptions::default(), route);
    assert_snapshot!("puzzle_list", rig.shows("2 of 4").keys("g⏎").screen());
}

/// The progress of any release must be read. This file was written by the program, and is never to be edited.
#[test]
fn the_first_progress_file_is_read() {
    let first = crate::record::Reader::new(TEACHERS, None).next().unwrap().game;
    assert!(
        Progress(&SaveFolder::at("tests/data/progress-1".as_ref()))
            .solved()
            .unwrap()
            .contains(&ExerciseKey::of(&first))
    );
}

#[test]
fn an_exercise_that_is_at_fault_is_left_out_and_named() {
    Rig::solving("1. e4 e5 2. Ke3 *\n1. d4 *").shows("1 of the exercises cannot be read").shows("1 of 1");
}

#[test]
fn a_slip_in_a_variation_is_noted() {
    Rig::solving("[Variant \"Standard\"] 1. d4 *\n[Variant \"Standard\"] 1. e4 (1. f3? e4) *")
        .shows("Note on exercise 2");
}

#[test]
fn the_example_of_the_manual_works() {
    let example = include_str!("../../../docs/study.md").split("```").find(|block| block.contains("[Event")).unwrap();
    Rig::solving(example)
        .answer("Rd8/g6")
        .shows("Now the king has g7.")
        .answer("Rd8/a6")
        .shows("Well done.")
        .lacks("{");
}
