//! The picture for a file: the board, whose turn it is, and every tower in full.

use png::Compression;
use tiny_skia::{IntRect, Pixmap};

use super::{
    compose,
    figure::{Figure, FigureKind, OPAQUE, Tint},
    frame::{Frame, Patch},
    protocol,
    raster::paint,
    tray::{ShelfSize, TowerShelf, towers},
};
use crate::{
    picture::{
        look::Look,
        scene::Scene,
        theme::{Colours, Paint},
    },
    rules::Color,
    store::{Men, Theme},
};

/// In pixels: enough to print ten centimetres wide.
const SIDE: i32 = 1200;
/// A higher tower goes on in another column.
const HIGHEST_COLUMN: u8 = 12;

#[derive(Clone, Debug)]
pub struct Diagram {
    pub scene: Scene,
    /// `None` once the game is over.
    pub mover: Option<Color>,
    pub men: Men,
}

/// Where a diagram will be seen.
#[derive(Clone, Copy, Debug)]
pub enum Medium {
    Screen(Theme),
    /// With little ink, and coordinates that can be read in a small print.
    Paper,
}

/// Of a picture's side, the pointer at its right takes one part in so many.
const MARGIN_PARTS: i32 = 20;

pub(super) fn screen_frame(side: i32) -> Frame {
    Frame::new(side - side / MARGIN_PARTS, side)
}

impl Diagram {
    pub fn png(&self) -> Option<Vec<u8>> {
        protocol::png(&self.pixels(Theme::default(), SIDE)?, Compression::Balanced).ok()
    }

    /// The board and the pointer, in a square of `side`.
    pub(super) fn board(&self, medium: Medium, side: i32) -> Vec<Figure> {
        let Self { scene, men, .. } = self;
        let margin = side / MARGIN_PARTS;
        let (frame, colours) = match medium {
            Medium::Screen(theme) => (screen_frame(side), Colours::of(theme, scene.is_past)),
            Medium::Paper => (Frame::with_margin(side - margin, side, margin), Colours::PAPER),
        };
        let mut figures = compose::figures(scene, frame, &colours, *men, None);
        if let Some(mover) = self.mover {
            // The pointer stands in a ninth column, beside the mover's first rank.
            let row = if mover == scene.near { 7 } else { 0 };
            let Patch { left, top, side } = frame.square(8, row);
            let patch = Patch { left: left + margin / 20, top: top + (side - margin) / 2, side: margin };
            let fill = Tint(Paint::man(mover).0, OPAQUE);
            let edge = Tint(colours.lettering, OPAQUE);
            figures.push(Figure { patch, kind: FigureKind::Pointer { fill, edge } });
        }
        figures
    }

    /// The board, with a shelf below for each row of towers.
    pub(super) fn pixels(&self, theme: Theme, side: i32) -> Option<Pixmap> {
        let Self { scene, men, .. } = self;
        let mut figures = self.board(Medium::Screen(theme), side);
        let towers = towers(scene);
        let mut waiting = &towers[..];
        let mut foot = side;
        let look = Look { theme, men: *men, ..Look::default() };
        while let Some(&highest) = waiting.first() {
            let mut size = ShelfSize { width: side, height: 0, foot: side / 28, thickness: side / 22 };
            size.height = size.height_for(scene.board.height(highest).min(HIGHEST_COLUMN).into(), *men);
            let shelf = TowerShelf::of(scene, waiting, &[], size, look);
            for mut figure in shelf.tray.0 {
                figure.patch.top += foot;
                figures.push(figure);
            }
            waiting = &waiting[waiting.len() - shelf.left_out..];
            foot += size.height;
        }
        paint(&figures, IntRect::from_ltrb(0, 0, side, foot)?)
    }
}
