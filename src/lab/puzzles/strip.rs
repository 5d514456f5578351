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
    let turns =
        ScoredLine::of_turns(&puzzle.start, &puzzle.line)?.value.turns_to_win().filter(|&it| it <= MOST_TURNS)?;
    let without = |puzzle: &Puzzle, places: &[Place]| {
        let start = position_without(&puzzle.start, places).filter(|it| !it.in_check() && it.decision().is_none())?;
        let line = quickest_win(&start, puzzle.line[0], turns, NODES).filter(|line| line.len() == puzzle.line.len())?;
        let motif = Motif::of_win(&PlayedLine::new(&start, &line)).filter(|&motif| motif == puzzle.motif)?;
        Some(Puzzle { cue: None, start, line, motif }).filter(|it| proof::prove(it, NODES, Limits::default()).is_ok())
    };
    let mut puzzle = without(puzzle, &[])?;
    loop {
        let men = places(&puzzle.start);
        // Two men may be there only to keep each other in check.
        let pairs = men.iter().flat_map(|&one| men.iter().filter(move |&&it| it < one).map(move |&it| vec![one, it]));
        match men.iter().map(|&place| vec![place]).chain(pairs).find_map(|places| without(&puzzle, &places)) {
            Some(simpler) => puzzle = simpler,
            None => return (men.len() + 2 <= MOST_MEN).then_some(puzzle),
        }
    }
}

/// Of all stones but the kings.
fn places(position: &Position) -> Vec<Place> {
    let of_square = |square| {
        let stones = position.board().tower(square).enumerate().filter(|(_, stone)| stone.role() != Role::King);
        stones.map(move |(depth, _)| (square, depth))
    };
    position.board().occupied().into_iter().flat_map(of_square).collect()
}

/// With no right to castle, which a solver could not see.
fn position_without(position: &Position, places: &[Place]) -> Option<Position> {
    let mut setup = Setup::from(*position);
    for right in Right::ALL {
        if setup.has_right(right) {
            setup.switch_right(right);
        }
    }
    for &(square, _) in places {
        let tower = position.board().tower(square).enumerate();
        let kept: Vec<Stone> = tower.filter(|&(depth, _)| !places.contains(&(square, depth))).map(|it| it.1).collect();
        (0..position.board().height(square)).for_each(|_| setup.lift(square));
        kept.into_iter().rev().try_for_each(|stone| setup.put(square, stone)).ok()?;
    }
    setup.try_into().ok()
}
