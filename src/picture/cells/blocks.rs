//! A man drawn with block characters, each of which is two dots wide, and two or three high.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::{pile, sprites::Sprite, surface::Cells};
use crate::{picture::theme::Paint, rules::Stone};

/// By their dots, from the lowest bit: top left, top right, and so on down.
const QUADRANTS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

const FIRST_SEXTANT: u32 = 0x1fb00;
const LEFT_HALF: u32 = 0b01_01_01;
const RIGHT_HALF: u32 = 0b10_10_10;
const ALL_DOTS: u32 = 0b11_11_11;

/// Unicode has the sextants in the order of their dots, but leaves out the four that it had already.
fn sextant(dots: u32) -> char {
    match dots {
        0 => ' ',
        LEFT_HALF => '▌',
        RIGHT_HALF => '▐',
        ALL_DOTS => '█',
        _ => {
            let left_out_before = 1 + u32::from(dots > LEFT_HALF) + u32::from(dots > RIGHT_HALF);
            char::from_u32(FIRST_SEXTANT + dots - left_out_before).unwrap_or('█')
        }
    }
}

/// `shift` is how many columns the man moves to the left, if a narrow pile leaves its height too little room.
pub fn draw(cells: &mut Cells, square: Rect, shift: u16, stone: Stone, has_sextants: bool) {
    let rows = if has_sextants { 3 } else { 2 };
    // The man leaves room for a pile at his right, and as much at his left unless the square is of the smallest.
    let margin = 2 * pile::width(square);
    let left = if square.height == 2 { 1 } else { margin };
    let room = Size::new(2 * square.width - margin - left, rows * square.height);
    let Some(sprite) = Sprite::within(room, stone.role(), has_sextants) else { return };
    let left = if pile::width(square) == 1 { left.saturating_sub(2 * shift) } else { left };

    let paint = Paint::man(stone.color());
    for cell in square.positions() {
        let is_set = |dot: u16| {
            let x = (2 * (cell.x - square.x) + dot % 2).checked_sub(left);
            x.is_some_and(|x| sprite.has(x, rows * (cell.y - square.y) + dot / 2))
        };
        let dots = (0..2 * rows).filter(|&dot| is_set(dot)).fold(0, |dots, dot| dots | 1 << dot);
        if dots != 0 {
            let symbol = if has_sextants { sextant(dots) } else { QUADRANTS[dots as usize] };
            // Some fonts leave a hairline around a full block, which the man's own colour behind it hides.
            let style = if symbol == '█' { cells.look.on(paint) } else { Style::new() };
            cells.put(cell.x, cell.y, symbol, style.patch(cells.look.text(paint)));
        }
    }
    if let Some(tie) = cells.look.pawn_sign(stone) {
        cells.put(square.x, square.bottom() - 1, tie, cells.look.text(paint));
    }
}
