//! The review's progress, and then its graph of who stood better.

use ratatui::{
    layout::Rect,
    widgets::{Gauge, Widget},
};

use super::chances::Chances;
use crate::{
    game::NodeId,
    language::say,
    ui::parts::{canvas::Canvas, input::Spot},
};

pub const PROGRESS_ROWS: u16 = 2;

pub fn draw_progress(canvas: &mut Canvas, area: Rect, done: f32) {
    let done = f64::from(done).clamp(0.0, 1.0);
    let bar = canvas.heading(area, &say!("review-progress", percent = (100.0 * done).floor()));
    Gauge::default().ratio(done).label("").gauge_style(canvas.look.accent()).render(bar, canvas.buffer);
}

/// The rows that the graph takes out of `room`.
pub fn height(room: u16) -> u16 {
    1 + (room / 4).clamp(3, 8)
}

pub fn draw(canvas: &mut Canvas, area: Rect, chances: &Chances, at: NodeId) {
    let positions = chances.nodes.len();
    let current = chances.nodes.iter().position(|&node| node == at);
    let title = match current {
        Some(index) => say!("chances-of-white", percent = f64::from(100.0 * chances.white_expects[index]).round()),
        None => say!("chances"),
    };
    let graph = canvas.heading(area, &title);
    let width = usize::from(graph.width);
    let cursor = current.map(|index| (2 * index + 1) * width / (2 * positions));
    for (x, column) in graph.columns().enumerate() {
        let index = current.filter(|_| cursor == Some(x)).unwrap_or((2 * x + 1) * positions / (2 * width));
        draw_column(canvas, column, chances.white_expects[index]);
        canvas.clickable(column, Spot::Turn(chances.nodes[index]));
        if cursor == Some(x) {
            let style = canvas.look.selected();
            canvas.cells().fill(column, '│', style);
        }
    }
}

/// White's share rises from the bottom, in eighths of a row.
fn draw_column(canvas: &mut Canvas, column: Rect, share: f32) {
    const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let style = canvas.look.white_share();
    let eighths = (share * f32::from(8 * column.height)).round() as usize;
    for (below, cell) in column.rows().rev().enumerate() {
        canvas.cells().fill(cell, LEVELS[eighths.saturating_sub(8 * below).min(8)], style);
    }
}
