//! The review's progress, and then its graph of who stood better.

use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Gauge, Widget},
};

use crate::{
    engine::{WinChances, percent},
    language::{Sentence, say},
    rules::Color,
    ui::parts::{Canvas, ClickTarget, GameBoard, width},
};

pub const PROGRESS_ROWS: u16 = 2;

pub fn draw_progress(canvas: &mut Canvas, area: Rect, done: f32) {
    let done = f64::from(done).clamp(0.0, 1.0);
    let bar = canvas.heading(area, &say!("review-progress", percent = (100.0 * done).floor()));
    Gauge::default().ratio(done).label("").gauge_style(canvas.look.accent()).render(bar, canvas.buffer);
}

/// The rows that the graph takes of a side that has `side_rows`, if no more than `room`: its heading, and an odd
/// number, so that one row has the midline.
pub fn height(side_rows: u16, room: u16) -> u16 {
    [8, 6, 4].into_iter().find(|&rows| rows <= room && rows <= (side_rows / 5).max(4)).unwrap_or(0)
}

pub fn draw(canvas: &mut Canvas, area: Rect, chances: &WinChances, board: &GameBoard, has_figures: bool) {
    let tree = board.tree();
    let at = board.at();
    let positions = chances.nodes.len();
    let current = chances.nodes.iter().position(|&node| node == at);
    let title = match current {
        Some(index) if has_figures => say!("chances-of-white", percent = percent(chances.white_expects[index])),
        _ => say!("chances"),
    };
    let graph = canvas.heading(area, &title);
    if has_figures && let Some(evaluation) = tree.notes(at).markup().evaluation {
        let figure = format!(" {}", canvas.words(&Sentence::evaluation(evaluation, board.game.variant().family())));
        if width(&figure) + width(&canvas.words(&title)) < area.width {
            canvas.text_right(area, &figure, canvas.look.faint());
        }
    }
    let width = usize::from(graph.width);
    let column_of = |index: usize| (2 * index + 1) * width / (2 * positions);
    let cursor = current.map(column_of);
    for (x, column) in graph.columns().enumerate() {
        let index = match current {
            Some(current) if cursor == Some(x) => current,
            _ => (2 * x + 1) * positions / (2 * width),
        };
        draw_column(canvas, column, chances.white_expects[index]);
        canvas.clickable(column, ClickTarget::Turn(chances.nodes[index]));
        if cursor == Some(x) {
            let style = Style::reset().patch(canvas.look.selected());
            canvas.cells().fill(column, '│', style);
        }
    }
    // Each player's marks are along that player's edge.
    for (index, &node) in chances.nodes.iter().enumerate() {
        let Some(glyph) = tree.notes(node).blame() else { continue };
        let y = if tree.position(node).mover() == Color::Black { graph.bottom() - 1 } else { graph.y };
        let mark = Rect::new(graph.x + column_of(index) as u16, y, 1, 1);
        canvas.text(mark, "?", Style::reset().patch(canvas.look.blame(glyph)).reversed());
        canvas.clickable(mark, ClickTarget::Turn(node));
    }
}

/// White's share rises from the bottom, in eighths of a row.
fn draw_column(canvas: &mut Canvas, column: Rect, share: f32) {
    const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let style = canvas.look.white_share();
    let eighths = (share * f32::from(8 * column.height)).round() as usize;
    for (below, cell) in column.rows().rev().enumerate() {
        let is_middle = below == usize::from(column.height / 2);
        match eighths.saturating_sub(8 * below).min(8) {
            0 if is_middle => canvas.cells().fill(cell, '─', style),
            8 if is_middle => canvas.cells().fill(cell, '─', style.reversed()),
            level => canvas.cells().fill(cell, LEVELS[level], style),
        }
    }
}
