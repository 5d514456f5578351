//! Where the squares are in a picture.

use ratatui::layout::Size;

/// A square of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub left: i32,
    pub top: i32,
    pub side: i32,
}

impl Patch {
    /// The part that starts at these shares of its side from its top left, and takes the share `side`.
    pub(super) fn part(self, left: f32, top: f32, side: f32) -> Self {
        let share = |share: f32| (share * self.side as f32).round() as i32;
        Self { left: self.left + share(left), top: self.top + share(top), side: share(side) }
    }

    pub(super) fn middle(self) -> (f32, f32) {
        (self.left as f32 + self.side as f32 / 2.0, self.top as f32 + self.side as f32 / 2.0)
    }
}

/// The picture: squares of whole pixels, in a frame that takes the coordinates and whatever pixels are left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(super) width: i32,
    pub(super) height: i32,
    /// The width of the frame where it has coordinates: at the left and at the bottom.
    pub(super) margin: i32,
    /// The top left square.
    first: Patch,
}

impl Frame {
    pub(super) fn new(width: i32, height: i32) -> Self {
        Self::with_margin(width, height, (width.min(height) / 32).max(12))
    }

    pub(super) fn with_margin(width: i32, height: i32, margin: i32) -> Self {
        let room = width.min(height);
        let rim = room / 160;
        let side = ((room - margin - rim) / 8).max(1);
        let spare = |room: i32| (room - margin - rim - 8 * side) / 2;
        Self { width, height, margin, first: Patch { left: margin + spare(width), top: rim + spare(height), side } }
    }

    pub fn filling(cells: Size, cell: Size) -> Self {
        Self::new(i32::from(cells.width) * i32::from(cell.width), i32::from(cells.height) * i32::from(cell.height))
    }

    pub fn square(self, column: u16, row: u16) -> Patch {
        self.first.part(column.into(), row.into(), 1.0)
    }
}
