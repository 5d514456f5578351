use crossterm::event::KeyEventKind;
use proptest::prelude::*;

use super::*;
use crate::{
    rules::{
        Color, Role, Turn,
        testing::{any_position, seeded},
    },
    ui::{
        commands::{Direction, TurnEntryCommand},
        parts::board::{
            cursor::Cursor,
            turn_entry::{TurnEntry, TurnEntryAction, TurnEntryOutcome, TurnPhase},
        },
    },
};

/// Every turn that `prefix` can be taken on to, by trying all that is offered at each step.
fn enterable(start: &Position, prefix: &[TurnEntryAction], turns: &mut Vec<Turn>) {
    use TurnEntryAction::*;
    let mut entry = TurnEntry::new(Cursor::One(Square::A1));
    let reply = prefix.iter().map(|&action| entry.act(action, start, Color::White)).last().flatten();
    let choose = Command(TurnEntryCommand::Choose);
    let next = Command(TurnEntryCommand::NextStop(Direction::Forward));
    let steps: Vec<Vec<TurnEntryAction>> = match (reply, entry.phase()) {
        (Some(TurnEntryOutcome::Turn(turn)), _) => return turns.push(turn),
        (Some(TurnEntryOutcome::Promotion(mv)), _) => {
            Role::ALL.map(|role| vec![Move(crate::rules::Move { promotion: Some(role), ..mv })]).into()
        }
        (Some(TurnEntryOutcome::Risky(mv, push)), _) => vec![vec![Push(mv, push)]],
        (Some(TurnEntryOutcome::OwnersChoice(mv, push)), _) => {
            push.choices().map(|push| vec![Finish(Turn { mv, push: Some(push) })]).collect()
        }
        (None, TurnPhase::Pushing(mv, _)) => {
            (0..start.after_move(mv).pushes().count()).map(|steps| [vec![next; steps], vec![choose]].concat()).collect()
        }
        _ if prefix.is_empty() => {
            let hands = start
                .board()
                .side(start.mover())
                .into_iter()
                .flat_map(|from| (1..=start.board().height(from)).map(move |stones| (from, stones)));
            hands
                .flat_map(|(from, stones)| {
                    Square::ALL.map(|to| vec![Drag(from), choose, Carry(stones), Drag(to), choose])
                })
                .collect()
        }
        _ => Vec::new(),
    };
    steps.into_iter().for_each(|step| enterable(start, &[prefix, &step].concat(), turns));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_screen_lets_in_exactly_the_legal_turns(start in any_position()) {
        let mut entered = Vec::new();
        enterable(&start, &[], &mut entered);
        let legal = start.turns();
        prop_assert!(entered.iter().all(|turn| legal.contains(turn)), "{}", start);
        prop_assert!(legal.iter().all(|turn| entered.contains(turn)), "{}", start);
    }

    #[test]
    fn no_keys_crash_the_screen_or_leave_a_turn_unsaved(
        start in any_position(), keys in "[←→↑↓⏎⏎⎋⇥⇱⇲a-dfgmnprtuUvwxy1-8:?+ -]{0,120}", width in 80..140_u16, height in 24..50_u16,
    ) {
        let mut rig = Rig::seated(Rig::named(), start).sized(width, height);
        for key in keys.chars() {
            rig.keys(&key.to_string());
        }
        if let Some(board) = rig.app.screen.inspect().0 {
            prop_assert_eq!(rig.saves().contains(&to_pgn(&board.game)), board.game.has_begun());
        }
    }
}

impl Rig {
    /// The far player's line, and the near one's.
    fn scores(&self) -> Vec<String> {
        let words = |line: &str| line.split_whitespace().filter(|&word| word != "◂").collect::<Vec<_>>().join(" ");
        self.screen()
            .lines()
            .filter(|line| line.contains("score"))
            .filter_map(|line| line.rsplit('♔').next())
            .map(words)
            .collect()
    }

    fn targets(&self) -> u32 {
        let TurnPhase::Carrying(hand) = self.board().phase() else { panic!("nothing is in hand") };
        hand.targets(self.board().position()).len()
    }
}

