//! The panel that shows all of one tower.

use ratatui::{layout::Rect, style::Style};

use super::{Table, entry::Stage};
use crate::{
    language::{Sentence, say},
    picture::draw_stone,
    rules::{Square, Stone},
    ui::parts::{
        canvas::{Canvas, indent},
        input::Spot,
    },
};

/// As many as the narrowest panel has room for.
const MOST_COLUMNS: u16 = 4;

/// The tower in hand, or else the one under the cursor, and how many of its stones are carried.
fn subject(table: &Table) -> (Square, Option<u8>) {
    match table.stage() {
        Stage::Carrying(hand) if table.position().board().towers().has(hand.from) => (hand.from, Some(hand.stones)),
        _ => (table.cursor(), None),
    }
}

/// The rows that the panel takes out of `room`. Only a very high tower changes it, so that the moves keep still.
pub fn height(table: &Table, room: u16) -> u16 {
    let stones = u16::from(table.position().board().height(subject(table).0));
    1 + (room / 4).clamp(5, 16).max(stones.div_ceil(MOST_COLUMNS))
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (square, carried) = subject(table);
    let tower: Vec<_> = table.position().board().tower(square).collect();
    let title = match (tower.len(), carried) {
        (height, Some(stones)) => say!("tower-in-hand", square = square, stones = stones, height = height),
        (0 | 1, None) => say!("tower-none", square = square),
        (height, None) => say!("tower", square = square, height = height),
    };
    let area = canvas.heading(area, &title);

    if tower.is_empty() {
        canvas.say(area, &say!("tower-invitation"), canvas.look.faint());
    }

    let rows = area.height.max(1);
    let columns = (tower.len() as u16).div_ceil(rows).max(1);
    let width = area.width / columns;
    for (index, stone) in (0_u16..).zip(tower) {
        let line = Rect::new(area.x + index / rows * width, area.y + index % rows, width, 1);
        let is_carried = carried.map(|stones| index < stones.into());
        let (pointer, style) = match is_carried {
            Some(true) => ('▸', canvas.look.accent()),
            _ => (' ', canvas.look.faint()),
        };
        let rest = canvas.text(line, &format!("{pointer}{:>2} ", index + 1), style);
        let style = canvas.look.stone(stone.color(), index % 2 == 1);
        draw_stone(&mut canvas.cells(), Rect { width: 3, ..rest }, stone, style);
        let rest = indent(rest, 4);
        let name_style = if is_carried == Some(false) { canvas.look.faint() } else { Style::new() };
        if columns == 1 {
            let note = if is_carried == Some(false) {
                format!(" {}", canvas.words(&say!("stone-stays")))
            } else {
                String::new()
            };
            let rest = canvas.text_right(rest, &note, name_style);
            canvas.say(rest, &describe(stone), name_style);
        } else if columns == 2 {
            canvas.say(rest, &say!("role", role = stone.role()), name_style);
        }
        canvas.clickable(line, Spot::Stone(index as u8 + 1));
    }
}

fn describe(stone: Stone) -> Sentence {
    match stone.officer() {
        Some(officer) => say!("stone-tied", officer = say!("role", role = officer)).about(stone),
        None if stone.is_promoted() => say!("stone-promoted").about(stone),
        None => say!("stone-plain").about(stone),
    }
}
