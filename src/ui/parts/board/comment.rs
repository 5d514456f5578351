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
    game::{Glyph, Markup},
    language::say,
    picture::Look,
    ui::{
        commands::{AnnotationCommand, CommandSet},
        parts::{Canvas, opening, wrap},
    },
};

/// More letters of a comment than any window shows.
const LONGEST: usize = 4000;
const MOST_SIGNS: usize = 8;

/// However long a comment is, the moves keep their heading and two rows.
const KEPT_FOR_MOVES: u16 = 3;

/// The rows that all of `markup` would take.
pub fn height(canvas: &Canvas, board: &GameBoard, markup: &Markup, width: u16) -> u16 {
    wrap(&text(canvas.look, board, markup), width).len() as u16
}

/// Draws `markup` at the foot of `area`, and returns the room above it.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &GameBoard, markup: &Markup) -> Rect {
    let text = text(canvas.look, board, markup);
    let bar_rows = u16::from(markup.evaluation.is_some());
    let most = area.height.saturating_sub(KEPT_FOR_MOVES + bar_rows).max(2);
    let rows = height(canvas, board, markup, area.width).min(most);
    let [above, bar, below] = Layout::vertical([Fill(1), Length(bar_rows), Length(rows)]).areas(area);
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
fn text(look: Look, board: &GameBoard, markup: &Markup) -> String {
    let notes = board.tree().notes(board.at());
    let symbols = notes.signs().take(MOST_SIGNS).map(|glyph| sign(look, glyph) + " ");
    let arrows = markup.arrows.iter().map(|(_, from, to)| format!("{from}→{to} "));
    symbols.chain(arrows).collect::<String>() + opening(&markup.words, LONGEST)
}

/// A sign that ASCII lacks would come out as `?`, which has a meaning of its own.
pub fn sign(look: Look, glyph: Glyph) -> String {
    let sign = glyph.sign();
    if look.ascii && !sign.is_ascii() { format!("${}", glyph.0) } else { sign }
}
