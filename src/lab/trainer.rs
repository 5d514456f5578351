//! The engine's network in floating point, and gradient descent on it by Adam.

use super::examples::logistic;
use crate::{
    engine::evaluation::{
        features::{Feature, PLANE},
        network::{Network, OUTPUT_STEP, Row, UNIT, WIDTH},
    },
    rules::Color,
};

/// The lead at which the odds are e to 1. It only sets the scale of the values.
pub const HUNDREDTHS_PER_LOGIT: f32 = 300.0;
const RATE: f32 = 0.004;
/// Pulls whatever the examples seldom speak for back to where it started.
const DECAY: f32 = 1.5;
/// Keeps Adam's means of an unused feature out of the slow subnormal range.
const TINY: f32 = 1e-12;
/// Adam's ε, which keeps the steps short where the gradients are small.
const EPSILON: f32 = 0.02;
/// Puts the gradient between those of the squared error and of the cross-entropy, so that large leads still count.
const LEAST_STEEPNESS: f32 = 0.05;

/// Numbers that are being fitted, each with its gradient and Adam's two running means.
struct Parameters {
    values: Vec<f32>,
    gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Parameters {
    fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, gradients: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, decay: f32, most: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in self.values.iter_mut().zip(&mut self.gradients).zip(moments) {
            *mean = 0.9 * *mean + 0.1 * *gradient + TINY;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + TINY;
            let descent = *mean / (square.sqrt() + EPSILON) + decay * *value;
            *value = (*value - rate * descent).clamp(-most, most);
            *gradient = 0.0;
        }
    }
}

/// A row for each feature, as the sum of the one that it started with, a change that its whole plane shares, and a
/// change of its own. What a man is worth is thus learnt from all squares together.
struct Factored<const LEN: usize> {
    start: Vec<[f32; LEN]>,
    shared: Parameters,
    own: Parameters,
    sums: Vec<[f32; LEN]>,
}

impl<const LEN: usize> Factored<LEN> {
    fn new(start: Vec<[f32; LEN]>) -> Self {
        let shared = Parameters::new(vec![0.0; start.len() / PLANE * LEN]);
        let own = Parameters::new(vec![0.0; start.len() * LEN]);
        Self { shared, own, sums: start.clone(), start }
    }

    #[inline(always)]
    fn gradients(&mut self, index: u16) -> &mut [f32; LEN] {
        &mut self.own.gradients.as_chunks_mut().0[usize::from(index)]
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, most: f32) {
        for (index, row) in self.own.gradients.as_chunks::<LEN>().0.iter().enumerate() {
            add(&mut self.shared.gradients.as_chunks_mut().0[index / PLANE], row);
        }
        self.shared.step(rate, 0.0, most);
        self.own.step(rate, DECAY, most);
        for (index, (sums, own)) in self.sums.iter_mut().zip(self.own.values.as_chunks().0).enumerate() {
            *sums = *own;
            add(sums, &self.start[index]);
            add(sums, &self.shared.values.as_chunks().0[index / PLANE]);
            for sum in sums {
                *sum = sum.clamp(-most, most);
            }
        }
    }
}

