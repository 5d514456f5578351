//! Training a network: generations of self-play, each played by the network that was fitted to those before it.

use std::{fs, path::PathBuf};

use anyhow::Result;
use clap::Args;

use super::{examples, fit::Samples, selfplay::Selfplay, weights};
use crate::{engine::evaluation::network::Network, rules::Variant};

#[derive(Args)]
pub struct TrainArgs {
    variant: Variant,
    /// For each generation's games and network. What is there already is not made again.
    folder: PathBuf,
    #[arg(long, default_value_t = 4)]
    generations: u64,
    /// In each generation
    #[arg(long, default_value_t = 6000)]
    games: usize,
    /// For each turn
    #[arg(long, default_value_t = 250)]
    nodes: u64,
    #[arg(long, default_value_t = 5)]
    epochs: usize,
    /// The λ of TD(λ): 0 fits the search's values, and 1 the games' results
    #[arg(long, default_value_t = 0.6)]
    lambda: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl TrainArgs {
    pub fn run(self) -> Result<()> {
        let Self { variant, folder, nodes, .. } = self;
        fs::create_dir_all(&folder)?;
        let mut network = Network::of(variant.family());
        let mut samples = Samples::new(variant.family(), self.lambda);
        for generation in 1..=self.generations {
            let mut rng = fastrand::Rng::with_seed(self.seed.rotate_left(32) ^ generation);
            let games = folder.join(format!("games-{generation}.txt"));
            if !games.exists() {
                examples::write(&games, &Selfplay { variant, network, nodes }.games(self.games, &mut rng.clone()))?;
            }
            examples::read(variant, &games, |game| samples.add_game(game))?;
            let fitted = folder.join(format!("network-{generation}.bin"));
            if !fitted.exists() {
                fs::write(&fitted, weights::to_bytes(&samples.fit(self.epochs, &mut rng)?))?;
            }
            network = weights::load(variant, Some(&fitted))?;
            println!("{}", fitted.display());
        }
        Ok(())
    }
}
