//! A player's place: colour, name, score, spoils and clock.

use ratatui::{layout::Rect, style::Style};

use super::{GameBoard, captured_men, clock_face};
use crate::{
    game::Clocks,
    language::{Sentence, say},
    rules::{Color, Role, Stone},
    ui::parts::{Canvas, MatchScore, indent, width},
};

const LEAD_WIDTH: u16 = 4;

/// The rows that a player takes of a side of this size. Captured men grow with the window, where they are a picture.
pub fn height(canvas: &Canvas, side: Rect, has_clocks: bool) -> u16 {
    let spoils = if canvas.cell().is_some() { ((side.height + 2) / 13).clamp(1, 4) } else { 1 };
    let clock = if has_clocks && side.height >= 21 && side.width >= 42 { clock_face::LARGE_ROWS } else { 0 };
    clock.max(1 + spoils)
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
        let score = canvas.words(&say!("score", points = score.points(side)));
        first = canvas.text_right(first, &format!(" {score} "), look.faint());
    }
    canvas.cells().chip(Rect { width: 3, ..first }, Stone::new(side, Role::King), look.stone(side, false));
    let name = indent(Rect { width: first.width.saturating_sub(2), ..first }, 4);
    let style = if is_acting { Style::new().bold() } else { Style::new() };
    let after = canvas.say(name, &Sentence::player(&board.game, side), style);
    if is_acting {
        canvas.cells().put(after.x + 1, area.y, '◂', look.accent());
    }
    draw_spoils(canvas, second, board, side, shows_lead);
}

/// The men that `side` has won, and then its lead in pawns.
fn draw_spoils(canvas: &mut Canvas, area: Rect, board: &GameBoard, side: Color, shows_lead: bool) {
    let men: Vec<_> = captured_men::spoils(board, side).into_iter().map(|role| Stone::new(!side, role)).collect();
    let mut rest = indent(area, 4);
    let room = area.width.saturating_sub(4 + LEAD_WIDTH);
    if !men.is_empty()
        && let Some(cell) = canvas.cell()
    {
        let pixels = u32::from(area.height * cell.height) * (1 + 4 * men.len() as u32) / 5;
        let width = (pixels.div_ceil(cell.width.into()) as u16).min(room);
        canvas.men(Rect { width, ..rest }, &men);
        rest = Rect { y: rest.y + (rest.height - 1) / 2, ..indent(rest, width + 1) };
    } else if !men.is_empty() {
        let look = canvas.look;
        let group = |same: &[Stone]| match same.len() {
            1 => format!("{} ", look.glyph(same[0])),
            count => format!("{} ×{count} ", look.glyph(same[0])),
        };
        let groups: String = men.chunk_by(|one, next| one == next).map(group).collect();
        let label = canvas.words(&say!("spoils", towers = board.game.variant().has_towers()));
        if width(&label) + width(&groups) + 2 <= room {
            rest = indent(canvas.text(rest, &label, look.faint()), 1);
        }
        rest = indent(canvas.text(rest, &format!(" {groups}"), look.stone(!side, false)), 1);
    }
    let lead = captured_men::lead(board.position().board(), side);
    if lead > 0 && shows_lead {
        canvas.text(rest, &format!("+{lead}"), Style::new().bold());
    }
}
