//! What is written about the turn on the board.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::{GameBoard, evaluation_bar};
use crate::{
    game::Markup,
    language::say,
    ui::{
        commands::{AnnotationCommand, CommandSet},
        parts::{Canvas, opening, wrap},
    },
};

/// More of a comment than any window shows.
const LONGEST: usize = 4000;

/// Draws `markup` at the foot of `area`, and returns the room above it.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &GameBoard, markup: &Markup) -> Rect {
    let text = text(board, markup);
    let rows = wrap(&text, area.width).len().min((area.height.saturating_sub(1) * 3 / 5).max(2).into());
    let [above, bar, below] =
        Layout::vertical([Fill(1), Length(markup.evaluation.is_some().into()), Length(rows as u16)]).areas(area);
    if let Some(evaluation) = markup.evaluation {
        evaluation_bar::draw(canvas, bar, evaluation, board.game.variant().family());
    }
    draw_words(canvas, below, &text, Style::new().italic());
    above
}

/// Writes from the top of `area`, and returns the room below. If it does not fit, its last row says how to read on.
pub fn draw_words(canvas: &mut Canvas, area: Rect, words: &str, style: Style) -> Rect {
    let lines = wrap(opening(words, LONGEST), area.width);
    let is_cut = lines.len() > area.height.into();
    let rows = if is_cut { area.height.saturating_sub(1) } else { lines.len() as u16 };
    let [shown, more, below] = Layout::vertical([Length(rows), Length(is_cut.into()), Fill(1)]).areas(area);
    canvas.lines(shown, &lines, style);
    canvas.say(more, &say!("comment-cut", key = AnnotationCommand::Read.key()), canvas.look.accent());
    below
}

/// All of it, but for a glyph that the list has shown. Arrows are named too, since a board of cells can only mark
/// their ends.
fn text(board: &GameBoard, markup: &Markup) -> String {
    let notes = board.tree().notes(board.at());
    let glyphs = notes.glyphs.iter().skip(notes.suffix().is_some().into()).take(8);
    let symbols = glyphs.map(|glyph| glyph.symbol().map_or(format!("${} ", glyph.0), |symbol| format!("{symbol} ")));
    let arrows = markup.arrows.iter().map(|(_, from, to)| format!("{from}→{to} "));
    symbols.chain(arrows).collect::<String>() + opening(&markup.words, LONGEST)
}
