//! The learned evaluation: a table of what each feature is worth, and beside it one hidden layer for how they combine.
//!
//! The layer is seen from both sides with the same weights. The table has a worth for the ending and one for a full
//! board, and a position's phase says how much of each counts.

use std::sync::LazyLock;

use super::{
    features::{self, Feature},
    material::FULL_PHASE,
};
use crate::rules::{Color, Family};

/// Neurons for each side. Those of both sides fit the registers of AVX2.
pub const WIDTH: usize = 64;
/// What stands for 1 in the hidden layer and in the weights that lead to it.
pub const UNIT: i16 = 127;
/// A neuron that is fully on counts for its output weight times this, in hundredths of a pawn.
pub const OUTPUT_STEP: i32 = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Network {
    /// The worth of having the move.
    pub tempo: i16,
    /// For each feature, in hundredths of a pawn: with no officers left, and with all.
    pub table: Vec<[i16; 2]>,
    pub biases: [i16; WIDTH],
    /// As the mover sees the board, and as the other side does.
    pub outputs: [[i8; WIDTH]; 2],
    /// For each feature.
    pub rows: Vec<Row>,
}

/// A feature's weights as its own side sees it, and as the other side does. Each half is one cache line.
#[derive(Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [[i8; WIDTH]; 2]);

/// The sum of some features' weights, which a turn changes by a few rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Accumulator {
    /// As White sees the board, and as Black does.
    neurons: [[i16; WIDTH]; 2],
    /// For White.
    table: [i32; 2],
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

    /// The fields in order, in little-endian. What is missing is 0.
    pub fn from_bytes(family: Family, bytes: &[u8]) -> Self {
        let features = features::count(family);
        // The tempo, the table and the biases have two bytes to a weight, and the rest have one.
        let wide_weights = 1 + 2 * features + WIDTH;
        let (wide, narrow) = bytes.split_at(bytes.len().min(2 * wide_weights));
        let mut wide = wide.as_chunks().0.iter();
        let mut next_wide = || wide.next().map_or(0, |&bytes| i16::from_le_bytes(bytes));
        // A row has a weight for each neuron as the feature's own side sees it, and then as the other side does.
        let mut views = narrow.as_chunks::<WIDTH>().0.iter();
        let mut next_view = || views.next().map_or([0; WIDTH], |view| view.map(u8::cast_signed));
        let mut next_row = || [next_view(), next_view()];
        Self {
            tempo: next_wide(),
            table: (0..features).map(|_| [next_wide(), next_wide()]).collect(),
            biases: std::array::from_fn(|_| next_wide()),
            outputs: next_row(),
            rows: (0..features).map(|_| Row(next_row())).collect(),
        }
    }

    /// The accumulator of an empty board.
    pub fn empty(&self) -> Accumulator {
        Accumulator { neurons: [self.biases; 2], table: [0; 2] }
    }

    /// Adds `features` to `sum` if `SIGN` is 1, and takes them away if it is -1.
    #[inline(always)]
    pub fn apply<const SIGN: i16>(&self, sum: &mut Accumulator, features: &[Feature]) {
        let [mut white, mut black] = sum.neurons;
        let mut table = sum.table;
        for &Feature { side, index } in features {
            let Row(row) = &self.rows[usize::from(index)];
            let worth = self.table[usize::from(index)];
            add::<SIGN>(&mut white, &row[side as usize]);
            add::<SIGN>(&mut black, &row[!side as usize]);
            let sign = i32::from(if side == Color::White { SIGN } else { -SIGN });
            table = [table[0] + sign * i32::from(worth[0]), table[1] + sign * i32::from(worth[1])];
        }
        *sum = Accumulator { neurons: [white, black], table };
    }

    /// In hundredths of a pawn, for `mover`.
    #[inline(always)]
    pub fn output(&self, sum: &Accumulator, mover: Color, phase: i32) -> i32 {
        let table = (sum.table[0] * (FULL_PHASE - phase) + sum.table[1] * phase) / FULL_PHASE;
        let hidden = activate(&sum.neurons[mover as usize], &self.outputs[0])
            + activate(&sum.neurons[!mover as usize], &self.outputs[1]);
        let table = if mover == Color::White { table } else { -table };
        i32::from(self.tempo) + table + hidden / (i32::from(UNIT).pow(2) / OUTPUT_STEP)
    }
}

#[inline(always)]
fn add<const SIGN: i16>(neurons: &mut [i16; WIDTH], weights: &[i8; WIDTH]) {
    for (neuron, &weight) in neurons.iter_mut().zip(weights) {
        *neuron += SIGN * i16::from(weight);
    }
}

/// Squared clipped ReLU. The first product fits 16 bits, which makes the pair one instruction.
#[inline(always)]
fn activate(neurons: &[i16; WIDTH], weights: &[i8; WIDTH]) -> i32 {
    let mut sum = 0;
    for (&neuron, &weight) in neurons.iter().zip(weights) {
        let on = neuron.clamp(0, UNIT);
        sum += i32::from(on * i16::from(weight)) * i32::from(on);
    }
    sum
}
