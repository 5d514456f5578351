//! Benchmarks, matches and training, for those who work on Cairn. Only `--features lab` builds them.

mod chances;
mod examples;
mod fit;
mod game;
mod generator;
mod habits;
mod lessons;
mod matches;
mod player;
mod pupil;
mod puzzles;
mod selfplay;
mod sprt;
mod train;
mod trainer;
mod weights;

use anyhow::{Result, ensure};
use clap::Subcommand;

use crate::rules::Variant;

#[derive(Subcommand)]
pub enum Experiment {
    /// Time the move generator against cozy-chess
    Generator,
    /// Play a match between two players
    Match(matches::MatchArgs),
    /// Measure how much like a person a level plays
    Habits(habits::HabitsArgs),
    /// Train a network by self-play
    Train(train::TrainArgs),
    /// Fit the curve from a lead to chances, and judge it on other games
    Chances(chances::ChancesArgs),
    /// Print puzzles that are found in games of the engine against itself
    Puzzles(puzzles::FindPuzzlesArgs),
    /// Name and order the bundled puzzles again
    Rearrange { variant: Variant },
    /// Prove every lesson and puzzle that is bundled
    Prove {
        /// Leave out the puzzles, which take minutes
        #[arg(long)]
        lessons: bool,
    },
}

impl Experiment {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generator => generator::run(),
            Self::Match(contest) => contest.run(),
            Self::Habits(habits) => habits.run(),
            Self::Train(training) => training.run(),
            Self::Chances(chances) => chances.run(),
            Self::Puzzles(puzzles) => puzzles.run(),
            Self::Rearrange { variant } => {
                puzzles::rearrange(variant);
                Ok(())
            }
            Self::Prove { lessons } => prove(lessons),
        }
    }
}

fn prove(only_lessons: bool) -> Result<()> {
    let mut faults = lessons::prove();
    if !only_lessons {
        faults.extend(puzzles::prove_bundled());
    }
    for fault in &faults {
        eprintln!("{fault:#}");
    }
    ensure!(faults.is_empty(), "{} are not proved", faults.len());
    Ok(())
}
