//! The men on one square. A tower is seen from the side: its top stone above, and a slab for each one beneath.

use ratatui::{layout::Rect, style::Style};

use super::{
    cells::Cells,
    look::{Look, Paint},
    sprites,
};
use crate::rules::Stone;

/// Draws `tower`, given from the top down. `ink` writes on the square.
pub(super) fn draw(cells: &mut Cells, cell: Rect, tower: &[Stone], ink: Style) {
    let Some((&top, buried)) = tower.split_first() else { return };
    let can_draw = cells.look.has_pixels() && cell.height > sprites::FEWEST_ROWS;
    let slab_rows = (cell.height - if can_draw { sprites::FEWEST_ROWS } else { 1 }).min(buried.len() as u16);
    let head = Rect { height: cell.height - slab_rows, ..cell };

    for index in 0..slab_rows {
        let rest = &buried[index.into()..];
        let stones = if index + 1 < slab_rows { &rest[..1] } else { rest };
        draw_slabs(cells, Rect { y: head.bottom() + index, height: 1, ..cell }, stones, index.into());
    }
    if !buried.is_empty() {
        cells.buffer.set_string(cell.x, cell.bottom() - 1, tower.len().to_string(), ink);
    }

    if cells.look.has_pixels() && head.height >= sprites::FEWEST_ROWS {
        sprites::draw(cells, head, top, !buried.is_empty());
        if let Some(tie) = tie(top) {
            // A pawn is narrow, so its letter can stand closer.
            cells.put(head.right() - if top.is_promoted() { 1 } else { 2 }, head.y, tie, ink);
        }
    } else {
        draw_chip(cells, head, top, buried.is_empty());
    }
}

/// The letter of the officer that a pawn will become, or the sign of a pawn that has become one.
fn tie(stone: Stone) -> Option<char> {
    stone.officer().map(|officer| officer.letter().to_ascii_lowercase()).or(stone.is_promoted().then_some('~'))
}

/// Writes the glyph of `stone` in the middle of `area`, on its own colour, with its tie if there is room.
pub fn draw_stone(cells: &mut Cells, area: Rect, stone: Stone, style: Style) {
    let middle = area.x + (area.width - 1) / 2;
    cells.fill(area, ' ', style);
    cells.put(middle, area.y, cells.look.glyph(stone), style);
    if let Some(tie) = tie(stone).filter(|_| area.width > 2) {
        cells.put(middle + 1, area.y, tie, style.not_bold());
    }
}

fn stone_style(look: Look, stone: Stone) -> Style {
    let style = look.stone(stone.color(), false);
    if look.figurines { style } else { style.bold() }
}

/// A man as a flat stone with its glyph.
fn draw_chip(cells: &mut Cells, area: Rect, stone: Stone, is_alone: bool) {
    let width = if area.width > 5 { 5 } else { 3 };
    let y = if is_alone { area.y + (area.height - 1) / 2 } else { area.bottom() - 1 };
    let chip = Rect::new(area.x + (area.width - width) / 2, y, width, 1);
    draw_stone(cells, chip, stone, stone_style(cells.look, stone));
    // Half a row above and below rounds it off. In a small square it stays flat, so that towers stand out.
    if cells.look.has_pixels() && width > 3 {
        let edges = [(y > area.y).then(|| 2 * y - 1), (y + 1 < area.bottom()).then_some(2 * y + 2)];
        for y in edges.into_iter().flatten() {
            (chip.x + 1..chip.right() - 1).for_each(|x| cells.pixel(x, y, Paint::stone(stone.color(), false)));
        }
    }
}

/// Buried stones side by side on one row, the highest first. `depth` is how many lie above them, the top one aside.
fn draw_slabs(cells: &mut Cells, area: Rect, stones: &[Stone], depth: usize) {
    let look = cells.look;
    let count = stones.len() as u16;
    let margin = if area.width > 9 { 2 } else { 1 };
    // A crowded row runs to the edge. The height is written at its left.
    let (left, right) = match area.width - 2 * margin {
        room if count <= room => (area.x + margin, area.right() - margin),
        _ => (area.x + if usize::from(count) + depth >= 9 { 2 } else { 1 }, area.right()),
    };
    let shown = count.min(right - left);
    for (index, &stone) in (0..shown).zip(stones) {
        let edge = |index: u16| left + (index * (right - left)).div_ceil(shown);
        let style = look.stone(stone.color(), (depth + usize::from(index)).is_multiple_of(2));
        draw_stone(cells, Rect::new(edge(index), area.y, edge(index + 1) - edge(index), 1), stone, style);
    }
}
