//! The panel that shows all of one tower.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent, row};
use crate::{
    rules::{Square, Stone, side_name},
    ui::{
        action::Action,
        state::{Entry, Table},
    },
};

/// As many as the narrowest panel has room for.
const MOST_COLUMNS: u16 = 4;

/// The tower in hand, or else the one under the cursor, and how many of its stones are carried.
fn subject(table: &Table) -> (Square, Option<u8>) {
    match table.entry() {
        Entry::Carrying { from, stones, .. } if table.position().board().height(from) > 1 => (from, Some(stones)),
        _ => (table.cursor(), None),
    }
}

/// The rows that the panel takes out of `room`. Only a very high tower changes it, so that the moves keep still.
pub(super) fn height(table: &Table, room: u16) -> u16 {
    let stones = u16::from(table.position().board().height(subject(table).0));
    1 + (room / 4).clamp(5, 16).max(stones.div_ceil(MOST_COLUMNS))
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (square, carried) = subject(table);
    let tower: Vec<_> = table.position().board().tower(square).collect();
    let title = match (tower.len(), carried) {
        (height, Some(stones)) => format!("Tower {square}: carrying {stones} of {height}"),
        (0 | 1, None) => format!("Square {square}"),
        (height, None) => format!("Tower {square}: {height} high"),
    };
    canvas.heading(area, &title);

    if tower.is_empty() {
        canvas.text(row(area, 1), "Point at a tower to read it.", canvas.look.faint());
    }

    let rows = area.height - 1;
    let columns = (tower.len() as u16).div_ceil(rows).max(1);
    let width = area.width / columns;
    for (index, stone) in (0_u16..).zip(tower) {
        let line = Rect::new(area.x + index / rows * width, area.y + 1 + index % rows, width, 1);
        let is_carried = carried.map(|stones| index < stones.into());
        let (pointer, style) = match is_carried {
            Some(true) => ('▸', canvas.look.accent()),
            _ => (' ', canvas.look.faint()),
        };
        let rest = canvas.text(line, &format!("{pointer}{:>2} ", index + 1), style);
        let style = canvas.look.stone(stone.color(), index % 2 == 1);
        crate::picture::draw_stone(&mut canvas.cells(), Rect { width: 3, ..rest }, stone, style);
        let rest = indent(rest, 4);
        let name_style = if is_carried == Some(false) { canvas.look.faint() } else { Style::new() };
        if columns == 1 {
            let note = is_carried.map_or("", |is_carried| if is_carried { "" } else { " stays" });
            let rest = canvas.text_right(rest, note, name_style);
            canvas.text(rest, &describe(stone), name_style);
        } else if columns == 2 {
            canvas.text(rest, &stone.role().to_string(), name_style);
        }
        canvas.clickable(line, Action::Carry(index as u8 + 1));
    }
}

fn describe(stone: Stone) -> String {
    let name = format!("{} {}", side_name(stone.color()), stone.role());
    match stone.officer() {
        Some(officer) => format!("{name} → {officer}"),
        None if stone.is_promoted() => format!("{name}, promoted"),
        None => name,
    }
}
