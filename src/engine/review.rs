//! Finding where a game was lost.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Effort, Situation, Value, appraise};
use crate::{
    game::Glyph,
    rules::{Color, Turn},
};

const NODES_PER_POSITION: u64 = 250_000;
/// How much of a point a turn throws away to earn each mark.
const MARKS: [(f32, Glyph); 2] = [(0.25, Glyph::BLUNDER), (0.12, Glyph::MISTAKE)];
const BETTER_LINE: usize = 4;

/// The verdict on one position, and on the turn that was played from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The share of a point that White can expect.
    pub white_expects: f32,
    /// If the turn was a mistake: its mark, and a better line.
    pub mistake: Option<(Glyph, Vec<Turn>)>,
}

/// Judges the position of `start`, and the one after each of `turns`, and tells `report` in order.
pub fn review(start: &Situation, turns: &[Turn], stop: &AtomicBool, mut report: impl FnMut(Judgement)) {
    let effort = Effort { nodes: Some(NODES_PER_POSITION), ..Effort::default() };
    let mut situation = start.clone();
    let mut appraisal = appraise(&situation, effort, stop);
    for &played in turns {
        let next = situation.after(played);
        let (value, thought) = std::mem::replace(&mut appraisal, appraise(&next, effort, stop));
        let mark = |hoped: Value| {
            let lost = hoped.expectation() - (-appraisal.0).expectation();
            MARKS.into_iter().find(|&(least, _)| lost >= least).map(|(_, glyph)| glyph)
        };
        // The promotion of a pushed pawn is not the pusher's doing.
        let own_part = |turn: Turn| (turn.mv, turn.push.map(|push| push.to));
        let better = thought.filter(|thought| own_part(thought.turn) != own_part(played) && mark(value).is_some());
        // A turn later the search sees further, so the better turn must stand the same test as the one played.
        let mistake = better.and_then(|better| {
            let glyph = mark(value.min(-appraise(&situation.after(better.turn), effort, stop).0))?;
            Some((glyph, [better.turn].into_iter().chain(better.replies).take(BETTER_LINE).collect()))
        });
        if stop.load(Relaxed) {
            return;
        }
        report(Judgement { white_expects: for_white(&situation, value), mistake });
        situation = next;
    }
    report(Judgement { white_expects: for_white(&situation, appraisal.0), mistake: None });
}

fn for_white(situation: &Situation, value: Value) -> f32 {
    if situation.position.mover() == Color::White { value } else { -value }.expectation()
}
