//! The evaluation that a file gives a position, as a bar that White fills from the left.

use ratatui::layout::Rect;

use crate::{
    game::Evaluation,
    language::say,
    rules::{Color, Family},
    ui::parts::canvas::Canvas,
};

const WIDEST: u16 = 24;

pub fn draw(canvas: &mut Canvas, area: Rect, evaluation: Evaluation, family: Family) {
    let bar = Rect { width: (area.width / 2).min(WIDEST), ..area };
    let white = (evaluation.share(Color::White, family) * f32::from(bar.width)).round() as usize;
    let style = canvas.look.white_share();
    let rest = canvas.text(area, &format!("{:·<1$}", "█".repeat(white), bar.width.into()), style);
    let figure = match evaluation {
        Evaluation::Lead(pawns) => format!("{pawns:+.2}"),
        Evaluation::Mate { by, moves } => {
            canvas.words(&say!("evaluation-mate", side = say!("side", side = by), moves = usize::from(moves)))
        }
    };
    canvas.text(rest, &format!(" {figure}"), canvas.look.faint());
}
