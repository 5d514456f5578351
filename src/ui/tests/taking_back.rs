//! A turn that is taken back is gone from the game, and stays in its file.

use proptest::prelude::*;

use super::*;
use crate::{
    record::{Reader, turn_text},
    rules::testing::{any_position, seeded},
};

#[test]
fn turns_that_are_taken_back_stay_gone_when_the_game_is_resumed_and_can_still_be_restored() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5 Qh5 Ke7").keys("uu").lacks("Qh5").lacks("h5").lacks("LOOKING BACK");
    assert!(rig.saves()[0].ends_with("1. e4 e5 (1... e5 2. Qh5 Ke7) *\n"));
    rig.keys("mo⏎").shows("Ann (White): pick a man").lacks("h5").lacks("(…)");
    assert_eq!(rig.keys("y").turns(), "1. e4 e5 2. Qh5 (2. Qh5 Ke7) *");
    assert_eq!(rig.play("Nc6").keys("y").turns(), "1. e4 e5 2. Qh5 Nc6 (2... Ke7) *");
}

#[test]
fn a_game_that_is_taken_back_to_its_start_keeps_the_turns_in_a_comment() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").keys("uu");
    assert!(rig.saves()[0].ends_with("{(1. e4 e5)} *\n"));
    assert_eq!(rig.play("d4").turns(), "1. d4 (1. e4 e5) *");
}

#[test]
fn looking_back_changes_nothing() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").keys("[[").shows("LOOKING BACK").keys("]]").lacks("LOOKING BACK").keys("хъ");
    assert_eq!(rig.turns(), "1. e4 e5 *");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_board_and_the_save_agree_with_a_stack_of_turns(
        start in any_position(), steps in prop::collection::vec((0..4_u8, any::<prop::sample::Index>()), 1..16),
    ) {
        let mut rig = Rig::seated(Rig::named(), start);
let mut line = vec![start];
let mut taken_back = Vec::new();
        for (step, choice) in steps {
            let position = line[line.len() - 1];
            let mut turns = position.turns();
            // These would end the game, or ask a question.
            turns.retain(|&turn| position.after(turn).decision().is_none() && turn.push.is_none_or(|it| !it.promotes()));
            if turns.is_empty() || rig.board().game.outcome().is_some() {
                break;
            }
            match step {
                0 => {
                    rig.keys("u");
                    taken_back.extend(line.drain(1.max(line.len() - 1)..));
                }
                1 if !taken_back.is_empty() => {
                    rig.keys("y");
                    line.extend(taken_back.pop());
                }
                _ => {
                    let turn = *choice.get(&turns);
                    rig.play(&turn_text(&position, turn));
                    line.push(position.after(turn));
                    taken_back.clear();
                }
            }
            prop_assert_eq!(rig.board().position(), &line[line.len() - 1]);
            for save in rig.saves() {
                let saved = Reader::new(&save, None).next().unwrap().game;
                let positions: Vec<_> = saved.tree().main_line().map(|node| *saved.tree().position(node)).collect();
                prop_assert_eq!(&positions[..], &line[1..], "{}", save);
            }
        }
    }
}
