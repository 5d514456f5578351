//! The panel that shows towers side by side, each in full.

use ratatui::{layout::Rect, style::Style};

use super::{Canvas, ClickTarget, indent, width};
use crate::{
    language::{Sentence, say},
    picture::Scene,
    rules::{Board, Square, Stone},
};

/// A stone, and the gap to the next column.
const COLUMN: u16 = 4;
/// The heading and the squares' names.
const OTHER_ROWS: u16 = 2;
/// What the highest tower still leaves to the move list.
const MOVE_ROWS: u16 = 6;
const FEWEST_STONES: u16 = 4;

/// The rows that the panel takes out of `room`. Only a higher tower changes it, so that the moves keep still.
pub fn height(board: &Board, room: u16) -> u16 {
    let highest = board.towers().into_iter().map(|square| u16::from(board.height(square))).max().unwrap_or(0);
    // One more for the gap under lifted stones.
    let most = room.saturating_sub(OTHER_ROWS + MOVE_ROWS).min(room * 3 / 5).max(FEWEST_STONES);
    OTHER_ROWS + (highest + 1).clamp(FEWEST_STONES, most)
}

/// `subjects` are the squares that the players are looking at, which come first.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, mut subjects: Vec<Square>) {
    let board = &scene.board;
    subjects.dedup();
    subjects.retain(|&square| board.occupied().has(square));
    let mut others: Vec<_> = board.towers().into_iter().filter(|square| !subjects.contains(square)).collect();
    others.sort_by_key(|&square| std::cmp::Reverse(board.height(square)));

    let mut rest = canvas.heading(area, &say!("towers"));
    if subjects.is_empty() && others.is_empty() {
        canvas.say(rest, &say!("towers-none"), canvas.look.faint());
    }
    let squares = subjects.iter().chain(&others);
    for (index, &square) in squares.clone().enumerate() {
        let tower = Column::of(scene, square, rest.height - 1);
        if tower.width() > rest.width + 1 {
            let more = canvas.words(&say!("towers-more", towers = squares.count() - index));
            canvas.text_right(Rect { height: 1, ..area }, &format!(" {more}"), canvas.look.faint());
            break;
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
}

/// One tower from the top down, which goes on in further columns if it is higher than `rows`.
struct Column {
    /// `None` is the gap under lifted stones.
    overlays: Vec<Option<Stone>>,
    lifted: usize,
    rows: u16,
}

impl Column {
    fn of(scene: &Scene, square: Square, rows: u16) -> Self {
        let mut overlays: Vec<_> = scene.board.tower(square).map(Some).collect();
        let lifted = scene.hand.filter(|hand| hand.from == square).map_or(0, |hand| hand.stones.into());
        if lifted > 0 {
            overlays.insert(lifted, None);
        }
        Self { overlays, lifted, rows: rows.max(1) }
    }

    fn width(&self) -> u16 {
        COLUMN * (self.overlays.len() as u16).div_ceil(self.rows)
    }

    /// The row of `area` that each place has, from the column that it is in.
    fn lines(&self, area: Rect) -> impl Iterator<Item = (Rect, Option<Stone>)> {
        let top = area.y + self.rows.saturating_sub(self.overlays.len() as u16);
        let line = move |index: u16| Rect {
            y: top + index % self.rows,
            height: 1,
            ..indent(area, index / self.rows * COLUMN)
        };
        (0..).map(line).zip(self.overlays.iter().copied())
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
            .overlays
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
