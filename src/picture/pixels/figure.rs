//! What a picture is made of. Two equal figures have the same pixels.

use tiny_skia::IntRect;

use super::frame::Patch;
use crate::{picture::theme::Paint, rules::Stone, store::Men};

/// 24 bits of colour, and an opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tint(pub u32, pub u8);

pub const OPAQUE: u8 = 255;
pub const OUTLINE: Tint = Tint(0x17130f, OPAQUE);
pub const GOLD: Tint = Tint(Paint::GOLD.0, OPAQUE);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    /// Only an arrow is painted outside its patch.
    pub patch: Patch,
    pub kind: FigureKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FigureKind {
    Fill(Tint),
    Dot(Tint),
    /// Brightest in the middle.
    Glow(Tint),
    Corners(Tint),
    Ring(Tint),
    Border(Tint),
    Letter(char, Tint),
    /// A number of stones: those that go along an arrow, or those of a tower that takes several columns.
    Count(u8, Tint),
    /// The stones are from the top down.
    Tower(Men, Vec<Stone>),
    /// One stone of a tower that is shown in full, with an edge of so many pixels.
    Slab(Men, Stone, i32),
    /// The top of its patch, so many pixels high.
    Band(i32, Tint),
    /// It points left, at the board.
    Pointer {
        fill: Tint,
        edge: Tint,
    },
    /// It ends this many hundredths of a square short of the middle of `to`.
    Arrow {
        to: Patch,
        short: u8,
        tint: Tint,
    },
}

impl Figure {
    pub fn touches(&self, area: IntRect) -> bool {
        let other = if let FigureKind::Arrow { to, .. } = self.kind { to } else { self.patch };
        let span = |one: i32, other: i32| (one.min(other), one.max(other) + self.patch.side);
        let (left, right) = span(self.patch.left, other.left);
        let (top, bottom) = span(self.patch.top, other.top);
        left < area.right() && area.left() < right && top < area.bottom() && area.top() < bottom
    }
}
