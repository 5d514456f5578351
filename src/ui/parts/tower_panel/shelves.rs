//! Towers in characters, set out in rows with as much detail as there is room for.

use std::cmp::Reverse;

use ratatui::layout::{Rect, Size};

use super::column::{Column, Detail};
use crate::{
    picture::{Renderer, Scene},
    rules::Square,
    ui::parts::{Canvas, indent},
};

/// Between two towers, and between two shelves, so that a square's name is nearest to its own tower.
const GAP: u16 = 1;

pub struct Shelves {
    shelves: Vec<Vec<Column>>,
    /// How many towers found no room.
    pub left_out: usize,
}

impl Shelves {
    /// The `subjects` come first, and then the highest. The first has its names, even if that leaves others out.
    pub fn new(canvas: &Canvas, scene: &Scene, subjects: &[Square], room: Size) -> Self {
        let mut towers: Vec<_> = scene.board.towers().into_iter().collect();
        towers.sort_by_key(|&square| {
            let attention = subjects.iter().position(|&subject| subject == square).unwrap_or(usize::MAX);
            (attention, Reverse(scene.board.height(square)))
        });
        // So many towers have the first detail, and the rest the second.
        let set_out = |detailed: usize, first: Detail, rest: Detail| {
            let columns = towers.iter().enumerate().map(|(index, &square)| {
                let detail = if index < detailed { first } else { rest };
                Column::new(canvas, scene, square, subjects.contains(&square), detail, room.height)
            });
            Self::of(columns.collect(), room)
        };

        let mut choices = Vec::new();
        if let Renderer::Blocks { has_sextants } = canvas.look.renderer {
            choices.extend([towers.len(), 1].map(|drawn| (drawn, Detail::Drawn { has_sextants }, Detail::Named)));
        }
        choices.extend((1..=towers.len()).rev().map(|named| (named, Detail::Named, Detail::Glyphs)));
        let mut arrangements = choices.into_iter().map(|(detailed, first, rest)| set_out(detailed, first, rest));
        if let Some(whole) = arrangements.find(|shelves| shelves.left_out == 0) {
            return whole;
        }
        let first_named = set_out(1, Detail::Named, Detail::Glyphs);
        if first_named.shelves.is_empty() { set_out(0, Detail::Named, Detail::Glyphs) } else { first_named }
    }

    /// As many of `columns` as fit, in their order.
    fn of(columns: Vec<Column>, room: Size) -> Self {
        let mut set = Self { shelves: Vec::new(), left_out: columns.len() };
        for column in columns {
            let size = column.size();
            let beside = set.shelves.last().filter(|shelf| shelf_width(shelf) + size.width <= room.width);
            let added_rows = match beside {
                Some(shelf) => size.height.saturating_sub(shelf_height(shelf)),
                None if set.shelves.is_empty() => size.height,
                None => GAP + size.height,
            };
            if size.width > room.width || set.height() + added_rows > room.height {
                break;
            }
            if beside.is_none() {
                set.shelves.push(Vec::new());
            }
            if let Some(shelf) = set.shelves.last_mut() {
                shelf.push(column);
                set.left_out -= 1;
            }
        }
        set
    }

    pub fn height(&self) -> u16 {
        self.shelves.iter().map(|shelf| shelf_height(shelf) + GAP).sum::<u16>().saturating_sub(GAP)
    }

    /// They stand at the foot of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut top = area.bottom() - self.height();
        for shelf in &self.shelves {
            let mut rest = Rect { y: top, height: shelf_height(shelf), ..area };
            top = rest.bottom() + GAP;
            for column in shelf {
                column.draw(canvas, rest);
                rest = indent(rest, column.size().width + GAP);
            }
        }
    }
}

/// With the gap after it.
fn shelf_width(shelf: &[Column]) -> u16 {
    shelf.iter().map(|column| column.size().width + GAP).sum()
}

fn shelf_height(shelf: &[Column]) -> u16 {
    shelf.iter().map(|column| column.size().height).max().unwrap_or(0)
}
