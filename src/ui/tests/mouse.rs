use crossterm::event::{
    MouseButton::{Left, Right},
    MouseEventKind::{Down, Drag, ScrollDown, Up},
};

use super::*;
use crate::rules::Square::*;

impl Rig {
    pub fn click(&mut self, square: Square) -> &mut Self {
        self.drag(square, square)
    }

    pub fn drag(&mut self, from: Square, to: Square) -> &mut Self {
        let from = self.place_of(from);
        let to = self.place_of(to);
        self.mouse(Down(Left), from).mouse(Drag(Left), to).mouse(Up(Left), to)
    }

    pub fn click_text(&mut self, text: &str) -> &mut Self {
        let place = self.place_of_text(text);
        self.mouse(Down(Left), place).mouse(Up(Left), place)
    }
}

#[test]
fn clicks_and_drags_move_and_push_at_every_size_and_either_way_up() {
    for (width, height) in [(80, 24), (100, 32), (133, 41), (240, 70)] {
        for flip in ["", "f⏎"] {
            let mut rig = Rig::playing(Variant::Avalanche).sized(width, height);
            rig.keys(flip).click(D2).click(E2).click(E4).drag(E7, E5).click(A2).drag(G1, F3).drag(H7, H6);
            rig.click(B8).click(C6).click(E7).shows("Now push").drag(B2, C3).shows("one square").click(A4);
            assert_eq!(rig.turns(), "1. e4 e5/a3 2. Nf3/h6 Nc6/a4 *", "{width}×{height} {flip}");
        }
    }
}

#[test]
fn the_wheel_and_the_panel_choose_the_stones() {
    let mut rig = Rig::from_fen(Variant::Russian, "4k3/8/8/8/8/8/3(PBQ)4/4K3 w - -");
    let tower = rig.place_of(D2);
    rig.click(D2).mouse(ScrollDown, tower).shows("carrying 2 of 3").click_text("♕  queen").drag(D2, D5);
    assert_eq!(rig.turns(), "1. d2(1)-d5 *");
}

#[test]
fn lists_dialogs_and_turns_can_be_clicked_but_not_what_a_dialog_covers() {
    let mut rig = Rig::start_menu();
    rig.click_text("The orthodox game").click_text("Start the game").play("e4 e5 Nf3").click_text("e5");
    assert_eq!(rig.board().position().to_string(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    rig.click_text("m menu").drag(D2, D4).click_text("Resign").click_text("White resigns");
    assert_eq!(rig.turns(), "1. e4 e5 2. Nf3 0-1");
}

#[test]
fn two_clicks_climb_an_own_man_and_the_man_in_hand_or_the_right_button_puts_back() {
    let mut rig = Rig::playing(Variant::Russian);
    let anywhere = rig.place_of(E4);
    rig.click(C1).click(C1).shows("pick a man").click(C1).mouse(Down(Right), anywhere).shows("pick a man");
    assert_eq!(rig.click(C1).click(D2).click(C8).drag(D7, D5).turns(), "1. c1-d2 d7-d5 *");
}
