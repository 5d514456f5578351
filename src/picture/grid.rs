//! Where the squares are on the screen.

use ratatui::layout::{Rect, Size};

use super::{
    look::{Graphics, Look, Renderer},
    pixels::Frame,
    scene::place,
};
use crate::rules::{Color, Square};

/// The columns that the numbers of the ranks take, beside squares that are drawn in cells.
const RANK_LABELS: u16 = 2;
/// The longest side of a picture, which is more than a 4K screen has.
const MOST_PIXELS: u32 = 4096;

/// The board with its coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub area: Rect,
    pub look: Look,
}

impl Grid {
    /// The size of the largest board that fits in `room`.
    pub fn largest(look: Look, room: Size) -> Size {
        if let Renderer::Picture(Graphics { cell, .. }) = look.renderer {
            let across = |cells: u16, pixels: u16| u32::from(cells) * u32::from(pixels);
            let side = across(room.width, cell.width).min(across(room.height, cell.height)).min(MOST_PIXELS);
            let rows = (side / u32::from(cell.height)) as u16;
            let columns = across(rows, cell.height).div_ceil(cell.width.into()) as u16;
            return Size::new(columns, rows);
        }
        // A cell is about twice as high as it is wide, and an odd width has a middle.
        let widest = room.width.saturating_sub(RANK_LABELS) / 8;
        let rows = (room.height.saturating_sub(1) / 8).min(widest.saturating_sub(1) / 2);
        Size::new(RANK_LABELS + 8 * (2 * rows + 1), 8 * rows + 1)
    }

    /// The cells of `square`: in a picture, those whose middles are on it.
    pub fn cells_of(self, square: Square, near: Color) -> Rect {
        let (column, row) = place(square, near);
        if let Renderer::Picture(Graphics { cell, .. }) = self.look.renderer {
            let pixels = Frame::filling(self.area.as_size(), cell).square(column, row);
            let edge = |pixel: i32, cell: u16| ((pixel + i32::from(cell) / 2) / i32::from(cell)) as u16;
            let left = edge(pixels.left, cell.width);
            let top = edge(pixels.top, cell.height);
            let right = edge(pixels.left + pixels.side, cell.width);
            let bottom = edge(pixels.top + pixels.side, cell.height);
            return Rect::new(self.area.x + left, self.area.y + top, right - left, bottom - top);
        }
        let (width, height) = ((self.area.width - RANK_LABELS) / 8, (self.area.height - 1) / 8);
        Rect::new(self.area.x + RANK_LABELS + column * width, self.area.y + row * height, width, height)
    }

    /// How the board is in fact drawn at this size.
    pub fn renderer(self) -> Renderer {
        match self.look.renderer {
            Renderer::Blocks { has_sextants: false } if self.area.height < 3 * 8 => Renderer::Glyphs,
            renderer => renderer,
        }
    }
}
