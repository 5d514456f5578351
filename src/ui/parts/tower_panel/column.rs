//! One tower in characters, from the top down, over the name of its square.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use crate::{
    language::Sentence,
    picture::{Scene, draw_specimen},
    rules::{Square, Stone},
    ui::parts::{Canvas, ClickTarget, indent, width},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Each man as the board's blocks draw him, and his name.
    Drawn { has_sextants: bool },
    /// A glyph and a name.
    Named,
    /// Glyphs alone. Only these go on in a further column, where a tower is higher than the panel.
    Glyphs,
}

impl Detail {
    fn stone_size(self) -> Size {
        match self {
            Self::Drawn { has_sextants: true } => Size::new(5, 2),
            Self::Drawn { has_sextants: false } => Size::new(7, 3),
            Self::Named | Self::Glyphs => Size::new(3, 1),
        }
    }
}

pub struct Column {
    square: Square,
    is_subject: bool,
    detail: Detail,
    /// With their names, which are empty among glyphs.
    stones: Vec<(Stone, String)>,
    /// So many stones are in hand, and have a row's gap under them.
    lifted: u16,
    /// The rows above the name of the square.
    rows: u16,
}

impl Column {
    pub fn new(canvas: &Canvas, scene: &Scene, square: Square, is_subject: bool, detail: Detail, room: u16) -> Self {
        let name = |stone| {
            if detail == Detail::Glyphs { String::new() } else { canvas.words(&Sentence::stone_in_tower(stone)) }
        };
        let stones = scene.board.tower(square).map(|stone| (stone, name(stone))).collect();
        let lifted = scene.hand.filter(|hand| hand.from == square).map_or(0, |hand| hand.stones.into());
        let mut column = Self { square, is_subject, detail, stones, lifted, rows: 0 };
        column.rows = column.length();
        if detail == Detail::Glyphs {
            column.rows = column.rows.min(room.saturating_sub(1)).max(1);
        }
        column
    }

    /// Its rows, if it were in one piece.
    fn length(&self) -> u16 {
        self.stones.len() as u16 * self.detail.stone_size().height + u16::from(self.lifted > 0)
    }

    /// From one piece to the next.
    fn pitch(&self) -> u16 {
        self.detail.stone_size().width + 1
    }

    pub fn size(&self) -> Size {
        let pieces = self.length().div_ceil(self.rows);
        let names = self.stones.iter().map(|(_, name)| width(name)).max().unwrap_or(0);
        // A name has a space on either side.
        let beside = if names > 0 { names + 2 } else { 0 };
        Size::new(pieces * self.pitch() - 1 + beside, self.rows + 1)
    }

    /// It stands at the bottom left of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let foot = Rect { y: area.bottom() - 1, height: 1, ..area };
        let style = if self.is_subject { canvas.look.accent() } else { canvas.look.faint() };
        let stone_size = self.detail.stone_size();
        canvas.text(indent(foot, stone_size.width / 2 - 1), &self.square.to_string(), style);
        for piece in 1..self.length().div_ceil(self.rows) {
            canvas.text(indent(foot, piece * self.pitch()), "…", style);
        }

        let line =
            |row: u16| Rect { y: foot.y - self.rows + row % self.rows, ..indent(foot, row / self.rows * self.pitch()) };
        let mut row = 0;
        for (number, (stone, name)) in (1..).zip(&self.stones) {
            let place = Rect { width: stone_size.width, height: stone_size.height, ..line(row) };
            self.draw_stone(canvas, place, *stone, number);
            let stays = self.lifted > 0 && u16::from(number) > self.lifted;
            let style = if stays { canvas.look.faint() } else { Style::new() };
            canvas.text(indent(line(row + stone_size.height / 2), self.pitch()), name, style);
            row += stone_size.height;
            if u16::from(number) == self.lifted {
                canvas.text(indent(line(row), stone_size.width / 2), "↑", canvas.look.accent());
                row += 1;
            }
        }
    }

    /// `number` counts from the top. Neighbours differ in shade, so that they can be counted.
    fn draw_stone(&self, canvas: &mut Canvas, place: Rect, stone: Stone, number: u8) {
        let is_shaded = number.is_multiple_of(2);
        if let Detail::Drawn { has_sextants } = self.detail {
            draw_specimen(&mut canvas.cells(), place, stone, has_sextants, is_shaded);
        } else {
            let style = canvas.look.stone(stone.color(), is_shaded);
            canvas.cells().chip(place, stone, style);
        }
        if self.lifted > 0 {
            canvas.clickable(place, ClickTarget::Stone(number));
        }
    }
}
