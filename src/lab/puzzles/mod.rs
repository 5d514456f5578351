//! Making Cairn's puzzles: finding them in games, choosing among them, and proving them.

mod motif;
mod order;
mod proof;
mod puzzle;
mod slips;
mod strip;

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use clap::Args;

pub use self::proof::prove_bundled;
use self::{
    motif::Motif,
    puzzle::{Likeness, Puzzle},
};
use crate::{
    engine::{REVIEW_NODES, map_in_parallel},
    rules::Variant,
    store::puzzles,
};

/// So many puzzles are stripped to a few men.
const OPENERS: usize = 15;

#[derive(Args)]
pub struct FindPuzzlesArgs {
    variant: Variant,
    games: u64,
    /// The most puzzles of one motif, besides the fifteen that have few men
    #[arg(long, default_value_t = 12)]
    each: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl FindPuzzlesArgs {
    pub fn run(self) -> Result<()> {
        let seeds: Vec<_> = (0..self.games).map(|game| self.seed.rotate_left(32) ^ game).collect();
        let mut pool = Pool::new(map_in_parallel(&seeds, |&seed| slips::puzzles_of_a_game(self.variant, seed)));
        let mut motifs: Vec<_> = pool.unproved.keys().copied().collect();
        motifs.sort_by_key(|motif| pool.unproved[motif].len());

        let mut openers = Vec::new();
        for &motif in motifs.iter().cycle().take(OPENERS * motifs.len()) {
            if openers.len() < OPENERS {
                openers.extend(pool.take(motif, 1, strip::to_its_idea));
            }
        }
        ensure!(openers.len() == OPENERS, "there are too few simple puzzles: play more games");
        let mut later = Vec::new();
        for motif in motifs {
            let seen = pool.unproved[&motif].len();
            let taken = pool.take(motif, self.each, |puzzle| proof::confirmed(puzzle, REVIEW_NODES));
            eprintln!("{motif}: {} of {seen}", taken.len());
            later.extend(taken);
        }
        print_in_order([openers, later].concat());
        Ok(())
    }
}

/// Prints the bundled puzzles of `variant`, each under the motif that its line shows, in the order of today's levels.
pub fn rearrange(variant: Variant) {
    let bundled = puzzles(Some(variant));
    let renamed = bundled.iter().filter_map(Puzzle::of_game).filter_map(|puzzle| {
        let motif = puzzle.shown_motif();
        if motif != Some(puzzle.motif) {
            eprintln!("{}: {} is now {motif:?}", puzzle.start, puzzle.motif);
        }
        Some(Puzzle { motif: motif?, ..puzzle })
    });
    print_in_order(renamed.collect());
}

fn print_in_order(puzzles: Vec<Puzzle>) {
    let texts: Vec<_> = order::arrange(puzzles).iter().map(Puzzle::to_pgn).collect();
    print!("{}", texts.join("\n"));
}

/// What the games have offered, and what has been taken of it.
#[derive(Default)]
struct Pool {
    /// Each with the number of its game.
    unproved: BTreeMap<Motif, Vec<(usize, Puzzle)>>,
    /// Two puzzles from one game would give each other away.
    used_games: HashSet<usize>,
    used_likenesses: HashSet<Likeness>,
}

impl Pool {
    fn new(games: Vec<Vec<Puzzle>>) -> Self {
        let mut pool = Self::default();
        for (game, puzzles) in games.into_iter().enumerate() {
            for puzzle in puzzles {
                pool.unproved.entry(puzzle.motif).or_default().push((game, puzzle));
            }
        }
        pool
    }

    /// Up to `most` puzzles, as `finish` has made them.
    fn take(&mut self, motif: Motif, most: usize, finish: impl Fn(&Puzzle) -> Option<Puzzle>) -> Vec<Puzzle> {
        let mut taken = Vec::new();
        for (game, puzzle) in self.unproved.get(&motif).into_iter().flatten() {
            let is_new = |puzzle: &Puzzle| !self.used_likenesses.contains(&puzzle.likeness());
            let is_wanted = taken.len() < most && !self.used_games.contains(game) && is_new(puzzle);
            if is_wanted
                && let Some(puzzle) = finish(puzzle)
                && is_new(&puzzle)
            {
                self.used_games.insert(*game);
                self.used_likenesses.insert(puzzle.likeness());
                taken.push(puzzle);
            }
        }
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;

    #[test]
    fn every_bundled_puzzle_shows_its_motif_and_white_opens_each_set() {
        for variant in Variant::taught() {
            let set: Vec<_> = puzzles(Some(variant)).iter().map(|game| Puzzle::of_game(game).unwrap()).collect();
            for puzzle in &set {
                assert_eq!(puzzle.shown_motif(), Some(puzzle.motif), "{}", puzzle.start);
            }
            let is_whites = |puzzle: &&Puzzle| puzzle.start.mover() == Color::White;
            assert!(is_whites(&&set[0]) && set[..20].iter().filter(is_whites).count() >= 7, "{variant}");
        }
    }
}
