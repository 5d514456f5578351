//! The engine's network in floating point, and gradient descent on it by Adam.

use super::examples::logistic;
use crate::{
    engine::evaluation::{
        features::{Feature, PLANE},
        network::{Network, OUTPUT_STEP, UNIT},
    },
    rules::Color,
};

/// The lead at which the odds are e to 1. It only sets the scale of the values.
pub const HUNDREDTHS_PER_LOGIT: f32 = 300.0;
const RATE: f32 = 0.004;
/// Pulls towards 0 whatever the examples seldom speak for.
const DECAY: f32 = 0.03;

/// Numbers that are being fitted, each with its gradient and Adam's two running means.
struct Parameters {
    values: Vec<f32>,
    gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Parameters {
    fn new(len: usize, mut first: impl FnMut() -> f32) -> Self {
        let zeros = vec![0.0; len];
        Self {
            values: (0..len).map(|_| first()).collect(),
            gradients: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
        }
    }

    fn step(&mut self, rate: f32, decay: f32, most: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in self.values.iter_mut().zip(&mut self.gradients).zip(moments) {
            // The small terms keep the means of an unused feature out of the slow subnormal range.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-12;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + 1e-12;
            *value = (*value - rate * (*mean / (square.sqrt() + 0.02) + decay * *value)).clamp(-most, most);
            *gradient = 0.0;
        }
    }
}

/// A row for each feature, as the sum of one that its whole plane shares and one of its own. What a man is worth is
/// thus learnt from all squares together.
struct Factored {
    len: usize,
    shared: Parameters,
    own: Parameters,
    sums: Vec<f32>,
}

impl Factored {
    fn new(features: usize, len: usize, mut first: impl FnMut() -> f32) -> Self {
        let (shared, own) =
            (Parameters::new(features / PLANE * len, &mut first), Parameters::new(features * len, first));
        Self { len, shared, sums: own.values.clone(), own }
    }

    fn span(&self, index: u16) -> std::ops::Range<usize> {
        usize::from(index) * self.len..(usize::from(index) + 1) * self.len
    }

    fn step(&mut self, rate: f32, most: f32) {
        let len = self.len.max(1);
        for (shared, plane) in self.shared.gradients.chunks_mut(len).zip(self.own.gradients.chunks(len * PLANE)) {
            plane.chunks(len).for_each(|row| add(shared, row));
        }
        self.shared.step(rate, 0.0, most);
        self.own.step(rate, DECAY, most);
        let planes = self.sums.chunks_mut(len * PLANE).zip(self.own.values.chunks(len * PLANE));
        for ((sums, own), shared) in planes.zip(self.shared.values.chunks(len)) {
            for (sums, own) in sums.chunks_mut(len).zip(own.chunks(len)) {
                for ((sum, own), shared) in sums.iter_mut().zip(own).zip(shared) {
                    *sum = (own + shared).clamp(-most, most);
                }
            }
        }
    }
}

fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

/// Its fields are those of `Network`, with values in logits. The mover is White.
pub struct Trainer {
    tempo: Parameters,
    table: Factored,
    biases: Parameters,
    outputs: Parameters,
    rows: Factored,
    /// Of the last prediction.
    neurons: Vec<f32>,
}

impl Trainer {
    pub fn new(features: usize, width: usize, rng: &mut fastrand::Rng) -> Self {
        let mut noise = |most: f32| most * (2.0 * rng.f32() - 1.0);
        Self {
            tempo: Parameters::new(1, || 0.0),
            table: Factored::new(features, 1, || 0.0),
            biases: Parameters::new(width, || 0.3),
            outputs: Parameters::new(2 * width, || noise(0.2)),
            rows: Factored::new(features, 2 * width, || noise(0.03)),
            neurons: vec![0.0; 2 * width],
        }
    }

    /// The share of a point that the mover can expect.
    pub fn predict(&mut self, features: &[Feature]) -> f32 {
        let width = self.biases.values.len();
        let (ours, theirs) = self.neurons.split_at_mut(width);
        ours.copy_from_slice(&self.biases.values);
        theirs.copy_from_slice(&self.biases.values);
        let mut logit = self.tempo.values[0];
        for &Feature { side, index } in features {
            let (own, other) = self.rows.sums[self.rows.span(index)].split_at(width);
            let (sign, to_ours, to_theirs) = if side == Color::White { (1.0, own, other) } else { (-1.0, other, own) };
            logit += sign * self.table.sums[usize::from(index)];
            add(ours, to_ours);
            add(theirs, to_theirs);
        }
        let terms =
            self.neurons.iter().zip(&self.outputs.values).map(|(on, weight)| on.clamp(0.0, 1.0).powi(2) * weight);
        logistic(logit + terms.sum::<f32>())
    }

    /// Adds the gradient of one example, and returns its squared error.
    pub fn learn(&mut self, features: &[Feature], target: f32) -> f32 {
        let predicted = self.predict(features);
        // Between the gradients of the squared error and of the cross-entropy, so that large leads still count.
        let slope = (predicted - target) * (predicted * (1.0 - predicted) + 0.05);
        self.tempo.gradients[0] += slope;
        let outputs = self.outputs.values.iter().zip(&mut self.outputs.gradients);
        for (neuron, (weight, gradient)) in self.neurons.iter_mut().zip(outputs) {
            let on = neuron.clamp(0.0, 1.0);
            *gradient += slope * on * on;
            *neuron = if on < 1.0 { 2.0 * slope * weight * on } else { 0.0 };
        }
        let width = self.biases.values.len();
        let (ours, theirs) = self.neurons.split_at(width);
        add(&mut self.biases.gradients, ours);
        add(&mut self.biases.gradients, theirs);
        for &Feature { side, index } in features {
            let span = self.rows.span(index);
            let (own, other) = self.rows.own.gradients[span].split_at_mut(width);
            let (sign, to_own, to_other) =
                if side == Color::White { (1.0, ours, theirs) } else { (-1.0, theirs, ours) };
            self.table.own.gradients[usize::from(index)] += sign * slope;
            add(own, to_own);
            add(other, to_other);
        }
        (predicted - target).powi(2)
    }

    /// Follows the gradients that were added. `progress` runs from 0 to 1 over the whole fitting.
    pub fn step(&mut self, progress: f32) {
        let rate = RATE * (50.0 * progress + 0.02).min(1.0) * (1.01 - progress);
        self.tempo.step(rate, 0.0, 1.0);
        self.table.step(2.0 * rate, 10.0);
        self.biases.step(rate, 0.0, 10.0);
        self.outputs.step(rate, 0.0, f32::from(UNIT) * OUTPUT_STEP as f32 / HUNDREDTHS_PER_LOGIT);
        self.rows.step(rate, 1.0);
    }

    pub fn network(&self) -> Network {
        let round =
            |values: &[f32], unit: f32| values.iter().map(|value| (value * unit).round() as i16).collect::<Vec<_>>();
        Network {
            tempo: round(&self.tempo.values, HUNDREDTHS_PER_LOGIT)[0],
            table: round(&self.table.sums, HUNDREDTHS_PER_LOGIT),
            biases: round(&self.biases.values, UNIT.into()),
            outputs: round(&self.outputs.values, HUNDREDTHS_PER_LOGIT / OUTPUT_STEP as f32),
            rows: round(&self.rows.sums, UNIT.into()),
        }
    }
}
