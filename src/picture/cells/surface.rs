use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color as Colour, Style},
};

use crate::{
    picture::{look::Look, theme::Paint},
    rules::Stone,
};

/// The cells of a frame, to draw on one by one.
pub struct Cells<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
}

impl Cells<'_> {
    pub fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (x, symbol) in (x..).zip(text.chars()) {
            self.put(x, y, symbol, style);
        }
    }

    /// Writes the glyph of `stone` in the middle of `area`, with its tie if there is room.
    pub fn chip(&mut self, area: Rect, stone: Stone, style: Style) {
        let middle = area.x + area.width.saturating_sub(1) / 2;
        self.fill(area, ' ', style);
        self.put(middle, area.y, self.look.glyph(stone), style);
        if area.width > 2
            && let Some(tie) = self.look.pawn_sign(stone)
        {
            self.put(middle + 1, area.y, tie, style.not_bold());
        }
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for Position { x, y } in area.positions() {
            self.put(x, y, symbol, style);
        }
    }

    /// Paints half a cell. `y` counts half rows.
    pub fn half(&mut self, x: u16, y: u16, paint: Paint) {
        let colour = self.look.colour(paint);
        let Some(cell) = self.buffer.cell_mut((x, y / 2)) else { return };
        let mut halves = match cell.symbol() {
            "▀" => [cell.fg, cell.bg],
            "▄" => [cell.bg, cell.fg],
            _ => [cell.bg; 2],
        };
        halves[usize::from(y % 2)] = colour;
        // The terminal's own background can only ever be the background.
        match halves {
            [upper, lower] if upper == lower => cell.set_char(' ').set_bg(upper),
            [upper, lower] if upper == Colour::Reset => cell.set_char('▄').set_fg(lower).set_bg(upper),
            [upper, lower] => cell.set_char('▀').set_fg(upper).set_bg(lower),
        };
    }
}
