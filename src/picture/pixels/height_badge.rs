//! The height of a tower, on gold at the right of its square.

use super::{
    brush::Brush,
    figure::{GOLD, OUTLINE},
};

const LEFT: f32 = 68.0;
const RIGHT: f32 = 98.0;
const HEIGHT: f32 = 31.0;
const DIGIT: f32 = 25.0;
const PITCH: f32 = 17.0;

/// The badge rests on `foot`.
pub fn paint(brush: &mut Brush, stones: usize, foot: f32) {
    let digits = stones.to_string();
    let spread = PITCH * (digits.len() - 1) as f32;
    let top = foot - HEIGHT;
    let left = LEFT - 0.7 * spread;
    brush.slab([left, top, RIGHT, foot + brush.pixel()], GOLD, OUTLINE);
    let first = (left + RIGHT - spread - DIGIT) / 2.0;
    let line = top + (HEIGHT + brush.pixel() - DIGIT) / 2.0;
    for (index, digit) in digits.chars().enumerate() {
        brush.within(first + PITCH * index as f32, line, DIGIT).letter(digit, 15.0, OUTLINE);
    }
}
