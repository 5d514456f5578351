//! Correction history: by how much the evaluation has turned out wrong in positions with the same pawns or officers.

use crate::{
    engine::Value,
    rules::{BitBoard, Color, Position, Role},
};

const SLOT_BITS: u32 = 12;
/// A correction fades so as to stay within this.
const MOST: i32 = 1024;
/// The sum of a position's corrections is divided by this to give hundredths of a pawn.
const UNIT: i32 = 12;
/// A position has a correction for its pawns, one for White's other men, and one for Black's.
const KINDS: usize = 3;

/// There is a table of slots for each kind of correction and each mover.
pub(super) struct Corrections(Vec<i16>);

impl Default for Corrections {
    fn default() -> Self {
        Self(vec![0; (KINDS * Color::NUM) << SLOT_BITS])
    }
}

impl Corrections {
    #[inline]
    pub fn correct(&self, position: &Position, evaluation: Value) -> Value {
        // A draw may be known for certain, as in a solved ending.
        if evaluation == Value::DRAW {
            return evaluation;
        }
        let sum: i32 = slots(position).into_iter().map(|slot| i32::from(self.0[slot])).sum();
        Value::of_hundredths(evaluation.hundredths() + sum / UNIT)
    }

    /// Notes that a search to `depth` found `value`, where the corrected evaluation was `expected`.
    pub fn learn(&mut self, position: &Position, expected: Value, value: Value, depth: i32) {
        let error = value.hundredths() - expected.hundredths();
        let bonus = (error * depth / 6).clamp(-MOST / 4, MOST / 4);
        for slot in slots(position) {
            self.0[slot] += (bonus - i32::from(self.0[slot]) * bonus.abs() / MOST) as i16;
        }
    }
}

#[inline]
fn slots(position: &Position) -> [usize; KINDS] {
    let board = position.board();
    let pawns = board.role(Role::Pawn);
    let slot = |kind: usize, BitBoard(squares)| {
        let hash = (squares ^ squares >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS);
        let table = Color::NUM * kind + position.mover() as usize;
        table << SLOT_BITS | hash as usize
    };
    [slot(0, pawns), slot(1, board.side(Color::White) - pawns), slot(2, board.side(Color::Black) - pawns)]
}
