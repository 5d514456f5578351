//! Cairn's generator against cozy-chess, side by side: one thread, no hash table, the last level counted in bulk.

use std::{hint::black_box, time::Instant};

use anyhow::{Result, ensure};
use cozy_chess::Board;

use crate::rules::{Position, Variant, perft};

const ROUNDS: usize = 5;
const CHESS_DEPTH: u8 = 6;
const CHESS_LEAVES: u64 = 119_060_324;

fn cozy_perft(board: &Board, depth: u8) -> u64 {
    let mut leaves = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            leaves += moves.len() as u64;
        } else {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    leaves
}

/// Leaves a second. A wrong count would make the speed meaningless.
fn speed(expected: u64, count: impl FnOnce() -> u64) -> Result<f64> {
    let start = Instant::now();
    let leaves = count();
    ensure!(leaves == expected, "counted {leaves} leaves, not {expected}");
    Ok(expected as f64 / start.elapsed().as_secs_f64())
}

pub fn run() -> Result<()> {
    // Only chess has the same tree as cozy-chess. The others have more leaves to each position that is made.
    let variants = [
        (Variant::Chess, CHESS_DEPTH, CHESS_LEAVES),
        (Variant::Avalanche, 5, 20_839_278_275),
        (Variant::Russian, 5, 155_836_354),
        (Variant::Tavreli, 5, 151_453_931),
    ];
    // The best of several rounds, taken in turn, so that a busy moment favours neither side.
    let mut cozy = 0.0_f64;
    let mut best = [0.0_f64; 4];
    for _ in 0..ROUNDS {
        cozy = cozy.max(speed(CHESS_LEAVES, || cozy_perft(black_box(&Board::default()), CHESS_DEPTH))?);
        for (best, (variant, depth, leaves)) in best.iter_mut().zip(variants) {
            *best = best.max(speed(leaves, || perft(black_box(&Position::start(variant)), depth))?);
        }
    }
    println!("cozy-chess, depth {CHESS_DEPTH} {:6.0} million leaves a second", cozy / 1e6);
    for (speed, (variant, depth, _)) in best.into_iter().zip(variants) {
        println!(
            "{:10}  depth {depth} {:6.0} million leaves a second, {:.2} times",
            variant,
            speed / 1e6,
            speed / cozy
        );
    }
    Ok(())
}
