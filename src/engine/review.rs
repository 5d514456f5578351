//! Finding where a game was lost.
//!
//! The game is judged from its end back to its start. What a turn led to is then known when its position is judged,
//! even if that lies beyond what a search from there can see.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Effort, Situation, Value, appraise, think};
use crate::{
    game::Glyph,
    rules::{Color, Position, Turn},
};

const NODES_PER_POSITION: u64 = 200_000;
/// A turn is called better only after a closer look at what follows it.
const NODES_TO_CONFIRM: u64 = 4 * NODES_PER_POSITION;
/// How much of a point a turn throws away to earn each mark.
const MARKS: [(f32, Glyph); 2] = [(0.25, Glyph::BLUNDER), (0.12, Glyph::MISTAKE)];
const BETTER_LINE: usize = 4;

/// The verdict on one position, and on the turn that was played from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The share of a point that White can expect.
    pub white_expects: f32,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub glyph: Glyph,
    pub better_line: Vec<Turn>,
}

/// Judges `end`, and then each of `turns` and the position that it was played from, the last turn first.
pub fn review(end: &Situation, turns: &[(Position, Turn)], stop: &AtomicBool, mut report: impl FnMut(Judgement)) {
    let mut situation = end.clone();
    let (mut value, mut mistake) = (appraise(&situation, effort(NODES_PER_POSITION), stop).0, None);
    let mut turns = turns.iter();
    while !stop.load(Relaxed) {
        let for_white = if situation.position.mover() == Color::White { value } else { -value };
        report(Judgement { white_expects: for_white.expectation(), mistake });
        let Some(&(before, played)) = turns.next() else { return };
        situation.position = before;
        situation.history.pop();
        (value, mistake) = judge(&situation, played, -value, stop);
    }
}

fn effort(nodes: u64) -> Effort {
    Effort { nodes: Some(nodes), ..Effort::default() }
}

/// The value of `situation`, given that `played` from it is worth `outcome`, and the mistake, if `played` is one.
fn judge(situation: &Situation, played: Turn, outcome: Value, stop: &AtomicBool) -> (Value, Option<Mistake>) {
    let mark = |hoped: Value| {
        let lost = hoped.expectation() - outcome.expectation();
        MARKS.into_iter().find(|&(least, _)| lost >= least).map(|(_, glyph)| glyph)
    };
    let search = |without| think(situation, Effort { without, ..effort(NODES_PER_POSITION) }, stop, |_| {});
    // The promotion of a pushed pawn is not the pusher's doing.
    let own_part = |turn: Turn| (turn.mv, turn.push.map(|push| push.to));
    let other = match search(None) {
        Some(best) if own_part(best.turn) != own_part(played) => Some(best),
        // The search makes the same slip as the player did, so it is asked for something else.
        Some(best) if mark(best.value).is_some() => search(Some(played.mv)).filter(|other| other.turn.mv != played.mv),
        _ => None,
    };
    match other {
        Some(other) if mark(other.value).is_some() => {
            let (reply_value, reply) = appraise(&situation.after(other.turn), effort(NODES_TO_CONFIRM), stop);
            let hoped = other.value.min(-reply_value);
            let replies = reply.into_iter().flat_map(|reply| [reply.turn].into_iter().chain(reply.replies));
            let better_line = [other.turn].into_iter().chain(replies).take(BETTER_LINE).collect();
            (hoped.max(outcome), mark(hoped).map(|glyph| Mistake { glyph, better_line }))
        }
        other => (other.map_or(outcome, |other| other.value.max(outcome)), None),
    }
}
