//! A figure → the dabs of a brush.

use tiny_skia::{PathBuilder, Rect};

use super::{
    brush::{Brush, Dab, polygon},
    chessmen,
    figure::{FigureKind, OPAQUE, OUTLINE, Tint},
    frame::Patch,
    stones,
};
use crate::store::Men;

/// Gives up with `None` at a shape that is too small to make a path of.
pub fn paint_figure(brush: &mut Brush, patch: Patch, kind: &FigureKind) -> Option<()> {
    match *kind {
        FigureKind::Fill(tint) => brush.dab(Dab::Flood, tint),
        FigureKind::Dot(tint) => brush.fill(&PathBuilder::from_circle(50.0, 50.0, 15.0)?, tint),
        FigureKind::Ring(tint) => brush.stroke(&PathBuilder::from_circle(50.0, 50.0, 45.5)?, 7.0, tint),
        FigureKind::Border(tint) => {
            // Whole pixels, so that its edges are sharp.
            let width = 100.0 * (patch.side as f32 * 0.075).round().max(2.0) / patch.side as f32;
            let mut path = PathBuilder::new();
            path.push_rect(Rect::from_ltrb(0.0, 0.0, 100.0, 100.0)?);
            path.push_rect(Rect::from_ltrb(width, width, 100.0 - width, 100.0 - width)?);
            brush.fill(&path.finish()?, tint);
        }
        FigureKind::Corners(tint) => {
            for (x, y) in [(0.0, 0.0), (100.0, 0.0), (0.0, 100.0), (100.0, 100.0)] {
                let inward = |edge: f32| edge + (50.0 - edge) * 0.56;
                brush.polygon(&[(x, y), (inward(x), y), (x, inward(y))], tint);
            }
        }
        FigureKind::Glow(tint) => brush.dab(Dab::Glow, tint),
        FigureKind::Letter(letter, tint) => brush.letter(letter, 13.0, tint),
        FigureKind::Count(count, tint) => {
            let disc = PathBuilder::from_circle(50.0, 50.0, 21.0)?;
            let digits = count.to_string();
            brush.fill(&disc, Tint(0xffffff, OPAQUE));
            brush.stroke(&disc, 5.0, tint);
            for (index, digit) in digits.chars().enumerate() {
                let left = 36.0 + 17.0 * index as f32 - 8.5 * (digits.len() - 1) as f32;
                brush.within(left, 36.0, 28.0).letter(digit, 15.0, OUTLINE);
            }
        }
        FigureKind::Tower(Men::Chessmen, ref tower) => chessmen::paint_tower(brush, tower),
        FigureKind::Tower(Men::Stones, ref tower) => stones::paint_tower(brush, tower),
        FigureKind::Slab(Men::Chessmen, stone, edge) => chessmen::paint_slab(brush, stone, edge as f32 * brush.pixel()),
        FigureKind::Slab(Men::Stones, stone, edge) => stones::paint_slab(brush, stone, edge as f32 * brush.pixel()),
        FigureKind::Band(height, tint) => {
            let band = Rect::from_ltrb(0.0, 0.0, 100.0, height as f32 * brush.pixel())?;
            brush.fill(&PathBuilder::from_rect(band), tint);
        }
        FigureKind::Pointer { fill, edge } => {
            let pointer = polygon(&[(12.0, 50.0), (86.0, 8.0), (86.0, 92.0)])?;
            brush.fill(&pointer, fill);
            brush.stroke(&pointer, 6.0, edge);
        }
        FigureKind::Arrow { to, short, tint } => paint_arrow(brush, patch, to, short.into(), tint),
    }
    Some(())
}

fn paint_arrow(brush: &mut Brush, from: Patch, to: Patch, short: f32, tint: Tint) {
    const SHAFT: f32 = 8.0;
    const BARB: f32 = 22.0;
    const HEAD: f32 = 32.0;
    let (x0, y0) = from.middle();
    let (x1, y1) = to.middle();
    let length = 100.0 * (x1 - x0).hypot(y1 - y0) / from.side as f32;
    let degrees = (y1 - y0).atan2(x1 - x0).to_degrees();
    let tip = length - short + 8.0;
    // It starts clear of the man, unless he has left.
    let tail = if short > 0.0 { -8.0 } else { 36.0 };
    let neck = tip - HEAD;
    let transform = brush.transform.pre_translate(50.0, 50.0).pre_rotate(degrees);
    let outline =
        [(tail, -SHAFT), (neck, -SHAFT), (neck, -BARB), (tip, 0.0), (neck, BARB), (neck, SHAFT), (tail, SHAFT)];
    Brush { ground: brush.ground, transform }.polygon(&outline, tint);
}
