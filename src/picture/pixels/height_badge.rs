//! The height of a tower, on gold at the right of its square.

use super::{
    brush::Brush,
    figure::{GOLD, OUTLINE},
};

const LEFT: f32 = 68.0;
const RIGHT: f32 = 98.0;
const HEIGHT: f32 = 31.0;
const DIGIT_SIZE: f32 = 25.0;
/// From one digit to the next.
const PITCH: f32 = 17.0;

/// The badge rests on `foot`.
pub fn paint(brush: &mut Brush, stones: usize, foot: f32) {
    let digits = stones.to_string();
    let spread = PITCH * (digits.len() - 1) as f32;
    let top = foot - HEIGHT;
    let left = LEFT - 0.7 * spread;
    brush.slab([left, top, RIGHT, foot + brush.pixel()], GOLD, OUTLINE);
    let digits_left = (left + RIGHT - spread - DIGIT_SIZE) / 2.0;
    let digits_top = top + (HEIGHT + brush.pixel() - DIGIT_SIZE) / 2.0;
    for (index, digit) in digits.chars().enumerate() {
        brush.within(digits_left + PITCH * index as f32, digits_top, DIGIT_SIZE).letter(digit, 15.0, OUTLINE);
    }
}
