//! The practice opponent, and hints.

use insta::assert_snapshot;

use super::*;
use crate::{engine::Level, game::TimeControl, rules::Color};

fn against(side: Color, start: Position) -> Rig {
    Rig::seated(GameOptions { computer: Some(side), ..GameOptions::default() }, start)
}

impl Rig {
    /// Waits for the engine, and lets the time pass in which the computer shows its turn.
    fn answered(&mut self) -> &mut Self {
        self.think().watch().think()
    }

    fn turns_played(&self) -> usize {
        self.board().tree().ancestry(self.board().at()).count() - 1
    }
}

#[test]
fn a_takeback_goes_to_the_persons_last_turn_and_a_rematch_swaps_sides() {
    let mut rig = against(Color::Black, Position::start(Variant::Russian));
    assert_eq!(rig.play("e2-e4").answered().play("e1-e2").answered().turns_played(), 4);
    assert_eq!(rig.keys("u").turns_played(), 2);
    assert_eq!(rig.keys("y").turns_played(), 4);
    assert_eq!(rig.keys("uu").play("e2-e4").answered().turns_played(), 2);
    rig.keys("⇲mry").shows("Cairn level 2 wins");
    assert_eq!(rig.keys("ma").answered().turns_played(), 1);
    assert_eq!(rig.board().near, Color::Black);
}

#[test]
fn each_side_chooses_its_own_pawns_promotion() {
    let fen = "7k/8/8/8/8/8/p7/2K5 w - -";
    let mut rig = against(Color::Black, position(Variant::Avalanche, fen));
    assert_eq!(rig.keys(":Kc2/a1=Q⏎y").answered().turns(), "1. Kc2/a1=N 0-1");

    let mut rig = against(Color::White, position(Variant::Avalanche, "7k/8/8/8/8/8/p6K/8 w - -"));
    rig.answered().shows("Black, choose").keys("⎋⎋⏎").shows("Black, choose").keys("r");
    assert!(rig.turns().contains("/a1=R"), "{}", rig.turns());
}

#[test]
fn a_hint_names_the_man_and_then_the_whole_turn_and_is_only_advice() {
    let mut rig = Rig::from_fen(Variant::Avalanche, "6k1/p4ppp/8/8/8/8/8/K2R4 w - -");
    rig.keys("mi").answered().shows("look at the rook on d1").lacks("d8");
    assert_snapshot!("hint", rig.keys("i").screen());
    assert_eq!(rig.keys("⎋").board().hint(), None);
    assert_eq!(rig.turns(), "*");

    let mut rig = Rig::from_fen(Variant::Russian, "6k1/8/6K1/8/8/8/8/(rR)7 w - -");
    rig.keys("ii").answered().shows("carry both, a1 → a8. It is mate.");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_behind() {
    for (fen, reply) in
        [("k7/q7/8/8/8/8/8/7K b - -", "declines the draw"), ("k7/8/8/8/8/8/7Q/7K b - -", "by agreement")]
    {
        against(Color::Black, position(Variant::Chess, fen)).answered().keys("md").answered().shows(reply);
    }
}

#[test]
fn the_computer_judges_a_draw_before_it_has_played_a_turn() {
    against(Color::Black, position(Variant::Chess, "k7/8/8/8/8/8/7Q/7K w - -"))
        .keys("md")
        .answered()
        .shows("by agreement");
}

#[test]
fn a_hint_during_a_push_is_the_best_push_after_the_move_that_was_made() {
    let mut rig = Rig::from_fen(Variant::Avalanche, "6k1/p4ppp/8/8/8/3p4/8/1R2K3 w - -");
    rig.keys("mi").answered().play("Rb2").shows("now push").keys("ii").answered().shows("Hint: push ");
    let hinted = rig.board().hint().unwrap().turn().unwrap();
    assert_eq!(hinted.mv.to, Square::B2);
    assert!(!rig.board().position().after(hinted).is_forfeit());
}

#[test]
fn taking_back_the_computers_mate_goes_to_the_persons_turn() {
    let mut rig = Rig::replaying("[Computer \"Black\"] [Level \"2\"] 1. f3 e5 2. g4 Qh4#");
    assert_eq!(rig.keys("⇲mp").shows("goes on from here").turns_played(), 2);
    assert_eq!((rig.has_job(), rig.board().game.outcome()), (false, None));
}

#[test]
fn one_key_takes_a_slip_back_even_when_the_computer_has_mated_and_the_prompt_is_closed_by_then() {
    let options =
        GameOptions { computer: Some(Color::Black), level: Level::from_text("4.7"), ..GameOptions::default() };
    let mut rig = Rig::seated(options, position(Variant::Chess, "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -"));
    rig.keys("m").lacks("Take a turn back").keys("⎋:h3⏎").answered().keys("⎋mu").shows("y redo");
    rig.keys(":Rc7⏎").answered().shows("by checkmate").shows("r review").keys("u").shows("pick a man");
    assert_eq!(rig.board().position().board().top(Square::C7), None);
}

#[test]
fn a_reply_comes_as_a_move_and_then_a_push_and_its_pace_costs_no_time() {
    let options =
        GameOptions { computer: Some(Color::Black), clock: TimeControl::from_typed("1+0"), ..GameOptions::default() };
    let mut rig = Rig::seated(options, Position::start(Variant::Avalanche));
    assert_eq!(rig.play("e4").think().board().phase().made(), None);
    assert!(rig.wait(0.9).board().phase().made().is_some());
    assert_eq!(rig.turns_played(), 1);
    assert_eq!(rig.keys("u").wait(5.0).turns_played(), 0, "keys work meanwhile");
    assert_eq!(rig.play("d4").think().wait(0.9).wait(0.6).turns_played(), 2);
    assert!(rig.turns().contains("{[%clk 0:01:00]} *"), "{}", rig.turns());
}

#[test]
fn the_level_follows_someone_who_has_never_chosen_one_in_each_game_apart() {
    let mut rig = Rig::at(Route::ComputerGameForm(Variant::Russian));
    rig.shows("follows you, now 1").keys("⏎").shows("Cairn level 1").play("e2-e4").answered();
    rig.keys("mry").shows("The next game is at level 0.").keys("ma").shows("Cairn level 0");
    let settings = rig.file("config.toml");
    assert!(
        settings.contains("auto_level_russian = [0, -10]") && settings.contains("auto_level_chess = [1, 0]"),
        "{settings}"
    );
}

#[test]
fn a_level_that_was_asked_for_stays() {
    let mut rig = against(Color::Black, Position::start(Variant::Chess));
    rig.play("e4").answered().keys("mry").lacks("The next game").keys("ma").shows("Cairn level 2");
}
