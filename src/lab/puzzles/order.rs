//! Putting puzzles in order, by how low a level of the computer solves them.

use std::sync::atomic::AtomicBool;

use super::puzzle::Puzzle;
use crate::{
    engine::{Engine, Level, PlayedLine, SearchRequest, map_in_parallel},
    rules::Color,
};

/// A level solves a puzzle if it does so in most of so many tries.
const TRIES: u64 = 7;
/// No more than so many puzzles in a row should be for one side, or of one motif.
const MOST_IN_A_ROW: usize = 2;
/// For the sake of variety, a puzzle may pass so many easier ones.
const MOST_PASSED: usize = 12;

/// Of those that one level solves, the ones with fewer stones come first.
pub fn arrange(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let levels = map_in_parallel(&puzzles, lowest_level);
    let mut waiting: Vec<_> = levels.into_iter().zip(puzzles).collect();
    waiting.sort_by_key(|(level, puzzle)| (level.is_none(), *level, puzzle.start.board().stone_count()));
    let mut arranged = Vec::new();
    while !waiting.is_empty() {
        let next = waiting.iter().take(MOST_PASSED + 1).position(|(_, puzzle)| may_follow(&arranged, puzzle));
        arranged.push(waiting.remove(next.unwrap_or(0)).1);
    }
    arranged
}

/// White opens the set, since a newcomer reads the board most easily from that side.
fn may_follow(earlier: &[Puzzle], puzzle: &Puzzle) -> bool {
    let side = puzzle.start.mover();
    let Some(last) = earlier.last_chunk::<MOST_IN_A_ROW>() else { return side == Color::White };
    last.iter().any(|other| other.start.mover() != side) && last.iter().any(|other| other.motif != puzzle.motif)
}

/// The lowest of the levels 1.5, 2.5 and so on that solves `puzzle`. A lower level finds a turn mostly by luck.
fn lowest_level(puzzle: &Puzzle) -> Option<Level> {
    let solves = |&level: &Level| {
        let successes = (0..TRIES).filter(|&seed| is_solved(puzzle, level, seed)).count() as u64;
        2 * successes > TRIES
    };
    Level::half_steps().skip(3).step_by(2).find(solves)
}

/// Whether `level` finds each of the solver's turns, or wins at once with another.
fn is_solved(puzzle: &Puzzle, level: Level, seed: u64) -> bool {
    let line = PlayedLine::new(&puzzle.start, &puzzle.line);
    puzzle.line.iter().enumerate().step_by(2).all(|(index, &answer)| {
        let position = line.after(index);
        let request = SearchRequest::new((*position).into(), level.limits(position, None, seed));
        Engine::default().best(&request, &AtomicBool::new(false)).is_some_and(|found| {
            let has_its_push = found.turn.movers_part() == answer.movers_part() || !puzzle.motif.needs_its_push();
            let is_last = index + 1 == puzzle.line.len() && line.end().decision().is_some();
            if is_last { found.value.turns_to_win() == Some(1) } else { found.turn.mv == answer.mv && has_its_push }
        })
    })
}
