//! The review's progress, and then its graph of who stood better.

use ratatui::layout::Rect;

use super::canvas::{Canvas, row};
use crate::{
    game::NodeId,
    picture::Paint,
    rules::Color,
    ui::{action::Action, state::Review},
};

/// The rows that it takes out of `room`.
pub(super) fn height(review: &Review, room: u16) -> u16 {
    if review.is_done() { 1 + (room / 4).clamp(3, 8) } else { 2 }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, review: &Review, at: NodeId) {
    let (judged, positions) = (review.white_expects.len(), review.nodes.len());
    if !review.is_done() {
        canvas.heading(area, &format!("Reviewing: {judged} of {positions}"));
        let (bar, done) = (row(area, 1), (usize::from(area.width) * judged / positions) as u16);
        canvas.fill(bar, '░', canvas.look.faint());
        canvas.fill(Rect { width: done, ..bar }, '█', canvas.look.accent());
        return;
    }
    let current = review.nodes.iter().position(|&node| node == at);
    let chances = current.map(|index| format!(": White {:.0}%", 100.0 * review.white_expects[index]));
    canvas.heading(area, &format!("Chances{}", chances.unwrap_or_default()));

    let graph = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let width = usize::from(graph.width);
    let cursor = current.map(|index| (2 * index + 1) * width / (2 * positions));
    for (x, column) in graph.columns().enumerate() {
        let index = current.filter(|_| cursor == Some(x)).unwrap_or((2 * x + 1) * positions / (2 * width));
        draw_column(canvas, column, review.white_expects[index]);
        canvas.clickable(column, Action::GoTo(review.nodes[index]));
        if cursor == Some(x) {
            canvas.fill(column, '│', canvas.look.selected());
        }
    }
}

/// White's share rises from the bottom, in eighths of a row.
fn draw_column(canvas: &mut Canvas, column: Rect, share: f32) {
    const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let look = canvas.look;
    let style = look.text(Paint::stone(Color::White, true)).bg(look.colour(Paint::stone(Color::Black, true)));
    let eighths = (share * f32::from(8 * column.height)).round() as usize;
    for (below, cell) in column.rows().rev().enumerate() {
        canvas.fill(cell, LEVELS[eighths.saturating_sub(8 * below).min(8)], style);
    }
}
