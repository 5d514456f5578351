//! Choosing a man and a square: by Tab, by Enter and by the mouse.

use super::*;
use crate::rules::Square::*;

const CASTLING: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";

#[test]
fn tab_goes_round_the_men_that_can_move_and_then_round_the_targets() {
    let mut rig = Rig::from_fen(Variant::Chess, "4k3/8/8/8/8/p7/P7/1N5K w - -");
    let mut tab = |keys: &str| rig.keys(keys).board().cursor();
    assert_eq!(["⇥", "⇥", "⇥", "⇤"].map(&mut tab), [H1, B1, H1, B1]);
    assert_eq!(["⏎⇥", "⇥", "⇥", "⇥"].map(&mut tab), [C3, D2, A3, C3]);
    assert_eq!(rig.keys("⏎").turns(), "1. Nc3 *");
}

#[test]
fn choosing_an_own_man_that_is_out_of_reach_picks_that_one_up() {
    let mut rig = Rig::playing(Variant::Russian);
    assert_eq!(rig.keys("⏎←⏎").shows("pawn from d2").keys("↑↑⏎").turns(), "1. d2-d4 *");
    assert_eq!(rig.keys("↑←⏎↓⏎").turns(), "1. d2-d4 d8-d7 *");
}

#[test]
fn a_click_on_an_own_man_picks_it_up_unless_the_man_in_hand_can_climb_it() {
    let mut rig = Rig::playing(Variant::Russian);
    assert_eq!(rig.click(A1).click(H2).click(H4).click(C8).click(D7).turns(), "1. h2-h4 c8-d7 *");
}

#[test]
fn the_king_and_then_the_rook_castles() {
    for variant in [Variant::Chess, Variant::Russian] {
        assert_eq!(Rig::from_fen(variant, CASTLING).click(E1).click(H1).drag(E8, A8).turns(), "1. O-O O-O-O *");
        assert_eq!(Rig::from_fen(variant, CASTLING).keys("↓⏎←←←←⏎").turns(), "1. O-O-O *");
        Rig::from_fen(variant, &CASTLING.replace("KQ", "")).click(E1).click(H1).shows("rook from h1");
    }
}
