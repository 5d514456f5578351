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

/// How much detail the towers get: the first few are favoured with more than the others.
#[derive(Clone, Copy)]
struct Plan {
    favoured: usize,
    of_favoured: Detail,
    of_others: Detail,
}

impl Plan {
    /// So many towers have their men's names, and the others only glyphs.
    fn naming(favoured: usize) -> Self {
        Self { favoured, of_favoured: Detail::Named, of_others: Detail::Glyphs }
    }

    fn richest_first(towers: usize, renderer: Renderer) -> Vec<Self> {
        let mut plans = Vec::new();
        if let Renderer::Blocks { has_sextants } = renderer {
            for favoured in [towers, 1] {
                plans.push(Self { favoured, of_favoured: Detail::Drawn { has_sextants }, of_others: Detail::Named });
            }
        }
        plans.extend((1..=towers).rev().map(Self::naming));
        plans
    }
}

impl Shelves {
    /// The `subjects` come first, and then the highest. The first has its names, even if that leaves others out.
    pub fn new(canvas: &Canvas, scene: &Scene, subjects: &[Square], room: Size) -> Self {
        let mut towers: Vec<_> = scene.board.towers().into_iter().collect();
        towers.sort_by_key(|&square| {
            let attention = subjects.iter().position(|&subject| subject == square).unwrap_or(usize::MAX);
            (attention, Reverse(scene.board.height(square)))
        });
        let set_out = |plan: Plan| {
            let columns = towers.iter().enumerate().map(|(index, &square)| {
                let detail = if index < plan.favoured { plan.of_favoured } else { plan.of_others };
                Column::new(canvas, scene, square, subjects.contains(&square), detail, room.height)
            });
            Self::of(columns.collect(), room)
        };

        for plan in Plan::richest_first(towers.len(), canvas.look.renderer) {
            let shelves = set_out(plan);
            if shelves.left_out == 0 {
                return shelves;
            }
        }
        let first_named = set_out(Plan::naming(1));
        if first_named.shelves.is_empty() { set_out(Plan::naming(0)) } else { first_named }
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
