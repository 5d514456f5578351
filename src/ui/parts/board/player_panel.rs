//! A player's place: colour, name, score, captured men and clock.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::{GameBoard, captured_men, clock_face};
use crate::{
    game::Clocks,
    language::{Sentence, say},
    rules::{Color, Role, Stone},
    ui::parts::{Canvas, MatchScore, indent, width},
};

const LEAD_WIDTH: u16 = 4;
/// The name and the captured men start after the king that shows the player's colour.
const MARGIN: u16 = 4;
/// The smallest side that has room for clocks in large digits.
const SIDE_FOR_LARGE_CLOCKS: Size = Size::new(42, 21);

/// The rows that a player takes of a side of this size. Captured men grow with the window, where they are a picture.
pub fn height(canvas: &Canvas, side: Rect, has_clocks: bool) -> u16 {
    let men_rows = if canvas.cell().is_some() { ((side.height + 2) / 13).clamp(1, 4) } else { 1 };
    let is_large = side.height >= SIDE_FOR_LARGE_CLOCKS.height && side.width >= SIDE_FOR_LARGE_CLOCKS.width;
    let clock_rows = if has_clocks && is_large { clock_face::LARGE_ROWS } else { 0 };
    clock_rows.max(1 + men_rows)
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    board: &GameBoard,
    side: Color,
    clocks: Option<Clocks>,
    score: Option<MatchScore>,
    shows_lead: bool,
) {
    let look = canvas.look;
    let is_acting = board.acting_side() == side && board.outcome().is_none();
    let area = clocks.map_or(area, |clocks| clock_face::draw(canvas, area, clocks.reading(side), is_acting));
    let mut first = Rect { height: 1, ..area };
    let second = Rect { y: area.y + 1, height: area.height - 1, ..area };
    if let Some(score) = score {
        let points = canvas.words(&say!("score", points = score.points(side)));
        first = canvas.text_right(first, &format!(" {points} "), look.faint());
    }
    canvas.cells().chip(Rect { width: 3, ..first }, Stone::new(side, Role::King), look.stone(side, false));
    let name = indent(Rect { width: first.width.saturating_sub(2), ..first }, MARGIN);
    let style = if is_acting { Style::new().bold() } else { Style::new() };
    let after = canvas.say(name, &Sentence::player(&board.game, side), style);
    if is_acting {
        canvas.cells().put(after.x + 1, area.y, '◂', look.accent());
    }
    draw_captured(canvas, second, board, side, shows_lead);
}

/// The men that `side` has won, and then its lead in pawns.
fn draw_captured(canvas: &mut Canvas, area: Rect, board: &GameBoard, side: Color, shows_lead: bool) {
    let men: Vec<_> = captured_men::won_by(board, side).into_iter().map(|role| Stone::new(!side, role)).collect();
    let mut rest = indent(area, MARGIN);
    if !men.is_empty() {
        rest = match canvas.cell() {
            Some(cell) => draw_men_as_picture(canvas, rest, &men, cell),
            None => draw_men_as_glyphs(canvas, rest, &men, !side, board.game.variant().has_towers()),
        };
    }
    let lead = captured_men::lead(board.position().board(), side);
    if lead > 0 && shows_lead {
        canvas.text(rest, &format!("+{lead}"), Style::new().bold());
    }
}

/// Returns what is left of the middle row.
fn draw_men_as_picture(canvas: &mut Canvas, area: Rect, men: &[Stone], cell: Size) -> Rect {
    // The men overlap by a fifth.
    let man_pixels = u32::from(area.height * cell.height);
    let pixels = man_pixels * (1 + 4 * men.len() as u32) / 5;
    let width = (pixels.div_ceil(cell.width.into()) as u16).min(area.width.saturating_sub(LEAD_WIDTH));
    canvas.men(Rect { width, ..area }, men);
    Rect { y: area.y + (area.height - 1) / 2, ..indent(area, width + 1) }
}

/// Returns what is left of the row. Among towers, the men are captives.
fn draw_men_as_glyphs(canvas: &mut Canvas, area: Rect, men: &[Stone], owner: Color, has_towers: bool) -> Rect {
    let look = canvas.look;
    let group = |same: &[Stone]| match same.len() {
        1 => format!("{} ", look.glyph(same[0])),
        count => format!("{} ×{count} ", look.glyph(same[0])),
    };
    let groups: String = men.chunk_by(|one, next| one == next).map(group).collect();
    let label = canvas.words(&say!("spoils", towers = has_towers));
    let mut rest = area;
    if width(&label) + width(&groups) + 2 + LEAD_WIDTH <= area.width {
        rest = indent(canvas.text(rest, &label, look.faint()), 1);
    }
    indent(canvas.text(rest, &format!(" {groups}"), look.stone(owner, false)), 1)
}
