//! The set of chessmen. On a square the top man is large, and at his right is a pile of the buried ones.

use tiny_skia::PathBuilder;

use super::{
    brush::Brush,
    figure::{GOLD, OPAQUE, OUTLINE, Tint},
    height_badge,
    shapes::{Layer, ShapePart, layers},
};
use crate::rules::{Color, Role, Stone};

/// The pile's sides, its foot, and the highest that its top may be.
const PILE_LEFT: f32 = 68.0;
const PILE_RIGHT: f32 = 98.0;
const PILE_FOOT: f32 = 97.0;
const PILE_TOP: f32 = 33.0;
const TALLEST_STONE: f32 = 26.0;
/// In pixels. A flatter stone would not show its colour.
const FLATTEST_STONE: f32 = 4.0;
/// In pixels. A flatter stone would not show its man.
const FLATTEST_NAMED: f32 = 10.0;

fn body(side: Color) -> Tint {
    Tint(if side == Color::White { 0xfdfaf3 } else { 0x2e2a27 }, OPAQUE)
}

/// For a small man on a stone of `side`: a middle tone, which does not blur whose stone it is.
fn engraving(side: Color) -> Tint {
    Tint(if side == Color::White { 0x857a6b } else { 0xaaa090 }, OPAQUE)
}

/// `stones` are from the top down.
pub fn paint_tower(brush: &mut Brush, stones: &[Stone]) {
    match *stones {
        [] => {}
        [lone] => man(brush, lone),
        [top, ref buried @ ..] => {
            let head = pile(brush, buried);
            man(&mut brush.within(-7.0, 16.0, 83.0), top);
            height_badge::paint(brush, stones.len(), head);
        }
    }
}

/// One stone of a tower that is shown in full: a slab with its man on it, and beside a pawn his officer.
pub fn paint_slab(brush: &mut Brush, stone: Stone, height: f32) {
    let side = stone.color();
    let face = Tint(if side == Color::White { 0xf1e9d8 } else { 0x8c8275 }, OPAQUE);
    brush.slab([0.0, 0.0, 100.0, height + brush.pixel()], face, OUTLINE);
    let size = 0.98 * height;
    let Some(officer) = stone.officer() else {
        return man(&mut brush.within(50.0 - size / 2.0, 0.03 * height, size), stone);
    };
    paint_shape(&mut brush.within(22.0 - size / 2.0, 0.0, size), Role::Pawn.letter(), side);
    let middle = height / 2.0;
    let ink = if side == Color::White { OUTLINE } else { body(Color::White) };
    brush.polygon(&[(43.0, middle - 6.0), (52.0, middle), (43.0, middle + 6.0)], ink);
    paint_shape(&mut brush.within(74.0 - 0.42 * size, 0.1 * height, 0.84 * size), officer.letter(), side);
}

fn line_width(brush: &Brush) -> f32 {
    (1.1 * brush.pixel()).max(2.4)
}

fn paint_shape(brush: &mut Brush, name: char, side: Color) {
    let line = line_width(brush);
    let detail = if side == Color::White { OUTLINE } else { Tint(0xe8e2d6, OPAQUE) };
    for Layer { part, path, .. } in layers(name) {
        match part {
            ShapePart::Body | ShapePart::Gold => {
                brush.fill(path, if *part == ShapePart::Gold { GOLD } else { body(side) });
                brush.stroke(path, line, OUTLINE);
            }
            ShapePart::Line => brush.stroke(path, line, detail),
            ShapePart::Spot => brush.fill(path, detail),
            ShapePart::Seam if side == Color::Black => brush.stroke(path, 0.7 * line, Tint(detail.0, 190)),
            ShapePart::Seam => {}
        }
    }
}

fn man(brush: &mut Brush, stone: Stone) {
    let side = stone.color();
    paint_shape(brush, stone.role().letter(), side);
    match stone.officer() {
        // So small, the Amazon would look like a knight.
        Some(Role::Amazon) => paint_shape(&mut brush.within(33.0, 49.0, 34.0), '*', side),
        Some(officer) => emblem(&mut brush.within(33.0, 47.5, 34.0), officer, engraving(side)),
        None => {}
    }
    // A promoted pawn wears a medal with its old shape.
    if stone.is_promoted()
        && let Some(medal) = PathBuilder::from_circle(50.0, 77.0, 13.5)
    {
        brush.fill(&medal, GOLD);
        brush.stroke(&medal, 0.7 * line_width(brush), OUTLINE);
        emblem(&mut brush.within(36.0, 61.5, 28.0), Role::Pawn, OUTLINE);
    }
}

/// A small man, in one colour.
fn emblem(brush: &mut Brush, role: Role, tint: Tint) {
    for layer in layers(role.letter()).filter(|layer| matches!(layer.part, ShapePart::Body | ShapePart::Gold)) {
        brush.fill(&layer.path, tint);
    }
}

/// The stone next beneath is always the tallest, since one split frees it. Returns the top of the pile.
fn pile(brush: &mut Brush, buried: &[Stone]) -> f32 {
    let room = PILE_FOOT - PILE_TOP;
    let pixel = brush.pixel();
    let first_height = (room / buried.len() as f32).clamp(0.85 * TALLEST_STONE, TALLEST_STONE);
    // The stones under the first share the rest of the room.
    let most_places = ((room - first_height) / (FLATTEST_STONE * pixel)).max(1.0) as usize;
    let places = (buried.len() - 1).min(most_places);
    let other_height = ((room - first_height) / places.max(1) as f32).min(first_height);
    let head = PILE_FOOT - first_height - other_height * places as f32;

    let mut top = head;
    for (depth, &stone) in buried.iter().enumerate().take(places + 1) {
        let side = stone.color();
        let height = if depth == 0 { first_height } else { other_height };
        let bottom = top + height + pixel;
        let outline = if side == Color::White { OUTLINE } else { Tint(0x8a8378, OPAQUE) };
        brush.slab([PILE_LEFT, top, PILE_RIGHT, bottom], body(side), outline);
        // The last place also stands for the stones that have none, so it shows if they are not all of its colour.
        if depth == places && buried[depth..].iter().any(|deeper| deeper.color() != side) {
            let (left, right) = (PILE_LEFT + pixel, PILE_RIGHT - pixel);
            brush.polygon(&[(left, bottom - pixel), (right, top + pixel), (right, bottom - pixel)], body(!side));
        } else if height >= FLATTEST_NAMED * pixel {
            let size = 0.9 * height;
            let (x, y) = ((PILE_LEFT + PILE_RIGHT - size) / 2.0, top + (height + pixel - size) / 2.0);
            emblem(&mut brush.within(x, y, size), stone.role(), engraving(side));
        }
        top += height;
    }
    head
}
