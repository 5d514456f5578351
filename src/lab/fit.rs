//! Fitting a network to the examples of self-play.

use std::ops::Range;

use anyhow::{Result, ensure};
use multiversion::multiversion;

use super::{
    examples::{Example, logistic},
    trainer::{HUNDREDTHS_PER_LOGIT, Trainer},
};
use crate::{
    engine::evaluation::{
        features::{self, Feature, PLANE, SIDE_PLANES},
        material::{FULL_PHASE, phase},
        network::Network,
        side_features,
    },
    rules::{BitBoard, Color, Family},
};

const BATCH: usize = 4096;
/// One game in so many is kept out of the fitting, to judge it by.
const HELD_OUT: usize = 50;
/// The bits of a stone's feature that hold the file of its square.
const FILE_BITS: u16 = 0b111;

pub struct Samples {
    family: Family,
    lambda: f32,
    games: usize,
    features: Vec<Feature>,
    fitted: Vec<Sample>,
    held_out: Vec<Sample>,
}

/// An example as the network sees it, with the mover as White.
#[derive(Clone)]
struct Sample {
    features: Range<usize>,
    /// From 0 to 1.
    phase: f32,
    target: f32,
}

impl Samples {
    pub fn new(family: Family, lambda: f32) -> Self {
        Self { family, lambda, games: 0, features: Vec::new(), fitted: Vec::new(), held_out: Vec::new() }
    }

    /// A position's target is a mean of the values that the game went on to have, the nearer the weightier, and at last
    /// of its result. That is truer than its own value, and steadier than the result.
    pub fn add_game(&mut self, game: &[Example]) {
        let Some(last) = game.last() else { return };
        self.games += 1;
        let samples = if self.games.is_multiple_of(HELD_OUT) { &mut self.held_out } else { &mut self.fitted };
        let mut side = last.position.mover();
        let mut target = last.points();
        for Example { position, value, .. } in game.iter().rev() {
            if position.mover() != side {
                side = position.mover();
                target = 1.0 - target;
            }
            let searched = logistic(value.hundredths() as f32 / HUNDREDTHS_PER_LOGIT);
            target = searched + self.lambda * (target - searched);

            let first = self.features.len();
            side_features::of(position, &mut self.features);
            features::of_stones(position.board(), BitBoard::FULL, &mut self.features);
            if side == Color::Black {
                for feature in &mut self.features[first..] {
                    feature.side = !feature.side;
                }
            }
            let phase = phase(position.board()) as f32 / FULL_PHASE as f32;
            samples.push(Sample { features: first..self.features.len(), phase, target });
        }
    }

    /// The fitting starts from the network that is built in.
    pub fn fit(&self, epochs: usize, rng: &mut fastrand::Rng) -> Result<Network> {
        ensure!(!self.held_out.is_empty(), "too few games");
        let mut trainer = Trainer::new(Network::of(self.family));
        let mut fitted = self.fitted.clone();
        let mut step = 0;
        let steps = epochs * fitted.len().div_ceil(BATCH);
        let mut error = 0.0;
        for _ in 0..epochs {
            rng.shuffle(&mut fitted);
            error = 0.0;
            for batch in fitted.chunks(BATCH) {
                error += learn_batch(&mut trainer, &self.features, batch, step as f32 / steps as f32, rng);
                step += 1;
            }
        }
        let miss = |it: &Sample| (trainer.predict(&self.features[it.features.clone()], it.phase) - it.target).powi(2);
        let unseen = self.held_out.iter().map(miss).sum::<f32>() / self.held_out.len() as f32;
        let count = fitted.len();
        println!("{count} positions: squared error {:.5}, and {unseen:.5} held out", error / count as f32);
        Ok(trainer.network())
    }
}

/// Returns the sum of the squared errors.
#[multiversion(targets("x86_64+avx2"))]
fn learn_batch(
    trainer: &mut Trainer,
    all: &[Feature],
    batch: &[Sample],
    progress: f32,
    rng: &mut fastrand::Rng,
) -> f32 {
    // Fetching the whole batch first lets the reads from memory overlap.
    let mut features = batch.iter().map(|sample| &all[sample.features.clone()]).collect::<Vec<_>>().concat();
    let mut rest = &mut features[..];
    let mut error = 0.0;
    for sample in batch {
        let (seen, later) = rest.split_at_mut(sample.features.len());
        rest = later;
        if rng.bool() {
            mirror(seen);
        }
        error += trainer.learn(seen, sample.phase, sample.target);
    }
    trainer.step(progress);
    error
}

/// But for castling, a board is worth the same with its files reversed, which doubles the examples.
fn mirror(features: &mut [Feature]) {
    for feature in features.iter_mut().filter(|feature| usize::from(feature.index) >= SIDE_PLANES * PLANE) {
        feature.index ^= FILE_BITS;
    }
}
