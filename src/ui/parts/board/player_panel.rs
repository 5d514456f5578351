//! A player's place: colour, name, score, spoils and clock.

use ratatui::{layout::Rect, style::Style};

use super::{GameBoard, captured_men, clock_face};
use crate::{
    game::Clocks,
    language::{Sentence, say},
    rules::{Color, Role, Stone},
    ui::parts::{Canvas, MatchScore, indent},
};

/// The rows that a player takes of a side of this size.
pub fn height(side: Rect, has_clocks: bool) -> u16 {
    if has_clocks && side.height >= 21 && side.width >= 42 { clock_face::LARGE_ROWS } else { 2 }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    board: &GameBoard,
    side: Color,
    clocks: Option<Clocks>,
    tally: Option<MatchScore>,
) {
    let look = canvas.look;
    let is_acting = board.acting_side() == side && board.outcome().is_none();
    let area = clocks.map_or(area, |clocks| clock_face::draw(canvas, area, clocks.reading(side), is_acting));
    let (mut first, second) = (Rect { height: 1, ..area }, Rect { y: area.y + 1, height: 1, ..area });
    if let Some(tally) = tally {
        let score = canvas.words(&say!("score", points = tally.points(side)));
        first = canvas.text_right(first, &format!(" {score} "), look.faint());
    }
    canvas.cells().chip(Rect { width: 3, ..first }, Stone::new(side, Role::King), look.stone(side, false));
    let name = indent(Rect { width: first.width.saturating_sub(2), ..first }, 4);
    let style = if is_acting { Style::new().bold() } else { Style::new() };
    let after = canvas.say(name, &Sentence::player(&board.game, side), style);
    if is_acting {
        canvas.cells().put(after.x + 1, area.y, '◂', look.accent());
    }
    draw_spoils(canvas, indent(second, 4), board, side);
}

fn draw_spoils(canvas: &mut Canvas, area: Rect, board: &GameBoard, side: Color) {
    let look = canvas.look;
    let group = |same: &[Role]| match same.len() {
        count @ ..=3 => format!("{} ", look.symbol(same[0])).repeat(count),
        count => format!("{} ×{count} ", look.symbol(same[0])),
    };
    let men: String = captured_men::spoils(board, side).chunk_by(|one, next| one == next).map(group).collect();
    let lead = captured_men::lead(board.position().board(), side);
    let rest = if lead > 0 { canvas.text(area, &format!("+{lead} "), Style::new().bold()) } else { area };
    if !men.is_empty() {
        canvas.say(
            rest,
            &say!("spoils", men = men.trim_end(), towers = board.game.variant().has_towers()),
            look.faint(),
        );
    }
}
