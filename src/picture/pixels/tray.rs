//! The small pictures beside the board: a row of men, and towers in full.

use std::{cmp::Reverse, ops::Range};

use ratatui::layout::Size;

use super::{
    figure::{Figure, FigureKind, GOLD, OPAQUE, Tint},
    frame::Patch,
    stones::SLAB_DEPTH,
};
use crate::{
    picture::{look::Look, scene::Scene, theme::Colours},
    rules::{Square, Stone},
    store::Men,
};

/// In pixels. A flatter stone would not show its man.
const FLATTEST: i32 = 12;
/// The pixels that stay free over a tower.
const MARGIN: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray(pub(super) Vec<Figure>);

/// Towers side by side, each over the name of its square.
pub struct TowerShelf {
    pub tray: Tray,
    /// How many towers found no room.
    pub left_out: usize,
    /// The pixels across and down of each stone of the tower in hand, from the top.
    pub stones_in_hand: Vec<[Range<i32>; 2]>,
}

/// The measures of a shelf, in pixels.
#[derive(Clone, Copy)]
pub(super) struct ShelfSize {
    pub width: i32,
    pub height: i32,
    /// The height of the strip with the names.
    pub foot: i32,
    /// The thickness of a stone.
    pub thickness: i32,
}

/// How one tower stands on a shelf.
struct Stack {
    lifted: i32,
    /// The stones in a column.
    rows: i32,
    thickness: i32,
    width: i32,
}

fn pixels(cells: Size, cell: Size) -> (i32, i32) {
    (i32::from(cells.width) * i32::from(cell.width), i32::from(cells.height) * i32::from(cell.height))
}

fn band(left: i32, top: i32, width: i32, height: i32, rgb: u32) -> impl Iterator<Item = Figure> {
    // A figure paints within a square, so a tall band is several.
    (0..height).step_by(width.max(1) as usize).map(move |down| Figure {
        patch: Patch { left, top: top + down, side: width },
        kind: FigureKind::Band(width.min(height - down), Tint(rgb, OPAQUE)),
    })
}

impl Tray {
    /// `men` share the width of a tray of so many `cells`.
    pub fn of_men(men: &[Stone], cells: Size, cell: Size, look: Look) -> Self {
        let (width, side) = pixels(cells, cell);
        let count = men.len().max(1) as i32;
        let margin = ((width / count - side) / 2).max(0);
        let left = |index: i32| margin + index * (width - side - 2 * margin) / (count - 1).max(1);
        let man = |(index, &stone)| Figure {
            patch: Patch { left: left(index), top: 0, side },
            kind: FigureKind::Tower(look.men, vec![stone]),
        };
        let [_, dark] = Colours::of(look.theme, false).pixel_squares;
        let ground = band(0, 0, width, side, dark);
        Self(ground.chain((0..).zip(men).map(man)).collect())
    }
}

impl ShelfSize {
    fn stone_width(self) -> i32 {
        self.thickness * 21 / 10
    }

    fn gap(self) -> i32 {
        self.thickness / 3
    }

    /// What the top of a stone takes, above its edge.
    fn cap(self, men: Men) -> i32 {
        if men == Men::Stones { (self.stone_width() as f32 * SLAB_DEPTH / 100.0) as i32 } else { 0 }
    }

    fn lift(self, men: Men) -> i32 {
        self.thickness / 2 + self.cap(men) / 2
    }

    /// The height that a column of so many `stones` needs, with room to lift some.
    pub fn height_for(self, stones: i32, men: Men) -> i32 {
        self.foot + stones * self.thickness + self.cap(men) + self.lift(men)
    }

    /// The stones of a high tower are flatter, and only those of a very high one go on in further columns.
    fn stack(self, scene: &Scene, square: Square, men: Men) -> Stack {
        let stones = i32::from(scene.board.height(square));
        let lifted = i32::from(scene.lifted_at(square));
        let headroom = if lifted > 0 { self.lift(men) } else { MARGIN };
        let room = self.height - self.foot - self.cap(men) - headroom;
        let flattest = (self.thickness * 3 / 5).max(FLATTEST);
        let most_rows = (room / flattest).max(1);
        let columns = (stones - 1) / most_rows + 1;
        let rows = (stones - 1) / columns + 1;
        let width = columns * self.stone_width() + self.gap();
        Stack { lifted, rows, thickness: (room / rows).min(self.thickness), width }
    }

