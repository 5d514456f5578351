//! Fitting a network to the examples of self-play.

use std::{fs, ops::Range, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    examples::{self, Example, logistic},
    trainer::{HUNDREDTHS_PER_LOGIT, Trainer},
    weights,
};
use crate::{
    engine::evaluation::{
        features::{self, Feature, PLANE, SIDE_PLANES},
        network::LANES,
        side_features,
    },
    rules::{BitBoard, Color, Variant},
};

const BATCH: usize = 4096;
/// One game in so many is kept out of the fitting, to judge it by.
const HELD_OUT: usize = 50;

#[derive(Args)]
pub struct FitArgs {
    variant: Variant,
    /// Where to write the network
    output: PathBuf,
    /// Files from `selfplay`
    #[arg(required = true)]
    examples: Vec<PathBuf>,
    /// Neurons for each side; 0 fits the tables alone
    #[arg(long, default_value_t = 64)]
    width: u8,
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The λ of TD(λ): 0 fits the search's values, and 1 the games' results
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// An example as the network sees it, with the mover as White.
struct Sample {
    features: Range<usize>,
    target: f32,
}

impl FitArgs {
    pub fn run(self) -> Result<()> {
        ensure!(usize::from(self.width) % LANES == 0, "the width must be a multiple of {LANES}");
        let (mut features, mut fitted, mut held_out) = (Vec::new(), Vec::new(), Vec::new());
        let mut games = 0;
        for path in &self.examples {
            examples::read(self.variant, path, |game| {
                games += 1;
                let samples = if games % HELD_OUT == 0 { &mut held_out } else { &mut fitted };
                self.sample(game, &mut features, samples);
            })?;
        }
        ensure!(!fitted.is_empty(), "too few games");
        println!("{} positions, and {} held out", fitted.len(), held_out.len());

        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut trainer = Trainer::new(features::count(self.variant.family()), self.width.into(), &mut rng);
        let (mut step, steps) = (0, self.epochs * fitted.len().div_ceil(BATCH));
        let mut seen = Vec::new();
        for epoch in 1..=self.epochs {
            rng.shuffle(&mut fitted);
            let mut error = 0.0;
            for batch in fitted.chunks(BATCH) {
                for sample in batch {
                    seen.clear();
                    seen.extend_from_slice(&features[sample.features.clone()]);
                    if rng.bool() {
                        mirror(&mut seen);
                    }
                    error += f64::from(trainer.learn(&seen, sample.target));
                }
                trainer.step(step as f32 / steps as f32);
                step += 1;
            }
            let miss = |sample: &Sample| (trainer.predict(&features[sample.features.clone()]) - sample.target).powi(2);
            let unseen = held_out.iter().map(miss).sum::<f32>() / held_out.len() as f32;
            println!("epoch {epoch}: squared error {:.5}, and {unseen:.5} held out", error / fitted.len() as f64);
        }
        Ok(fs::write(&self.output, weights::to_bytes(&trainer.network()))?)
    }

    /// A position's target is a mean of the values that the game went on to have, the nearer the weightier, and at last
    /// of its result. That is truer than its own value, and steadier than the result.
    fn sample(&self, game: &[Example], features: &mut Vec<Feature>, samples: &mut Vec<Sample>) {
        let Some(last) = game.last() else { return };
        let (mut side, mut target) = (last.position.mover(), last.points());
        for Example { position, value, .. } in game.iter().rev() {
            if std::mem::replace(&mut side, position.mover()) != position.mover() {
                target = 1.0 - target;
            }
            let searched = logistic(value.hundredths() as f32 / HUNDREDTHS_PER_LOGIT);
            target = searched + self.lambda * (target - searched);

            let first = features.len();
            side_features::of(position, features);
            features::of_stones(position.board(), BitBoard::FULL, features);
            if side == Color::Black {
                features[first..].iter_mut().for_each(|feature| feature.side = !feature.side);
            }
            samples.push(Sample { features: first..features.len(), target });
        }
    }
}

/// But for castling, a board is worth the same with its files reversed, which doubles the examples.
fn mirror(features: &mut [Feature]) {
    for feature in features.iter_mut().filter(|feature| usize::from(feature.index) >= SIDE_PLANES * PLANE) {
        feature.index ^= 7;
    }
}
