//! The fault that stops the game of a file. It stays in sight wherever the board is.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::{
    language::{Sentence, say},
    record::ReadError,
    ui::parts::{Canvas, fit, wrap},
};

const MOST_ROWS: u16 = 10;

/// With its heading and the gap below it.
pub fn height(canvas: &Canvas, fault: &ReadError, width: u16) -> u16 {
    (wrap(&text(canvas, fault, width), width).len() as u16).min(MOST_ROWS) + 2
}

/// Draws at the top of `area`, and returns the room below.
pub fn draw(canvas: &mut Canvas, area: Rect, fault: &ReadError) -> Rect {
    let rows = height(canvas, fault, area.width) - 1;
    let [card, below] = Layout::vertical([Length(rows), Fill(1)]).spacing(1).areas(area);
    let inside = canvas.heading(card, &say!("fault-title", line = fault.line));
    canvas.paragraph(inside, &text(canvas, fault, area.width), canvas.look.warning());
    below
}

/// A long quote gives way to the reason.
fn text(canvas: &Canvas, fault: &ReadError, width: u16) -> String {
    let words = fit(&fault.quote, width.saturating_sub(1));
    canvas.words(&say!("typed-refused", words = words, reason = Sentence::from(&fault.what)))
}
