use insta::assert_snapshot;

use super::*;
use crate::{
    engine::{Judgement, Review},
    game::{Evaluation, Glyph, NodeId},
    rules::Color,
    ui::parts::{
        input::Input,
        job::{Answer, Task},
        request::News,
    },
};

const BACK_RANK: &str = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -\"] 1. Rc7 Rd1+";

fn against(side: Color, start: Position) -> Rig {
    Rig::seated(Lineup { computer: Some(side), ..Lineup::default() }, start)
}

impl Rig {
    /// Waits until the engine has nothing left to do.
    fn think(&mut self) -> &mut Self {
        while self.app.stage.task().is_some() {
            self.host.wait(None);
            self.host.serve(&mut self.app);
        }
        self
    }

    /// With no host to serve it, so that the test can give the judgements.
    fn start_review(&mut self) {
        self.keys("m").app.stage.take(Input::Key(crate::ui::commands::Key::Char('e')), &Drawn::default());
    }

    /// Ends the review with these leads for White, and no mistake.
    fn judge(&mut self, leads: &[f32]) {
        let nodes = [NodeId::ROOT].into_iter().chain(self.table().tree().main_line());
        let judge = |(node, &lead)| Judgement {
            node,
            evaluation: Evaluation::Lead(lead),
            mistake: None,
            better_promotion: None,
        };
        let judgements = nodes.zip(leads).map(judge).collect();
        self.app.stage.hear(News::Engine(Answer::Review(Review { judgements })));
    }

    fn turns_played(&self) -> usize {
        self.table().tree().ancestry(self.table().at()).count() - 1
    }
}

#[test]
fn a_takeback_goes_to_the_persons_last_turn_and_a_rematch_swaps_sides() {
    let mut rig = against(Color::Black, Position::start(Variant::Russian));
    assert_eq!(rig.play("e2-e4").think().play("e1-e2").think().turns_played(), 4);
    assert_eq!(rig.keys("u").turns_played(), 2);
    assert_eq!(rig.keys("U").turns_played(), 4);
    assert_eq!(rig.keys("uu").play("e2-e4").turns_played(), 2);
    rig.keys("⇲mry").shows("Cairn level 2 wins");
    assert_eq!(rig.keys("ma").think().turns_played(), 1);
    assert_eq!(rig.table().near, Color::Black);
}

#[test]
fn each_side_chooses_its_own_pawns_promotion() {
    let fen = "7k/8/8/8/8/8/p7/2K5 w - -";
    let mut rig = against(Color::Black, position(Variant::Avalanche, fen));
    assert_eq!(rig.keys(":Kc2/a1=Q⏎y").think().turns(), "1. Kc2/a1=N 0-1");

    let mut rig = against(Color::White, position(Variant::Avalanche, "7k/8/8/8/8/8/p6K/8 w - -"));
    rig.think().shows("Black, choose").keys("⎋⎋⏎").shows("Black, choose").keys("r");
    assert!(rig.turns().contains("/a1=R"), "{}", rig.turns());
}

#[test]
fn a_hint_marks_both_parts_or_the_stones_and_is_only_advice() {
    let mut rig = Rig::from_fen(Variant::Avalanche, "6k1/p4ppp/8/8/8/8/8/K2R4 w - -");
    assert_snapshot!("hint", rig.keys("mh").think().screen());
    assert_eq!(rig.keys("⎋").table().hint(), None);
    assert_eq!(rig.turns(), "*");

    let mut rig = Rig::from_fen(Variant::Russian, "6k1/8/6K1/8/8/8/8/(rR)7 w - -");
    rig.keys("mh").think().shows("carry 2 of 2, a1 → a8");
}

