//! A player's line: colour, name, score and clock.

use std::time::Duration;

use ratatui::{layout::Rect, style::Style};

use super::Table;
use crate::{
    game::{Clocks, LOW_TIME},
    language::{Sentence, say},
    picture::draw_stone,
    rules::{Color, Role, Stone},
    ui::parts::{
        canvas::{Canvas, indent},
        sitting::Tally,
    },
};

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, side: Color, clocks: Option<Clocks>, tally: Option<Tally>) {
    let look = canvas.look;
    let is_acting = table.acting_side() == side && table.outcome().is_none();
    let mut rest = area;
    if let Some(left) = clocks.map(|clocks| clocks.reading(side)) {
        let (alarm, style) = match (left < LOW_TIME, is_acting) {
            (true, true) => ("! ", look.warning().reversed()),
            (true, false) => ("! ", look.warning()),
            (false, true) => ("", Style::new().bold().reversed()),
            (false, false) => ("", Style::new()),
        };
        rest = canvas.text_right(rest, &format!(" {alarm}{} ", clock_face(left)), style);
    }
    if let Some(tally) = tally {
        let score = canvas.words(&say!("score", points = tally.points(side)));
        rest = canvas.text_right(rest, &format!(" {score} "), look.faint());
    }
    draw_stone(&mut canvas.cells(), Rect { width: 3, ..area }, Stone::new(side, Role::King), look.stone(side, true));
    let name = indent(Rect { width: rest.width.saturating_sub(2), ..rest }, 4);
    let after = canvas.say(
        name,
        &Sentence::player(&table.game, side),
        if is_acting { Style::new().bold() } else { Style::new() },
    );
    if is_acting {
        canvas.cells().put(after.x + 1, area.y, '◂', look.accent());
    }
}

fn clock_face(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        _ if left < LOW_TIME => format!("0:{:02}.{}", left.as_secs(), left.subsec_millis() / 100),
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
