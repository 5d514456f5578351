use ratatui::layout::{Rect, Size};

use crate::rules::{Color, Square};

/// The squares on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pub square: Size,
    pub near_side: Color,
}

impl Grid {
    pub fn cell(self, square: Square) -> Rect {
        let (file, rank) = (square.file() as u16, square.rank() as u16);
        let (column, row) = if self.near_side == Color::White { (file, 7 - rank) } else { (7 - file, rank) };
        let Size { width, height } = self.square;
        Rect::new(self.area.x + column * width, self.area.y + row * height, width, height)
    }
}
