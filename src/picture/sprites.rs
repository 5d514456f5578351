//! Large men, drawn with half cells.

use std::sync::LazyLock;

use ratatui::layout::Rect;

use super::{cells::Cells, look::Paint};
use crate::rules::{Color, Stone};

/// The rows of the smallest man, with its outline.
pub(super) const FEWEST_ROWS: u16 = 4;

/// For each size, smallest first, the rows of every role side by side: `#` is body, and `o` a line within it.
static SIZES: LazyLock<Vec<Vec<Vec<&str>>>> = LazyLock::new(|| {
    let rows = |size: &'static str| size.lines().map(|row| row.split(' ').collect()).collect();
    include_str!("men.txt").split("\n\n").map(rows).collect()
});

/// Draws the largest picture of `stone` that fits in `area`: in the middle, or right on the stones `beneath`.
pub(super) fn draw(cells: &mut Cells, area: Rect, stone: Stone, has_stones_beneath: bool) {
    let room = 2 * usize::from(area.height) - 2;
    let scale = (room / 10).max(1);
    let Some(rows) = SIZES.iter().rfind(|rows| rows.len() * scale <= room) else { return };
    let (width, height) = ((rows.len() + 1) * scale, rows.len() * scale);
    let dot = |x: usize, y: usize| {
        let dot = rows.get(y / scale)?.get(stone.role() as usize)?.as_bytes().get(x / scale)?;
        (*dot != b'.')
            .then(|| if *dot == b'#' { Paint::stone(stone.color(), false) } else { Paint::detail(stone.color()) })
    };
    // White's men would melt into the squares without an outline. Black's are their own.
    let outline = |x: usize, y: usize| {
        let neighbours =
            [(x.wrapping_sub(1), y), (x.wrapping_add(1), y), (x, y.wrapping_sub(1)), (x, y.wrapping_add(1))];
        (stone.color() == Color::White && neighbours.into_iter().any(|(x, y)| dot(x, y).is_some()))
            .then_some(Paint::INK)
    };

    let spare = (room - height) as u16;
    let left = area.x + (area.width - width as u16) / 2 - 1;
    let sunk = u16::from(has_stones_beneath && stone.color() == Color::Black);
    let top = 2 * area.y + if has_stones_beneath { spare + sunk } else { spare / 2 };
    for (y, x) in (0..height + 2).flat_map(|y| (0..width + 2).map(move |x| (y, x))) {
        let (inner_x, inner_y) = (x.wrapping_sub(1), y.wrapping_sub(1));
        if let Some(paint) = dot(inner_x, inner_y).or_else(|| outline(inner_x, inner_y)) {
            cells.pixel(left + x as u16, top + y as u16, paint);
        }
    }
}
