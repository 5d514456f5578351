//! A scene → its figures, from the back to the front.

use super::{
    figure::{Figure, FigureKind, OPAQUE, Tint},
    frame::{Frame, Patch},
};
use crate::{
    picture::{
        scene::{Arrow, Mark, Scene, Slide, place},
        theme::Colours,
    },
    rules::{BitBoard, File, Rank, Square},
    store::Men,
};

/// `sliding` is a step that is under way, and how much of it is done.
pub fn figures(
    scene: &Scene,
    frame: Frame,
    colours: &Colours,
    men: Men,
    sliding: Option<(&Slide, f32)>,
) -> Vec<Figure> {
    let mut sheet = Sheet { scene, frame, colours, men, figures: Vec::new() };
    sheet.squares();
    sheet.coordinates();
    sheet.marks();
    match sliding {
        Some((step, share)) => sheet.sliding_men(step, share),
        None => {
            sheet.men();
            if men == Men::Stones {
                // A stone fills its square, so rings go over it.
                sheet.figures.sort_by_key(|figure| matches!(figure.kind, FigureKind::Ring(_) | FigureKind::Border(_)));
            }
            for &arrow in &scene.arrows {
                sheet.arrow(arrow);
            }
        }
    }
    sheet.figures
}

struct Sheet<'a> {
    scene: &'a Scene,
    frame: Frame,
    colours: &'a Colours,
    men: Men,
    figures: Vec<Figure>,
}

impl Sheet<'_> {
    fn patch(&self, square: Square) -> Patch {
        let (column, row) = place(square, self.scene.near);
        self.frame.square(column, row)
    }

    fn add(&mut self, patch: Patch, kind: FigureKind) {
        self.figures.push(Figure { patch, kind });
    }

    fn squares(&mut self) {
        let Frame { width, height, .. } = self.frame;
        let [light, dark] = self.colours.pixel_squares;
        let whole = Patch { left: 0, top: 0, side: width.max(height) };
        self.add(whole, FigureKind::Fill(Tint(self.colours.frame, OPAQUE)));
        for square in Square::ALL {
            let colour = if BitBoard::LIGHT_SQUARES.has(square) { light } else { dark };
            self.add(self.patch(square), FigureKind::Fill(Tint(colour, OPAQUE)));
        }
    }

    fn coordinates(&mut self) {
        let margin = self.frame.margin;
        // A square of a ninth row would start at the board's bottom left corner.
        let corner = self.frame.square(0, 8);
        let side = margin * 5 / 6;
        let inset = (margin - side) / 2;
        let centre = (corner.side - side) / 2;
        for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
            let Patch { left, top, .. } = self.patch(Square::new(file, rank));
            let ink = Tint(self.colours.lettering, OPAQUE);
            let beside_rank = Patch { left: corner.left - margin + inset, top: top + centre, side };
            let under_file = Patch { left: left + centre, top: corner.top + inset, side };
            self.add(beside_rank, FigureKind::Letter(rank.into(), ink));
            self.add(under_file, FigureKind::Letter(file.into(), ink));
        }
    }

    /// Each kind of mark has a shape of its own, so that colour alone never has to tell them apart.
    fn marks(&mut self) {
        for &(square, mark) in &self.scene.marks {
            let tint = |opacity| Tint(self.colours.mark(mark).0, opacity);
            let kind = match mark {
                Mark::Left | Mark::Reached => FigureKind::Fill(Tint(self.colours.pixel_moved.0, 140)),
                Mark::PushedFrom | Mark::PushedTo => FigureKind::Fill(tint(95)),
                Mark::Origin => FigureKind::Fill(tint(170)),
                Mark::Step => FigureKind::Dot(tint(215)),
                Mark::Enemy => FigureKind::Corners(tint(OPAQUE)),
                Mark::Own | Mark::Circled(_) => FigureKind::Ring(tint(230)),
                // A stone would hide a glow.
                Mark::Danger if self.men == Men::Stones => FigureKind::Fill(tint(200)),
                Mark::Danger => FigureKind::Glow(tint(OPAQUE)),
                Mark::Hint if self.scene.arrows.iter().all(|arrow| arrow.mark != mark) => FigureKind::Ring(tint(230)),
                Mark::PushTarget | Mark::Hint | Mark::Pointed(_) => continue,
            };
            self.add(self.patch(square), kind);
        }
        if let Some(cursor) = self.scene.cursor {
            self.add(self.patch(cursor), FigureKind::Border(Tint(self.colours.cursor.0, OPAQUE)));
        }
    }

    fn men(&mut self) {
        for square in self.scene.board.occupied() {
            let patch = self.patch(square);
            let (lifted, standing) = self.scene.stones(square);
            if lifted.is_empty() {
                self.add(patch, FigureKind::Tower(self.men, standing));
            } else if standing.is_empty() {
                self.add(patch.part(0.0, -0.05, 1.0), FigureKind::Tower(self.men, lifted));
            } else {
                self.add(patch.part(0.32, 0.34, 0.68), FigureKind::Tower(self.men, standing));
                self.add(patch.part(-0.04, -0.04, 0.64), FigureKind::Tower(self.men, lifted));
            }
        }
    }

    fn sliding_men(&mut self, &Slide { before, hand, to }: &Slide, share: f32) {
        let rest = before.without_top(hand.from, hand.stones);
        for square in rest.occupied() {
            self.add(self.patch(square), FigureKind::Tower(self.men, rest.tower(square).collect()));
        }
        let (start, end) = (self.patch(hand.from), self.patch(to));
        // The stones start and stop gently.
        let eased = share * share * (3.0 - 2.0 * share);
        let between = |from: i32, to: i32| from + ((to - from) as f32 * eased).round() as i32;
        let patch = Patch { left: between(start.left, end.left), top: between(start.top, end.top), ..start };
        let carried = before.tower(hand.from).take(hand.stones.into()).collect();
        self.add(patch, FigureKind::Tower(self.men, carried));
    }

    fn arrow(&mut self, Arrow { from, to, mark, stones }: Arrow) {
        let is_chosen = self.scene.cursor == Some(from);
        let (short, opacity) = match mark {
            // It points at the pawn, and must not hide him.
            Mark::PushedTo => (46, 230),
            Mark::PushTarget if !is_chosen => (0, 150),
            _ => (0, 220),
        };
        let colour = if is_chosen && mark == Mark::PushTarget { self.colours.cursor } else { self.colours.mark(mark) };
        self.add(self.patch(from), FigureKind::Arrow { to: self.patch(to), short, tint: Tint(colour.0, opacity) });
        if let Some(stones) = stones {
            let (start, end) = (self.patch(from), self.patch(to));
            let patch = Patch { left: start.left.midpoint(end.left), top: start.top.midpoint(end.top), ..start };
            self.add(patch, FigureKind::Count(stones, Tint(colour.0, OPAQUE)));
        }
    }
}
