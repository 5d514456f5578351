//! The panel that shows towers side by side, each in full.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::{Canvas, ClickTarget, indent, width};
use crate::{
    language::{Sentence, say},
    picture::{Scene, Subject, TowerShelf},
    rules::{Board, Square, Stone},
};

/// A stone, and the gap to the next column.
const COLUMN: u16 = 4;
/// The heading and the squares' names.
const OTHER_ROWS: u16 = 2;
/// What the highest tower still leaves to the move list.
const MOVE_ROWS: u16 = 6;
const FEWEST_STONES: u16 = 4;

/// The rows that the panel takes out of `room`: none while there is no tower.
pub fn height(canvas: &Canvas, board: &Board, room: u16) -> u16 {
    let Some(highest) = board.towers().into_iter().map(|square| u16::from(board.height(square))).max() else {
        return 0;
    };
    // A picture that changes its size makes the whole screen flicker.
    if canvas.cell().is_some() {
        return (room * 3 / 7).max(OTHER_ROWS + FEWEST_STONES + 1);
    }
    // Only a higher tower changes it, so that the moves keep still. One row more is for the gap under lifted stones.
    let most = room.saturating_sub(OTHER_ROWS + MOVE_ROWS).min(room * 3 / 5).max(FEWEST_STONES);
    OTHER_ROWS + (highest + 1).clamp(FEWEST_STONES, most)
}

/// `subjects` are the squares that the players are looking at.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, subjects: Vec<Square>) {
    if area.height <= OTHER_ROWS {
        return;
    }
    canvas.keep_whole(area);
    let below = canvas.heading(area, &say!("towers"));
    let left_out = match canvas.cell() {
        Some(cell) => draw_picture(canvas, below, cell, scene, &subjects),
        None => draw_columns(canvas, below, scene, subjects),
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
        let (width, height) = (edge(across.end, cell.width) - left, edge(down.end, cell.height) - top);
        canvas.clickable(Rect::new(area.x + left, area.y + top, width, height), ClickTarget::Stone(stones));
    }
    canvas.picture(area, Subject::Tray(tray));
    left_out
}

/// The subjects come first. Returns how many towers found no room.
fn draw_columns(canvas: &mut Canvas, mut rest: Rect, scene: &Scene, mut subjects: Vec<Square>) -> usize {
    let board = &scene.board;
    subjects.dedup();
    subjects.retain(|&square| board.occupied().has(square));
    let mut others: Vec<_> = board.towers().into_iter().filter(|square| !subjects.contains(square)).collect();
    others.sort_by_key(|&square| std::cmp::Reverse(board.height(square)));

    let squares = subjects.iter().chain(&others);
    for (index, &square) in squares.clone().enumerate() {
        let tower = Column::of(scene, square, rest.height - 1);
        if tower.width() > rest.width + 1 {
            return squares.count() - index;
        }
        let style = if index < subjects.len() { canvas.look.accent() } else { canvas.look.faint() };
        canvas.text(Rect { y: rest.bottom() - 1, ..rest }, &square.to_string(), style);
        for column in (COLUMN..tower.width()).step_by(COLUMN.into()) {
            canvas.text(indent(Rect { y: rest.bottom() - 1, ..rest }, column), "…", style);
        }
        let mut taken = tower.draw(canvas, rest);
        // Names teach the glyphs, in the room that no other tower needs.
        let needed: u16 = squares.clone().skip(1).map(|&other| Column::of(scene, other, tower.rows).width()).sum();
        if index == 0 && !subjects.is_empty() && taken == COLUMN {
            taken += tower.draw_names(canvas, indent(Rect { width: rest.width.saturating_sub(needed), ..rest }, taken));
        }
        rest = indent(rest, taken);
    }
    0
}

/// One tower from the top down, which goes on in further columns if it is higher than `rows`.
struct Column {
    /// `None` is the gap under lifted stones.
    places: Vec<Option<Stone>>,
    lifted: usize,
    rows: u16,
}

impl Column {
    fn of(scene: &Scene, square: Square, rows: u16) -> Self {
        let mut places: Vec<_> = scene.board.tower(square).map(Some).collect();
        let lifted = scene.hand.filter(|hand| hand.from == square).map_or(0, |hand| hand.stones.into());
        if lifted > 0 {
            places.insert(lifted, None);
        }
        Self { places, lifted, rows: rows.max(1) }
    }

    fn width(&self) -> u16 {
        COLUMN * (self.places.len() as u16).div_ceil(self.rows)
    }

    /// The row of `area` that each place has, from the column that it is in.
    fn lines(&self, area: Rect) -> impl Iterator<Item = (Rect, Option<Stone>)> {
        let top = area.y + self.rows.saturating_sub(self.places.len() as u16);
        let line = move |index: u16| Rect {
            y: top + index % self.rows,
            height: 1,
            ..indent(area, index / self.rows * COLUMN)
        };
        (0..).map(line).zip(self.places.iter().copied())
    }

    /// Returns the width that it took.
    fn draw(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let mut stones = 0;
        for (line, place) in self.lines(area) {
            let chip = Rect { width: COLUMN - 1, ..line };
            let Some(stone) = place else {
                canvas.text(chip, " ↑ ", canvas.look.accent());
                continue;
            };
            stones += 1;
            let style = canvas.look.stone(stone.color(), stones % 2 == 0);
            canvas.cells().chip(chip, stone, style);
            if self.lifted > 0 {
                canvas.clickable(chip, ClickTarget::Stone(stones));
            }
        }
        self.width()
    }

    /// Returns the width that they took: none, unless all fit in `area`.
    fn draw_names(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let names: Vec<_> = self
            .places
            .iter()
            .map(|place| place.map(|stone| canvas.words(&describe(stone))).unwrap_or_default())
            .collect();
        let widest = names.iter().map(|name| width(name) + 1).max().unwrap_or(0);
        if widest > area.width + 1 {
            return 0;
        }
        for (index, ((line, _), name)) in self.lines(area).zip(&names).enumerate() {
            let stays = self.lifted > 0 && index > self.lifted;
            canvas.text(line, name, if stays { canvas.look.faint() } else { Style::new() });
        }
        widest
    }
}

fn describe(stone: Stone) -> Sentence {
    match stone.officer() {
        Some(officer) => say!("stone-tied", role = officer),
        None if stone.is_promoted() => say!("stone-promoted", role = stone.role()),
        None => say!("role", role = stone.role()),
    }
}
