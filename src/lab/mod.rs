//! Benchmarks and matches, for those who work on Cairn. Only `--features lab` builds them.

mod baseline;
mod generator;
mod matches;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Experiment {
    /// Time the move generator against cozy-chess
    Generator,
    /// Play a match between two players
    Match(matches::Match),
}

impl Experiment {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generator => generator::run(),
            Self::Match(contest) => contest.run(),
        }
    }
}