#[test]
fn a_review_marks_mistakes_and_saves_only_a_copy() {
    let mut rig = Rig::replaying(BACK_RANK);
    rig.keys("me").think().shows("Turns marked ? or ??: 1").keys("n").shows("Rc7??").shows("Better was");
    assert_eq!((rig.table().tree().alternatives(rig.table().at()).len(), rig.saves().len()), (2, 0));
    rig.keys("ms").shows("A copy is now among the saved games");
    assert_eq!(rig.saves(), [to_pgn(&rig.table().game)]);
    assert_eq!(fs::read_to_string(rig.folder.path().join("games.pgn")).unwrap(), BACK_RANK);
}

#[test]
fn a_review_shows_its_progress_and_then_its_graph() {
    let mut rig = Rig::replaying(BACK_RANK);
    rig.start_review();
    rig.app.stage.hear(News::Engine(Answer::Progress(0.25)));
    assert_snapshot!("review_progress", rig.screen());
    rig.judge(&[0.0, 4.0, -6.0]);
    assert_snapshot!("review_graph", rig.keys("→").screen());
}

#[test]
fn escape_stops_a_review() {
    let mut rig = Rig::replaying(&"Nf3 Nf6 Ng1 Ng8 ".repeat(500));
    assert!(matches!(rig.keys("me").app.stage.task(), Some(Task::Review(_))));
    assert_eq!(rig.keys("⎋").app.stage.task(), None);
}

#[test]
fn a_review_with_no_clear_mistake_points_to_the_largest_slip() {
    let mut rig = Rig::replaying("1. e4 e5 2. d4");
    rig.start_review();
    rig.judge(&[0.0, -0.3, 0.6, 0.7]);
    rig.shows("No single turn").keys("n").shows("▸e5");
}

#[test]
fn a_review_blames_the_loser_of_the_sample_game() {
    let mut rig = Rig::replaying(include_str!("../../../docs/games/avalanche.pgn"));
    rig.keys("me").think().keys("N");
    assert_eq!(rig.table().position().mover(), Color::Black, "{}", rig.turns());
    assert!(rig.table().tree().notes(rig.table().at()).glyphs.contains(&Glyph::BLUNDER));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_behind() {
    for (fen, reply) in
        [("k7/q7/8/8/8/8/8/7K b - -", "declines the draw"), ("k7/8/8/8/8/8/7Q/7K b - -", "by agreement")]
    {
        against(Color::Black, position(Variant::Chess, fen)).think().keys("md").think().shows(reply);
    }
}

#[test]
fn the_computer_judges_a_draw_before_it_has_played_a_turn() {
    against(Color::Black, position(Variant::Chess, "k7/8/8/8/8/8/7Q/7K w - -"))
        .keys("md")
        .think()
        .shows("by agreement");
}

#[test]
fn a_saved_review_brings_its_graph_back() {
    let mut rig = Rig::replaying(BACK_RANK);
    rig.keys("me").think().keys("ms");
    Rig::replaying(&rig.saves()[0]).keys("→").shows("Chances: White 0%").keys("m").shows("Review the game");
}

#[test]
fn a_hint_during_a_push_is_the_best_push_after_the_move_that_was_made() {
    let mut rig = Rig::from_fen(Variant::Avalanche, "6k1/p4ppp/8/8/8/3p4/8/1R2K3 w - -");
    rig.keys("mh").think().play("Rb2").shows("now push").keys("mh").think().shows("Hint: push ");
    let hinted = rig.table().hint().unwrap().turn.unwrap();
    assert_eq!(hinted.mv.to, Square::B2);
    assert!(!rig.table().position().after(hinted).is_forfeit());
}

#[test]
fn taking_back_the_computers_mate_goes_to_the_persons_turn() {
    let mut rig = Rig::replaying("[Computer \"Black\"] [Level \"2\"] 1. f3 e5 2. g4 Qh4#");
    assert_eq!(rig.keys("⇲mp").shows("goes on from here").turns_played(), 2);
    assert_eq!((rig.app.stage.task(), rig.table().game.outcome()), (None, None));
}