    /// How many of `towers` fit side by side.
    pub fn holds(self, scene: &Scene, towers: &[Square], men: Men) -> usize {
        let mut end = self.gap();
        for (index, &square) in towers.iter().enumerate() {
            end += self.stack(scene, square, men).width;
            if end > self.width {
                return index;
            }
        }
        towers.len()
    }
}

/// The squares that have towers, the highest first.
pub(super) fn towers(scene: &Scene) -> Vec<Square> {
    let mut towers: Vec<_> = scene.board.towers().into_iter().collect();
    towers.sort_by_key(|&square| Reverse(scene.board.height(square)));
    towers
}

impl TowerShelf {
    /// The stones are as large as lets all towers fit, but never too small for their window. Towers keep their places
    /// while the players look at `subjects`, unless one of those would be left out.
    pub fn new(scene: &Scene, subjects: &[Square], cells: Size, cell: Size, look: Look) -> Self {
        let (width, height) = pixels(cells, cell);
        let mut towers = towers(scene);
        let highest = towers.first().map_or(0, |&square| scene.board.height(square).into());
        let row = i32::from(cell.height);
        let size = |thickness| ShelfSize { width, height, foot: (height / 10).max(row * 4 / 5), thickness };
        let holds_all = |size: &ShelfSize| {
            size.height_for(highest, look.men) <= height && size.holds(scene, &towers, look.men) == towers.len()
        };
        let thinnest = row.max(height / 7);
        let size = (thinnest..=height / 4).rev().map(size).find(holds_all).unwrap_or(size(thinnest));
        let left_out = &towers[size.holds(scene, &towers, look.men)..];
        if left_out.iter().any(|square| subjects.contains(square)) {
            towers.sort_by_key(|square| subjects.iter().position(|it| it == square).unwrap_or(usize::MAX));
        }
        Self::of(scene, &towers, subjects, size, look)
    }

    /// As many of `towers` as fit.
    pub(super) fn of(scene: &Scene, towers: &[Square], subjects: &[Square], size: ShelfSize, look: Look) -> Self {
        let colours = Colours::of(look.theme, scene.is_past);
        let floor = size.height - size.foot;
        let [light, dark] = colours.pixel_squares;
        let figures = band(0, 0, size.width, floor, dark).chain(band(0, floor, size.width, size.foot, colours.frame));
        let shown = size.holds(scene, towers, look.men).max(1).min(towers.len());
        let mut shelf =
            Self { tray: Tray(figures.collect()), left_out: towers.len() - shown, stones_in_hand: Vec::new() };

        let mut left = size.gap() / 2;
        for &square in &towers[..shown] {
            let width = size.stack(scene, square, look.men).width;
            if subjects.contains(&square) {
                shelf.tray.0.extend(band(left, 0, width, floor, light));
            }
            let side = size.foot * 4 / 5;
            for (offset, letter) in [(-side * 5 / 6, square.file().into()), (-side / 6, square.rank().into())] {
                let patch = Patch { left: left + width / 2 + offset, top: floor + (size.foot - side) / 2, side };
                shelf.tray.0.push(Figure { patch, kind: FigureKind::Letter(letter, Tint(light, OPAQUE)) });
            }
            shelf.add_tower(scene, square, left + size.gap() / 2, size, look.men);
            left += width;
        }
        shelf
    }

    fn add_tower(&mut self, scene: &Scene, square: Square, left: i32, size: ShelfSize, men: Men) {
        let stones: Vec<_> = scene.board.tower(square).collect();
        let Stack { lifted, rows, thickness, .. } = size.stack(scene, square, men);
        let count = stones.len() as i32;
        let side = size.stone_width();
        let floor = size.height - size.foot;
        // The lowest stones fill the first column, and each stone is painted over the one beneath it.
        for (level, &stone) in (0..).zip(stones.iter().rev()) {
            let lift = if count - level <= lifted { size.lift(men) } else { 0 };
            let column = level / rows;
            let row = level % rows;
            let left = left + column * side;
            let top = floor - (row + 1) * thickness - lift - 1;
            let patch = Patch { left, top: top - size.cap(men), side };
            self.tray.0.push(Figure { patch, kind: FigureKind::Slab(men, stone, thickness) });
            // A tower of several columns has its height written over its top stone.
            if level + 1 == count && count > rows {
                let patch =
                    Patch { left: left + side / 2, top: top - size.cap(men) - side * 2 / 5, side: side * 4 / 5 };
                self.tray.0.push(Figure { patch, kind: FigureKind::Count(count as u8, GOLD) });
            }
            if lifted > 0 {
                self.stones_in_hand.insert(0, [left..left + side, top..top + thickness]);
            }
        }
    }
}
