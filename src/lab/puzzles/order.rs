//! Putting puzzles in order, from those that are easy to find to those that are hard.

use std::sync::atomic::AtomicBool;

use super::{motif::Motif, puzzle::Puzzle};
use crate::engine::{Engine, Limits, PlayedLine, SearchRequest, SearchResult};

const MOST_IN_A_ROW: usize = 3;
const MOST_NODES: u64 = 100_000;
/// What these games have that is most unlike chess opens the set.
const LEADING: [Motif; 2] = [Motif::ForcedForfeit, Motif::Split];
const LEADERS: usize = 2;

pub fn arrange(mut openers: Vec<Puzzle>, mut later: Vec<Puzzle>) -> Vec<Puzzle> {
    openers.sort_by_cached_key(difficulty);
    later.sort_by_cached_key(difficulty);
    let mut arranged = Vec::<Puzzle>::new();
    for mut left in [openers, later] {
        while let Some(next) = left.iter().position(|puzzle| may_follow(&arranged, puzzle.motif)) {
            arranged.push(left.remove(next));
        }
    }
    arranged
}

fn may_follow(earlier: &[Puzzle], motif: Motif) -> bool {
    let in_a_row = earlier.iter().rev().take_while(|puzzle| puzzle.motif == motif).count();
    in_a_row < MOST_IN_A_ROW && (earlier.len() >= LEADERS || LEADING.contains(&motif))
}

/// The engine's effort to find the answer, and what people overlook: a quiet move, a sacrifice, and a crowded board.
fn difficulty(Puzzle { start, line, .. }: &Puzzle) -> u32 {
    let (mut nodes, mut was_right) = (MOST_NODES, false);
    let note = |result: &SearchResult| {
        let is_right = result.best.turn.mv == line[0].mv;
        if is_right != std::mem::replace(&mut was_right, is_right) {
            nodes = if is_right { result.nodes } else { MOST_NODES };
        }
    };
    let request = SearchRequest::new((*start).into(), Limits::of_nodes(MOST_NODES));
    Engine::default().search(&request, &AtomicBool::new(false), note);

    let (played, mv) = (PlayedLine::new(start, line), line[0].mv);
    let is_quiet = start.victim(mv).is_none() && !played.after(1).in_check();
    let board = played.after(1).board();
    let is_sacrifice = !board.attackers(mv.to, !start.mover(), board.occupied()).is_empty() && line.len() > 1;
    let stones = start.board().occupied().len() + 2 * start.board().buried().count() as u32;
    6 * nodes.max(1).ilog2() + 14 * u32::from(is_quiet) + 10 * u32::from(is_sacrifice) + stones
}