#[test]
fn an_illegal_turn_gets_its_reason_and_changes_nothing() {
    let mut rig = Rig::from_fen(Variant::Russian, "4k3/8/8/8/4(rN)3/8/8/4K3 w - -");
    rig.keys("↑↑⏎1↓←←⏎").shows("That would uncover Black's rook on your king");
    rig.keys("⎋:e4(1)-c3⏎").shows("That would uncover Black's rook on your king");
    assert_eq!((rig.turns().as_str(), rig.saves().len()), ("*", 0));

    let mut rig = Rig::playing(Variant::Avalanche);
    rig.keys(":e4⏎e5⏎").shows("now push one of White's pawns");
    assert_eq!(rig.turns(), "1. e4 *");
    rig.keys("/a3⏎");
    assert_eq!(rig.turns(), "1. e4 e5/a3 *");
}

#[test]
fn the_targets_follow_the_number_of_stones() {
    let mut rig = Rig::from_fen(Variant::Russian, "4k3/8/8/8/4(rN)3/8/8/4K3 w - -");
    assert_eq!(rig.keys("↑↑⏎").targets(), 8);
    assert_eq!(rig.keys("-").targets(), 0);
    assert_eq!(rig.keys("+").targets(), 8);
}

#[test]
fn two_digits_make_one_number_in_a_high_tower() {
    let mut rig = Rig::from_fen(Variant::Russian, screens::HIGHEST_TOWER);
    rig.keys("↑↑←⏎12").shows("carrying 12 of 31").keys("4").shows("carrying 4 of 31").keys("5").shows("carrying 5 of");
}

#[test]
fn escape_takes_half_a_turn_back_and_each_cursor_stays_put() {
    let mut rig = Rig::playing(Variant::Avalanche);
    rig.keys("←⏎↑↑⏎⏎↓↓⏎").shows("now push one of White's pawns").keys("⎋");
    assert_eq!((rig.board().phase(), rig.board().cursor()), (TurnPhase::Idle, Square::E7));
    rig.keys("⏎↓⏎→⏎");
    assert_eq!((rig.turns().as_str(), rig.board().cursor()), ("1. d4 e6/f3 *", Square::D4));
}

#[test]
fn a_typed_turn_asks_before_a_forfeit_and_lets_the_owner_choose() {
    let mut rig = Rig::from_fen(Variant::Avalanche, "4k3/8/8/8/8/8/p7/4K2R w - - 0 9");
    rig.keys(":Rh2/a1=N⏎").shows("This push can lose").keys("⏎");
    assert_eq!(rig.turns(), "*");
    rig.keys("a1⏎y").shows("Boris, choose").keys("q").shows("0-1  Boris wins by forfeit");
    assert_eq!(rig.turns(), "9. Rh2/a1=Q 0-1");
}

#[test]
fn a_paste_plays_its_turns_and_keeps_what_it_cannot_play() {
    let mut rig = Rig::playing(Variant::Avalanche);
    rig.keys(":").send(&Event::Paste("1. e4 {quit} e5/a3\r2. Ke3/a6 d5/b3".to_owned())).keys("⏎");
    assert_eq!(rig.turns(), "1. e4 e5/a3 *");
    rig.shows("Ke3/a6: No king of White's can go to e3").shows(": 2. Ke3/a6 d5/b3");
}

#[test]
fn a_long_takeback_asks_first_and_loses_nothing() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5 Nf3").keys("u").play("d4").keys("⇱:c4⏎").shows("The 3 turns").keys("y⎋");
    assert_eq!(rig.turns(), "1. c4 (1. e4 e5 2. d4 (2. Nf3)) *");
    rig.keys("v").shows("Variation").keys("mv");
    assert_eq!(rig.turns(), "1. e4 (1. c4) 1... e5 2. d4 (2. Nf3) *");
    rig.keys("⇲vmxymtBold}⏎");
    assert_eq!(rig.turns(), "1. e4 (1. c4) 1... e5 {Bold&#125;} 2. d4 *");
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);
}

#[test]
fn an_evening_keeps_the_score_and_a_file_for_each_game() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4").keys("mry").shows("1-0  Ann wins: Boris resigned").keys("ma").shows("Boris (White)").lacks("saved");
    assert_eq!(rig.scores(), ["Ann score 1", "Boris score 0"]);
    rig.play("Nf3 Nf6 Ng1 Ng8").keys("m").lacks("Claim").lacks("Rematch").keys("⎋:claim⏎").shows("A claim needs");
    rig.play("Nf3 Nf6 Ng1 Ng8").shows("claim a draw by repetition").keys("mc").shows("Draw by repetition");
    rig.keys("ma").play("d4").keys("md").shows("Boris offers a draw. Ann,").keys("y").shows("Draw by agreement");
    assert_eq!((rig.scores(), rig.saves().len()), (vec!["Boris score 1".to_owned(), "Ann score 2".to_owned()], 3));
}

