//! Writing on a game: comments, marks and names.

use super::{review::REVIEWED, *};

#[test]
fn a_long_comment_is_seen_whole_while_it_is_typed() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4").keys("mt").paste("The best by test, as somebody once said of this very turn, and he was right");
    rig.shows("│ The best by test, as somebody").shows("│ once said of this very turn,").shows("│ and he was right");
    assert!(rig.keys("⇱A ⏎").turns().starts_with("1. e4 {A The best by test"));
}

#[test]
fn a_turn_gets_one_mark_which_is_saved_and_overrules_a_review() {
    let mut rig = Rig::playing(Variant::Chess);
    assert_eq!(rig.keys("!").lacks("brilliant").play("e4").keys("!1").turns(), "1. e4! *");
    assert!(rig.keys("m!4").saves()[0].contains("1. e4?! *"));
    assert_eq!(rig.keys("!0").turns(), "1. e4 *");

    let mut rig = Rig::replaying(REVIEWED);
    let at = rig.keys("n!3").board().at();
    let notes = rig.board().tree().notes(at);
    assert_eq!((notes.suffix(), notes.review().why), (Some("!?"), None));
}

#[test]
fn the_players_names_can_be_corrected_but_not_the_computers() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4").keys("mna⏎").shows("Black's name").keys("⌫⌫⌫⌫⌫⏎").shows("Anna").lacks("Boris");
    assert!(rig.saves()[0].contains("[White \"Anna\"]"));

    let options = GameOptions { computer: Some(crate::rules::Color::Black), ..GameOptions::default() };
    Rig::seated(options, Position::start(Variant::Chess)).keys("mnEve⏎").shows("Eve").lacks("Black's name");
}

#[test]
fn alt_edits_a_comment_by_words_and_no_key_with_it_throws_the_comment_away() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4").keys("mtA sharp try");
    for modifier in [KeyModifiers::ALT, KeyModifiers::META] {
        let unknown = [KeyCode::Char('x'), KeyCode::Char('.'), KeyCode::Enter, KeyCode::Up, KeyCode::F(2)];
        for key in unknown {
            rig.send(&Event::Key(KeyEvent::new(key, modifier))).shows("A sharp try");
        }
    }
    for key in [KeyCode::Backspace, KeyCode::Char('b')] {
        rig.send(&Event::Key(KeyEvent::new(key, KeyModifiers::META)));
    }
    assert_eq!(rig.keys("very ⏎").turns(), "1. e4 {A very sharp} *");
}
