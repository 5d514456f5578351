//! Positions and settings for the tests of every module.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Position, Turn, Variant};

/// The same `cases` on every run, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` asks for others.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1977), failure_persistence: None, ..Config::default() }
}

pub fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

pub fn variant(flag: &str) -> Variant {
    Variant::all().find(|variant| variant.to_string() == flag).unwrap()
}

/// A random legal turn, and one that goes on with the game if there is any.
pub fn random_turn(position: &Position, rng: &mut fastrand::Rng) -> Option<Turn> {
    let mut turns = position.turns();
    rng.shuffle(&mut turns);
    turns.iter().find(|&&turn| !position.after(turn).is_forfeit()).or(turns.first()).copied()
}

/// The positions of a random game, from the start.
pub fn random_game(variant: Variant, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::successors(Some(Position::start(variant)), move |position| {
        Some(position.after(random_turn(position, &mut rng)?))
    })
}

pub fn any_variant() -> impl Strategy<Value = Variant> {
    proptest::sample::select(Variant::all().collect::<Vec<_>>())
}

/// A position from some point of a random game.
pub fn any_position() -> impl Strategy<Value = Position> {
    (any_variant(), any::<u64>(), 1..160_usize)
        .prop_map(|(variant, seed, turns)| random_game(variant, seed).take(turns).last().unwrap())
}