#[test]
fn the_board_faces_the_mover_only_when_asked() {
    let mut rig = Rig::playing(Variant::Chess);
    let near_corner = rig.place_of(Square::A1);
    assert_eq!(rig.play("e4").place_of(Square::A1), near_corner);
    assert_eq!(rig.keys("mb").place_of(Square::H8), near_corner);
    assert_eq!(rig.keys("↑").board().cursor(), Square::E6);
}

#[test]
fn a_replay_follows_variations_and_plays_on_in_a_new_save() {
    let text = "1. e4 e5 (1... c5 {Sharp} 2. Nf3) 2. d4 1-0";
    let mut rig = Rig::replaying(text);
    rig.keys("→↓").shows("Sharp").keys("→mp").play("d6");
    assert_eq!(rig.turns(), "1. e4 c5 {Sharp} (1... e5 2. d4 {Taken back: White wins.}) 2. Nf3 d6 *");
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);
    assert_eq!(fs::read_to_string(rig.folder.path().join("games.pgn")).unwrap(), text);
}

#[test]
fn the_list_of_saved_games_filters_resumes_and_deletes() {
    let mut rig = Rig::playing(Variant::Russian);
    rig.play("e2-e4")
        .keys("mo")
        .shows("Ann – Boris")
        .keys("1⏎")
        .play("d4")
        .keys("mo")
        .click_text("Saved games")
        .shows("2 games");
    rig.keys("⏎").shows("To move").keys("⎋").shows("2 games");
    rig.keys("/russ⎋").shows("1 of 2 games").keys("r").play("e7-e5").keys("mo").click_text("Saved games");
    assert_eq!(rig.saves().iter().filter(|save| save.contains("1. e2-e4 e7-e5 *")).count(), 1);
    assert_eq!(rig.keys("d⏎").saves().len(), 2);
    assert_eq!(rig.keys("dy").shows("1 game").saves().len(), 1);
}

#[test]
fn a_failed_save_is_reported_and_tried_again() {
    let mut rig = Rig::playing(Variant::Chess);
    let blocker = rig.folder.path().join("saves");
    fs::write(&blocker, "").unwrap();
    rig.play("e4").shows("Not saved: ");
    fs::remove_file(blocker).unwrap();
    assert!(!rig.play("e5").screen().contains("Not saved"));
    assert_eq!(rig.saves(), [to_pgn(&rig.board().game)]);
}

#[test]
fn letter_keys_work_on_a_russian_layout_and_releases_are_ignored() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.send(&Event::Key(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, KeyEventKind::Release)));
    assert_eq!(rig.board().cursor(), Square::E2);
    assert_eq!(rig.keys("е4⏎у5⏎гн").turns(), "1. e4 e5 *");
    assert!(rig.keys("й⏎").app.has_quit);
}

#[test]
fn caps_lock_changes_no_key_and_a_comma_is_none() {
    let mut rig = Rig::playing(Variant::Chess);
    let start = rig.screen();
    assert_eq!(rig.keys(",").screen(), start);
    assert!(rig.keys("MR").shows("Resign?").keys("NQ⏎").app.has_quit);
}

#[test]
fn several_typed_turns_still_ask_before_a_long_takeback() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5 Nf3").keys("⇱:d4 d5⏎").shows("The 3 turns").keys("y⏎");
    assert_eq!(rig.turns(), "1. d4 (1. e4 e5 2. Nf3) 1... d5 *");
}

#[test]
fn a_long_file_is_listed_whole() {
    let mut rig = Rig::replaying(&("e4 *\n".repeat(700) + "d4 d5 *"));
    rig.keys("⇲").shows("701 games").keys("⇲⏎");
    assert_eq!(rig.turns(), "1. d4 d5 *");
}

#[test]
fn a_push_is_announced_only_if_one_follows_every_move() {
    for (fen, follows) in [
        ("4k3/p7/8/8/8/8/8/4K2R w - -", true),
        ("4k3/8/8/8/8/8/8/4K2R w - -", false),
        ("4k3/8/8/p7/P7/8/8/4K2R w - -", false),
        ("4k3/7p/8/8/8/8/8/4K2R w - -", false),
    ] {
        assert_eq!(Rig::from_fen(Variant::Avalanche, fen).screen().contains("A push follows"), follows, "{fen}");
    }
}
