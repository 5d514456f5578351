//! A man as a flat stone of his own colour, with his glyph on it.

use ratatui::layout::Rect;

use super::surface::Cells;
use crate::{picture::theme::Paint, rules::Stone};

/// In the smallest squares men keep to the upper row, so that none touches the one above.
pub fn draw(cells: &mut Cells, square: Rect, shift: u16, stone: Stone) {
    let look = cells.look;
    let paint = Paint::man(stone.color());
    let width = if square.width > 7 { 5 } else { 3 };
    let x = square.x + (square.width - width) / 2 - shift;
    let y = square.y + (square.height - 1) / 2;
    let chip = Rect::new(x, y, width, 1);
    let style = if look.figurines { look.on(paint) } else { look.on(paint).bold() };
    cells.chip(chip, stone, style);
    // Half a row above and below fills it out.
    if look.has_halves() && square.height > 2 {
        let corner = u16::from(width > 3);
        for x in chip.left() + corner..chip.right() - corner {
            cells.half(x, 2 * chip.y - 1, paint);
            cells.half(x, 2 * chip.y + 2, paint);
        }
    }
}
