use proptest::prelude::*;

use super::*;
use crate::{
    game::Glyph,
    rules::{Rank, Role, Square::*, Variant, testing::*},
};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn situation(position: Position) -> Situation {
    Situation::at(&Tree::new(position), NodeId::ROOT)
}

fn to_depth(depth: u8) -> Effort {
    Effort { depth: Some(depth), ..Effort::default() }
}

fn best(variant: Variant, fen: &str, depth: u8) -> Thought {
    think(&situation(position(variant, fen)), to_depth(depth), &GO_ON, |_| {}).unwrap()
}

/// The result of perfect play within `depth` single turns, by trying everything.
fn solve(position: &Position, depth: usize, ply: usize) -> Value {
    if depth == 0 || !position.has_move() || ply > 0 && position.automatic_draw(1).is_some() {
        return Value::of_ended(position, ply);
    }
    let value = |turn| -solve(&position.after(turn), depth - 1, ply + 1);
    let after_owners_choice = |Turn { mv, push }| match push {
        Some(push) => push.choices().map(|push| value(Turn { mv, push: Some(push) })).min().unwrap(),
        None => value(mv.into()),
    };
    position.turns().into_iter().map(after_owners_choice).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_turn_and_its_line_are_legal_and_always_the_same(position in any_position()) {
        let think = || think(&situation(position), to_depth(3), &GO_ON, |_| {});
        let thought = think();
        prop_assert_eq!(&thought, &think());
        prop_assert_eq!(thought.is_some(), position.has_move());
        let mut position = position;
        for turn in thought.into_iter().flat_map(|thought| [vec![thought.turn], thought.replies].concat()) {
            prop_assert!(position.turns().contains(&turn));
            position = position.after(turn);
        }
    }

    #[test]
    fn a_quick_win_is_found_and_valued_exactly(variant in any_variant(), seed: u64) {
        // The last turns of a random game are where the wins are.
        let game: Vec<_> = random_game(variant, seed).take(120).collect();
        let position = game[game.len().saturating_sub(3)];
        let quick_win = |value: Value| (value >= Value::win_at(2)).then_some(value);
        let (found, _) = appraise(&situation(position), to_depth(2), &GO_ON);
        prop_assert_eq!(quick_win(found), quick_win(solve(&position, 2, 0)), "{}", position);
    }
}

#[test]
fn black_wins_the_sample_game_by_force() {
    let thought = best(Variant::Avalanche, "Qn2k2r/7b/p5p1/Pp2p1Pp/4Pp1N/2q2P1P/8/R1K2B1R w k - 1 16", 12);
    assert_eq!(thought.value.to_string(), "loses in 7");
}

#[test]
fn a_pushed_pawns_promotion_is_its_owners_best() {
    let thought = best(Variant::Avalanche, "7k/8/8/8/8/8/p7/4K3 w - -", 3);
    assert_eq!(thought.turn.mv.to.rank(), Rank::Second);
    assert_eq!(thought.turn.push.unwrap().promotion, Some(Role::Queen));

    let start = position(Variant::Avalanche, "7k/8/8/8/8/8/p7/2K5 w - -");
    let (mv, push) = (Move::new(C1, C2), Push { from: A2, to: A1, promotion: None });
    let turn = choose_promotion(&situation(start), mv, push, to_depth(2), &GO_ON).unwrap();
    assert_eq!(turn.push.unwrap().promotion, Some(Role::Knight));
}

#[test]
fn the_side_that_is_behind_repeats_the_position() {
    let mut situation = situation(position(Variant::Chess, "6k1/8/8/8/8/8/qq6/6NK w - -"));
    let (out, back) = (Move::new(G1, H3), Move::new(H3, G1));
    [out, Move::new(G8, H8), back, Move::new(H8, G8)].into_iter().for_each(|mv| situation.play(mv.into()));
    let thought = think(&situation, to_depth(3), &GO_ON, |_| {}).unwrap();
    assert_eq!((thought.turn.mv, thought.value), (out, Value::DRAW));
}

#[test]
fn a_search_that_is_stopped_still_gives_a_legal_turn() {
    let start = Position::start(Variant::Russian);
    let thought = think(&situation(start), Effort::default(), &AtomicBool::new(true), |_| {}).unwrap();
    assert!(start.turns().contains(&thought.turn));
}

#[test]
fn games_vary_and_a_level_keeps_to_the_clock() {
    let start = situation(Position::start(Variant::Russian));
    let opening = |seed| think(&start, Level::default().effort(None, seed), &GO_ON, |_| {}).unwrap().turn;
    assert!((1..6).any(|seed| opening(seed) != opening(0)));

    let (left, increment) = (Duration::from_secs(1), Duration::from_secs(30));
    assert_eq!(Level::ALL[4].effort(Some((left, increment)), 0).time, Some(left / 4));
}

#[test]
fn a_review_marks_the_turn_that_lost_and_no_other() {
    let mut end = situation(position(Variant::Chess, "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -"));
    let mut turns = Vec::new();
    for turn in [Move::new(C1, C7), Move::new(D8, D1)].map(Turn::from) {
        turns.insert(0, (end.position, turn));
        end.play(turn);
    }
    let mut judgements = Vec::new();
    review(&end, &turns, &GO_ON, |judgement| judgements.insert(0, judgement));

    let marks: Vec<_> = judgements.iter().map(|it| it.mistake.as_ref().map(|mistake| mistake.glyph)).collect();
    assert_eq!(marks, [Some(Glyph::BLUNDER), None, None]);
    assert!((0.4..0.6).contains(&judgements[0].white_expects) && judgements[2].white_expects < 0.01);
}
