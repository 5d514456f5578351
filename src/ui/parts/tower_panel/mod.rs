//! The panel that shows towers side by side, each in full.

mod column;
mod shelves;

use ratatui::layout::{Rect, Size};

use self::shelves::Shelves;
use super::{Canvas, ClickTarget};
use crate::{
    language::say,
    picture::{Scene, Subject, TowerShelf},
    rules::Square,
};

const HEADING_ROWS: u16 = 1;
/// The heading, three stones, and the name of their square.
const FEWEST_ROWS: u16 = 5;
const FEWEST_PICTURE_ROWS: u16 = 7;

/// The rows that the panel takes of a `side`, where more important things leave it `spare`. It does not depend on the
/// cursor or on what is in hand, so that the moves keep still.
pub fn height(canvas: &Canvas, scene: &Scene, side: Size, spare: u16) -> u16 {
    let Some(highest) = scene.board.towers().into_iter().map(|square| scene.board.height(square)).max() else {
        return 0;
    };
    if spare < FEWEST_ROWS {
        return 0;
    }
    // A picture that changes its size makes the whole screen flicker.
    if canvas.cell().is_some() {
        return (side.height * 3 / 7).max(FEWEST_PICTURE_ROWS).min(spare);
    }
    // Beside its stones, a tower has the name of its square, and a gap under those that are lifted.
    let needed = (HEADING_ROWS + u16::from(highest) + 2).max(FEWEST_ROWS);
    let room = Size::new(side.width, (side.height / 2).saturating_sub(HEADING_ROWS + 1));
    let at_rest = Scene { hand: None, ..scene.clone() };
    let wanted = Shelves::new(canvas, &at_rest, &[], room).height() + HEADING_ROWS + 1;
    wanted.max(needed).min(spare)
}

/// `subjects` are the squares that the players are looking at.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, subjects: &[Square]) {
    if area.height < FEWEST_ROWS {
        return;
    }
    canvas.keep_whole(area);
    let below = canvas.heading(area, &say!("towers"));
    let left_out = match canvas.cell() {
        Some(cell) => draw_picture(canvas, below, cell, scene, subjects),
        None => {
            let shelves = Shelves::new(canvas, scene, subjects, below.as_size());
            shelves.draw(canvas, below);
            shelves.left_out
        }
    };
    if left_out > 0 {
        let more = canvas.words(&say!("towers-more", towers = left_out));
        canvas.text_right(area, &format!(" {more}"), canvas.look.faint());
    }
}

/// Returns how many towers found no room.
fn draw_picture(canvas: &mut Canvas, area: Rect, cell: Size, scene: &Scene, subjects: &[Square]) -> usize {
    let TowerShelf { tray, left_out, stones_in_hand } =
        TowerShelf::new(scene, subjects, area.as_size(), cell, canvas.look);
    // A stone has the cells whose middles are on it.
    let edge = |pixel: i32, cell: u16| ((pixel + i32::from(cell) / 2) / i32::from(cell)) as u16;
    for (stones, [across, down]) in (1..).zip(stones_in_hand) {
        let (left, top) = (edge(across.start, cell.width), edge(down.start, cell.height));
        let width = edge(across.end, cell.width) - left;
        let height = edge(down.end, cell.height) - top;
        canvas.clickable(Rect::new(area.x + left, area.y + top, width, height), ClickTarget::Stone(stones));
    }
    canvas.picture(area, Subject::Tray(tray));
    left_out
}
