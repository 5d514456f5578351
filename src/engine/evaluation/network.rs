//! The learned evaluation: a table of what each feature is worth, and beside it one hidden layer for how they combine.
//!
//! The layer is seen from both sides with the same weights. A network of no width is the table alone.

use std::sync::LazyLock;

use super::features::{self, Feature};
use crate::rules::{Color, Family};

/// A width is a multiple of this: as many neurons as are summed at once in registers.
pub const LANES: usize = 32;
/// What stands for 1 in the hidden layer and in the weights that lead to it.
pub const UNIT: i16 = 127;
/// A neuron that is fully on counts for its output weight times this, in hundredths of a pawn.
pub const OUTPUT_STEP: i32 = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Network {
    /// The worth of having the move.
    pub tempo: i16,
    /// For each feature, in hundredths of a pawn.
    pub table: Vec<i16>,
    /// For each neuron.
    pub biases: Vec<i16>,
    /// For each neuron as the mover sees the board, and then for each as the other side does. Within ±`UNIT`.
    pub outputs: Vec<i16>,
    /// For each feature, its weights as its own side sees it, and then as the other side does. Within ±`UNIT`.
    pub rows: Vec<i16>,
}

/// The sum of some features' weights, which a turn changes by a few rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accumulator {
    /// For White.
    table: i32,
    /// As White sees the board, and then as Black does.
    neurons: Vec<i16>,
}

impl Network {
    pub fn of(family: Family) -> &'static Self {
        static AVALANCHE: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(Family::Avalanche, include_bytes!("../weights/avalanche.bin")));
        static RUSSIAN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(Family::Russian, include_bytes!("../weights/russian.bin")));
        static CHESS: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(Family::Chess, include_bytes!("../weights/chess.bin")));
        match family {
            Family::Avalanche => &AVALANCHE,
            Family::Russian => &RUSSIAN,
            Family::Chess => &CHESS,
        }
    }

    /// A byte for the width, and then the fields in order: `outputs` and `rows` in bytes, the others in little-endian
    /// pairs. What is missing is 0.
    pub fn from_bytes(family: Family, bytes: &[u8]) -> Self {
        let mut bytes = bytes.iter().copied();
        let mut byte = || bytes.next().unwrap_or(0);
        let (width, features) = (usize::from(byte()), features::count(family));
        let mut pair = || i16::from_le_bytes([byte(), byte()]);
        let tempo = pair();
        let [table, biases] = [features, width].map(|len| (0..len).map(|_| pair()).collect());
        let [outputs, rows] = [1, features].map(|rows| (0..rows * 2 * width).map(|_| (byte() as i8).into()).collect());
        Self { tempo, table, biases, outputs, rows }
    }

    /// The accumulator of an empty board.
    pub fn empty(&self) -> Accumulator {
        Accumulator { table: 0, neurons: self.biases.repeat(2) }
    }

    /// Makes `sum` that of `base`, with `added` and without `removed`.
    #[inline]
    pub fn update(&self, sum: &mut Accumulator, base: &Accumulator, added: &[Feature], removed: &[Feature]) {
        let for_white = |features: &[Feature]| -> i32 {
            let worth = |feature: &Feature| i32::from(self.table[usize::from(feature.index)]);
            features
                .iter()
                .map(|feature| if feature.side == Color::White { worth(feature) } else { -worth(feature) })
                .sum()
        };
        sum.table = base.table + for_white(added) - for_white(removed);

        let (rows, blocks) = (self.rows.as_chunks::<LANES>().0, self.biases.len() / LANES);
        let (sums, bases) = (sum.neurons.as_chunks_mut::<LANES>().0, base.neurons.as_chunks::<LANES>().0);
        for view in Color::ALL {
            for block in 0..blocks {
                let weights = |feature: &Feature| {
                    &rows[(2 * usize::from(feature.index) + usize::from(feature.side != view)) * blocks + block]
                };
                let mut neurons = bases[view as usize * blocks + block];
                for weights in added.iter().map(weights) {
                    neurons.iter_mut().zip(weights).for_each(|(neuron, weight)| *neuron += weight);
                }
                for weights in removed.iter().map(weights) {
                    neurons.iter_mut().zip(weights).for_each(|(neuron, weight)| *neuron -= weight);
                }
                sums[view as usize * blocks + block] = neurons;
            }
        }
    }

    /// In hundredths of a pawn, for `mover`.
    #[inline]
    pub fn output(&self, sum: &Accumulator, mover: Color) -> i32 {
        let width = self.biases.len();
        let (white, black) = sum.neurons.split_at(width);
        let (table, ours, theirs) =
            if mover == Color::White { (sum.table, white, black) } else { (-sum.table, black, white) };
        let hidden = activate(ours, &self.outputs[..width]) + activate(theirs, &self.outputs[width..]);
        i32::from(self.tempo) + table + hidden / (i32::from(UNIT).pow(2) / OUTPUT_STEP)
    }
}

/// Squared clipped ReLU. The first product fits 16 bits, which makes the pair one instruction.
#[inline]
fn activate(neurons: &[i16], weights: &[i16]) -> i32 {
    let term = |(&neuron, &weight): (&i16, &i16)| {
        let on = neuron.clamp(0, UNIT);
        i32::from(on * weight) * i32::from(on)
    };
    neurons.iter().zip(weights).map(term).sum()
}