#[inline(always)]
fn add<const LEN: usize>(sums: &mut [f32; LEN], terms: &[f32; LEN]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Its fields are those of `Network`, with values in logits. The mover is White.
pub struct Trainer {
    tempo: Parameters,
    table: Factored<2>,
    biases: Parameters,
    outputs: Parameters,
    rows: Factored<{ 2 * WIDTH }>,
    /// The hidden layer of the last prediction. `learn` overwrites it with its gradients.
    neurons: [[f32; WIDTH]; 2],
}

impl Trainer {
    /// It starts as `network`, and so keeps what that has learnt from games that are gone.
    pub fn new(Network { tempo, table, biases, outputs, rows }: &Network) -> Self {
        let logits = |hundredths: i16| f32::from(hundredths) / HUNDREDTHS_PER_LOGIT;
        let units = |weight: i16| f32::from(weight) / f32::from(UNIT);
        let outputs = outputs.as_flattened().iter().map(|&weight| logits(weight.into()) * OUTPUT_STEP as f32);
        let row = |Row(row): &Row| std::array::from_fn(|index| units(row.as_flattened()[index].into()));
        Self {
            tempo: Parameters::new(vec![logits(*tempo)]),
            table: Factored::new(table.iter().map(|worth| worth.map(logits)).collect()),
            biases: Parameters::new(biases.map(units).into()),
            outputs: Parameters::new(outputs.collect()),
            rows: Factored::new(rows.iter().map(row).collect()),
            neurons: [[0.0; WIDTH]; 2],
        }
    }

    /// The share of a point that the mover can expect.
    #[inline(always)]
    pub fn predict(&mut self, features: &[Feature], phase: f32) -> f32 {
        let mut terms = [0.0; WIDTH];
        for view in Color::ALL {
            let mut neurons = self.biases.values.as_chunks().0[0];
            for &Feature { side, index } in features {
                add(&mut neurons, &self.rows.sums[usize::from(index)].as_chunks().0[usize::from(side != view)]);
            }
            self.neurons[view as usize] = neurons;
            let weights = &self.outputs.values[view as usize * WIDTH..];
            for ((term, on), weight) in terms.iter_mut().zip(neurons).zip(weights) {
                *term += on.clamp(0.0, 1.0).powi(2) * weight;
            }
        }
        let worth = |&Feature { side, index }: &Feature| {
            let [ending, full] = self.table.sums[usize::from(index)];
            sign(side) * (ending + phase * (full - ending))
        };
        logistic(self.tempo.values[0] + features.iter().map(worth).sum::<f32>() + terms.iter().sum::<f32>())
    }

    /// Adds the gradient of one example, and returns its squared error.
    #[inline(always)]
    pub fn learn(&mut self, features: &[Feature], phase: f32, target: f32) -> f32 {
        let predicted = self.predict(features, phase);
        let slope = (predicted - target) * (predicted * (1.0 - predicted) + LEAST_STEEPNESS);
        self.tempo.gradients[0] += slope;
        let outputs = self.outputs.values.iter().zip(&mut self.outputs.gradients);
        for (neuron, (weight, gradient)) in self.neurons.as_flattened_mut().iter_mut().zip(outputs) {
            let on = neuron.clamp(0.0, 1.0);
            *gradient += slope * on * on;
            *neuron = if on < 1.0 { 2.0 * slope * weight * on } else { 0.0 };
        }
        for view in Color::ALL {
            let slopes = self.neurons[view as usize];
            add(&mut self.biases.gradients.as_chunks_mut().0[0], &slopes);
            for &Feature { side, index } in features {
                add(&mut self.rows.gradients(index).as_chunks_mut().0[usize::from(side != view)], &slopes);
            }
        }
        for &Feature { side, index } in features {
            add(self.table.gradients(index), &[sign(side) * slope * (1.0 - phase), sign(side) * slope * phase]);
        }
        (predicted - target).powi(2)
    }

    /// Follows the gradients that were added. `progress` runs from 0 to 1 over the whole fitting.
    #[inline(always)]
    pub fn step(&mut self, progress: f32) {
        // The rate rises over the first fiftieth of the fitting, and then falls to nearly nothing.
        let warm_up = (50.0 * progress + 0.02).min(1.0);
        let cool_down = 1.01 - progress;
        let rate = RATE * warm_up * cool_down;
        self.tempo.step(rate, 0.0, 1.0);
        self.table.step(2.0 * rate, 10.0);
        self.biases.step(rate, 0.0, 10.0);
        self.outputs.step(rate, 0.0, f32::from(UNIT) * OUTPUT_STEP as f32 / HUNDREDTHS_PER_LOGIT);
        self.rows.step(rate, 1.0);
    }

    pub fn network(&self) -> Network {
        let hundredths = |value: f32| (value * HUNDREDTHS_PER_LOGIT).round() as i16;
        let row = |values: &[f32], unit: f32| {
            [0, WIDTH].map(|half| std::array::from_fn(|neuron| (values[half + neuron] * unit).round() as i8))
        };
        Network {
            tempo: hundredths(self.tempo.values[0]),
            table: self.table.sums.iter().map(|worth| worth.map(hundredths)).collect(),
            biases: std::array::from_fn(|neuron| (self.biases.values[neuron] * f32::from(UNIT)).round() as i16),
            outputs: row(&self.outputs.values, HUNDREDTHS_PER_LOGIT / OUTPUT_STEP as f32),
            rows: self.rows.sums.iter().map(|sums| Row(row(sums, UNIT.into()))).collect(),
        }
    }
}

#[inline(always)]
fn sign(side: Color) -> f32 {
    if side == Color::White { 1.0 } else { -1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::evaluation::features,
        rules::{BitBoard, Family, Variant, testing::position},
    };

    #[test]
    fn it_learns_a_toy_function_that_goes_against_what_it_knew() {
        let example = |fen, target: f32| {
            let mut seen = Vec::new();
            features::of_stones(position(Variant::Chess, fen).board(), BitBoard::FULL, &mut seen);
            (seen, target)
        };
        // Here a knight is a burden.
        let examples = [
            example("4k3/8/8/8/3N4/8/8/4K3 w - -", 0.2),
            example("4k3/8/8/3n4/8/8/8/4K3 w - -", 0.8),
            example("4k3/8/8/8/8/8/8/4K3 w - -", 0.5),
        ];
        let worst_miss = |trainer: &mut Trainer| {
            examples.iter().map(|(seen, target)| (trainer.predict(seen, 0.5) - target).abs()).fold(0.0, f32::max)
        };
        let mut trainer = Trainer::new(Network::of(Family::Chess));
        assert!(worst_miss(&mut trainer) > 0.25);
        for step in 0..100 {
            for (seen, target) in &examples {
                trainer.learn(seen, 0.5, *target);
            }
            trainer.step(step as f32 / 100.0);
        }
        assert!(worst_miss(&mut trainer) < 0.1);
    }
}
