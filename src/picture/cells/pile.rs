//! What is under a man: a column at his right, with the tower's height and then its buried stones from the top down.

use ratatui::layout::Rect;

use super::surface::Cells;
use crate::{picture::theme::Paint, rules::Stone};

/// The columns that a pile takes of its square.
pub fn width(square: Rect) -> u16 {
    if square.height >= 5 { 2 } else { 1 }
}

pub fn draw(cells: &mut Cells, square: Rect, buried: &[Stone]) {
    if buried.is_empty() {
        return;
    }
    let look = cells.look;
    let width = width(square);
    let shown = buried.len().min(usize::from(square.height - 1));
    let x = square.right() - width;
    let top = square.bottom() - 1 - shown as u16;
    let height = format!("{:<columns$}", buried.len() + 1, columns = usize::from(width));
    cells.write(square.right() - height.len() as u16, top, &height, look.on(Paint::GOLD).bold());

    for (depth, &stone) in buried.iter().enumerate().take(shown) {
        let y = top + 1 + depth as u16;
        let chip = Rect::new(x, y, width, 1);
        let paint = Paint::buried(stone.color(), depth % 2 == 0);
        cells.chip(chip, stone, look.on(paint));
        // The last place also stands for the stones that have none, so it shows if they are not all of its colour.
        let is_mixed = depth + 1 == shown && buried[depth..].iter().any(|deeper| deeper.color() != stone.color());
        if !is_mixed {
            continue;
        }
        if look.has_halves() {
            let other_side = look.colour(Paint::buried(!stone.color(), false));
            cells.fill(chip, '▀', look.text(paint).bg(other_side));
        } else {
            cells.put(x - 1, y, '&', look.on(Paint::GOLD));
        }
    }
}

/// Stones that are lifted off a tower hover at its top left: the man who leads them, and their number.
pub fn draw_lifted(cells: &mut Cells, square: Rect, lifted: &[Stone]) {
    let Some(&top) = lifted.first() else { return };
    let look = cells.look;
    let text = format!("{}{}", look.glyph(top), lifted.len());
    cells.write(square.x, square.y, &text, look.on(Paint::man(top.color())).bold());
}
