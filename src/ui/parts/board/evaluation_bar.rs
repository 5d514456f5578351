//! The evaluation of a position, as a bar that White fills from the left.

use ratatui::layout::Rect;

use crate::{
    game::Evaluation,
    language::Sentence,
    rules::{Color, Family},
    ui::parts::{Canvas, indent},
};

const WIDEST: u16 = 24;

pub fn draw(canvas: &mut Canvas, area: Rect, evaluation: Evaluation, family: Family) {
    let rest = draw_bar(canvas, area, evaluation, family);
    canvas.say(rest, &Sentence::evaluation(evaluation, family), canvas.look.faint());
}

/// Returns what is left of the row.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, evaluation: Evaluation, family: Family) -> Rect {
    let width = (area.width * 2 / 5).min(WIDEST);
    let white = (evaluation.share(Color::White, family) * f32::from(width)).round() as usize;
    let black = usize::from(width).saturating_sub(white);
    let bar = "█".repeat(white) + &"·".repeat(black);
    indent(canvas.text(area, &bar, canvas.look.white_share()), 1)
}
