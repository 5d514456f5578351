//! Taking away every man that the idea of a win does not need.

use super::{
    motif::Motif,
    proof,
    puzzle::{Puzzle, quickest_win},
};
use crate::{
    engine::{Limits, PlayedLine, ScoredLine},
    rules::{Position, Right, Role, Setup, Square, Stone},
};

const MOST_MEN: usize = 12;
const MOST_TURNS: u8 = 2;
const NODES: u64 = 20_000;

/// A stone, by its square and how many lie on it.
type Place = (Square, usize);

/// `None` unless `puzzle` is a short win, and few men are left of it.
pub fn to_its_idea(puzzle: &Puzzle) -> Option<Puzzle> {
    let answer = ScoredLine::of_turns(&puzzle.start, &puzzle.line)?;
    let turns = answer.value.turns_to_win().filter(|&turns| turns <= MOST_TURNS)?;
    let mut puzzle = puzzle_without(puzzle, &[], turns)?;
    while let Some(simpler) = simplified(&puzzle, turns) {
        puzzle = simpler;
    }
    (puzzle.start.board().stone_count() <= MOST_MEN).then_some(puzzle)
}

/// `puzzle` with one stone less, or else two: two men may be there only to hold each other back.
fn simplified(puzzle: &Puzzle, turns: u8) -> Option<Puzzle> {
    let men = places(&puzzle.start);
    let singles = men.iter().map(|&place| vec![place]);
    let pairs =
        men.iter().flat_map(|&one| men.iter().filter(move |&&other| other < one).map(move |&other| vec![one, other]));
    singles.chain(pairs).find_map(|places| puzzle_without(puzzle, &places, turns))
}

/// `puzzle` without the stones at `places`, if the same move still wins in `turns`, with the same motif.
fn puzzle_without(puzzle: &Puzzle, places: &[Place], turns: u8) -> Option<Puzzle> {
    let start = position_without(&puzzle.start, places)?;
    if start.in_check() || start.decision().is_some() {
        return None;
    }
    let line = quickest_win(&start, puzzle.line[0], turns, NODES)?;
    if line.len() != puzzle.line.len() || Motif::of_win(&PlayedLine::new(&start, &line)) != Some(puzzle.motif) {
        return None;
    }
    let simpler = Puzzle { cue: None, start, line, motif: puzzle.motif };
    proof::prove(&simpler, NODES, Limits::default()).ok()?;
    Some(simpler)
}

/// The places of all stones but the kings.
fn places(position: &Position) -> Vec<Place> {
    let of_square = |square| {
        let stones = position.board().tower(square).enumerate().filter(|(_, stone)| stone.role() != Role::King);
        stones.map(move |(depth, _)| (square, depth))
    };
    position.board().occupied().into_iter().flat_map(of_square).collect()
}

/// The position is left with no right to castle, which a solver could not see.
fn position_without(position: &Position, places: &[Place]) -> Option<Position> {
    let mut setup = Setup::from(*position);
    for right in Right::ALL {
        if setup.has_right(right) {
            setup.switch_right(right);
        }
    }
    for &(square, _) in places {
        let tower = position.board().tower(square).enumerate();
        let kept: Vec<Stone> =
            tower.filter(|&(depth, _)| !places.contains(&(square, depth))).map(|(_, stone)| stone).collect();
        for _ in 0..position.board().height(square) {
            setup.lift(square);
        }
        for stone in kept.into_iter().rev() {
            setup.put(square, stone).ok()?;
        }
    }
    setup.try_into().ok()
}
