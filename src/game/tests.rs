use super::*;
use crate::rules::{Color, Ending, Move, Outcome, Position, Square::*, Variant};

fn chess() -> Game {
    Game::new(Tags::default(), Tree::new(Position::start(Variant::Chess)))
}

#[test]
fn reopening_keeps_the_old_turns_and_their_result_as_a_variation() {
    let mut game = chess();
    let first = game.play(NodeId::ROOT, Move::new(E2, E4).into());
    let last = game.play(first, Move::new(E7, E5).into());
    game.declare(Outcome::win(Color::White, Ending::Resignation));
    game.reopen_at(first, |outcome| outcome.score.to_string());

    assert_eq!((game.outcome(), game.tree().end(), game.tree().taken_back()), (None, first, &[last][..]));
    game.play(first, Move::new(D7, D5).into());
    let tree = game.tree();
    assert_eq!((tree.variation_start(last), tree.notes(last).comment.as_str()), (Some(last), "1-0"));
}

#[test]
fn a_turn_after_the_result_is_a_variation_and_the_result_stands() {
    let mut game = chess();
    let last = game.play(NodeId::ROOT, Move::new(E2, E4).into());
    game.declare(Outcome::draw(Ending::Agreement));
    let tries = [E5, E6].map(|to| game.suggest(last, Move::new(E7, to).into()));

    assert_eq!((game.outcome(), game.tree().end()), (Some(Outcome::draw(Ending::Agreement)), last));
    assert_eq!(game.tree().alternatives(tries[0]), tries);
}

#[test]
fn only_a_variation_can_be_deleted() {
    let mut game = chess();
    let main = game.play(NodeId::ROOT, Move::new(E2, E4).into());
    let side = game.suggest(NodeId::ROOT, Move::new(D2, D4).into());
    let deeper = game.suggest(side, Move::new(D7, D5).into());

    assert_eq!(game.delete_variation(main), None);
    assert_eq!(game.delete_variation(deeper), Some(NodeId::ROOT));
    assert_eq!(game.tree().children(NodeId::ROOT), [main]);
}

#[test]
fn a_claim_counts_only_where_the_position_allows_it() {
    let mut game = chess();
    game.declare(Outcome::draw(Ending::Repetition));
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Declared)));

    for (from, to) in [(G1, F3), (G8, F6), (F3, G1), (F6, G8)].repeat(2) {
        game.play(game.tree().end(), Move::new(from, to).into());
    }
    game.declare(Outcome::draw(Ending::Repetition));
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Repetition)));
}

#[test]
fn time_controls_are_read_in_minutes_and_saved_in_seconds() {
    for (typed, tag) in [("5+3", "300+3"), ("0.5+0", "30+0"), ("0.02+0.5", "1.2+0.5")] {
        let control = TimeControl::from_typed(typed).unwrap();
        let mut tags = Tags::default();
        control.write_tags(&mut tags);
        assert_eq!((control.to_string().as_str(), tags.get(Tag::TimeControl)), (typed, Some(tag)));
        assert_eq!(TimeControl::from_tags(&tags), Some(control));
    }
    for wrong in ["", "5+3/", "/5+3", "1/2/3", "0+5", "-1+0", "5+-1", "NaN+0", "inf", "1e300+0", "five"] {
        assert!(TimeControl::from_typed(wrong).is_none(), "{wrong}");
    }
}

#[test]
fn times_come_back_as_they_were_written() {
    for text in ["0:00:00", "0:04:59.3", "1:30:10", "0:00:00.05"] {
        assert_eq!(format_time(parse_time(text).unwrap()), text);
    }
}
