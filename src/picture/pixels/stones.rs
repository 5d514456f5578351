//! The set of stones: flat and eight-sided, with a mark on top and on the edge, seen a little from the side.

use tiny_skia::Transform;

use super::{
    brush::{Brush, polygon},
    figure::Tint,
    height_badge,
    shapes::{ShapePart, mark_layers},
};
use crate::rules::{Color, Role, Stone};

/// The share of a stone's width, and of its depth, that each corner takes.
const CORNER: f32 = 0.27;
/// A stone's width on its square, and then the room for a stack, in hundredths of that width.
const WIDTH: f32 = 86.0;
const ROOM: f32 = 110.0;
const THICKEST: f32 = 22.0;
/// The depth of the top face of a stone in a tower that is shown in full, which is seen almost from the side.
pub const SLAB_DEPTH: f32 = 26.0;
/// In pixels. A thinner edge would not show its colour, and one below the second would not show its mark.
const THINNEST: f32 = 3.0;
const THINNEST_MARKED: f32 = 6.0;

#[derive(Clone, Copy)]
struct Wood {
    top: Tint,
    front: Tint,
    flank: Tint,
    /// Between one stone and the next.
    joint: Tint,
    mark: Tint,
    /// For the officer's mark on a pawn's edge.
    officer: Tint,
    /// Within the marks of the king and of the Amazon.
    ring: Tint,
    diamond: Tint,
}

fn wood(side: Color) -> Wood {
    let colours = match side {
        Color::White => [0xfffaee, 0xf0e2c4, 0xd5c29c, 0x4a3d2c, 0x1d1712, 0xc22d17, 0xf5c542, 0x6cc3e6],
        Color::Black => [0x3b342f, 0x2a2420, 0x1b1714, 0x8f8577, 0xfaf3e3, 0xff9a7c, 0xb07c0c, 0x1c6c96],
    };
    let [top, front, flank, joint, mark, officer, ring, diamond] = colours.map(|rgb| Tint(rgb, 255));
    Wood { top, front, flank, joint, mark, officer, ring, diamond }
}

/// `stones` are from the top down. The higher a stack is, the more it is seen from the side.
pub fn paint_tower(square: &mut Brush, stones: &[Stone]) {
    let Some(&top) = stones.first() else { return };
    let brush = &mut square.within(50.0 - WIDTH / 2.0, 97.0 - ROOM * WIDTH / 100.0, WIDTH);
    let depth = [80.0, 70.0, 64.0].get(stones.len() - 1).copied().unwrap_or(60.0);
    let places = stones.len().min((((ROOM - depth) / (THINNEST * brush.pixel())) as usize).max(2));
    let edge = ((ROOM - depth) / places as f32).min(THICKEST);
    let head = (ROOM - depth - edge * places as f32) / 2.0;
    for (place, &stone) in stones.iter().enumerate().take(places).rev() {
        let brush = &mut brush.within(0.0, head + edge * place as f32, 100.0);
        paint_edge(brush, stone, depth, edge);
        // The last place also stands for the stones that have none, so it shows if they are not all of its colour.
        if place + 1 == places && stones[place..].iter().any(|deeper| deeper.color() != stone.color()) {
            let (left, foot) = (100.0 * CORNER, depth + edge);
            brush.polygon(&[(left, depth), (50.0, depth), (50.0, foot), (left, foot)], wood(!stone.color()).front);
        }
    }
    paint_top(&mut brush.within(0.0, head, 100.0), top, depth);
    if stones.len() > 1 {
        height_badge::paint(square, stones.len(), 97.0);
    }
}

/// One stone of a tower that is shown in full. The next one up hides its top.
pub fn paint_slab(brush: &mut Brush, stone: Stone, height: f32) {
    paint_edge(brush, stone, SLAB_DEPTH, height);
    paint_top(brush, stone, SLAB_DEPTH);
}

fn line_width(brush: &Brush) -> f32 {
    brush.pixel().max(1.5)
}

/// The corners of a top face, clockwise from the left end of its far side, each moved in by the share `inset`.
fn octagon(depth: f32, inset: f32) -> [(f32, f32); 8] {
    let (near, far) = (CORNER, 1.0 - CORNER);
    let within = |share: f32| inset + share * (1.0 - 2.0 * inset);
    [(near, 0.0), (far, 0.0), (1.0, near), (1.0, far), (far, 1.0), (near, 1.0), (0.0, far), (0.0, near)]
        .map(|(x, y)| (100.0 * within(x), depth * within(y)))
}

fn paint_top(brush: &mut Brush, stone: Stone, depth: f32) {
    let (wood, line) = (wood(stone.color()), line_width(brush));
    if let Some(face) = polygon(&octagon(depth, 0.0)) {
        brush.fill(&face, wood.top);
        brush.stroke(&face, line, wood.joint);
    }
    if let Some(rim) = polygon(&octagon(depth, 0.05)).filter(|_| stone.is_promoted()) {
        brush.stroke(&rim, depth / 12.0, Tint(0xe0a91c, 255));
    }
    paint_mark(brush, stone.role(), (50.0, depth / 2.0), (depth.max(60.0) * 0.5 + 25.0, 0.76 * depth), wood);
}

/// The three sides that face the viewer, under a top face of this `depth`.
fn paint_edge(brush: &mut Brush, stone: Stone, depth: f32, thickness: f32) {
    let (wood, line) = (wood(stone.color()), line_width(brush));
    let [.., right, front_right, front_left, left, _] = octagon(depth, 0.0);
    let below = |(x, y): (f32, f32)| (x, y + thickness);
    let band = [left, front_left, front_right, right, below(right), below(front_right), below(front_left), below(left)];
    let Some(band) = polygon(&band) else { return };
    brush.fill(&band, wood.flank);
    brush.polygon(&[front_left, front_right, below(front_right), below(front_left)], wood.front);
    brush.stroke(&band, if thickness < 5.0 * line { 0.6 * line } else { line }, wood.joint);
    if thickness < THINNEST_MARKED * brush.pixel() {
        return;
    }
    let (middle, height) = (depth + thickness / 2.0, 0.76 * thickness);
    let size = ((1.35 * height).min(36.0), height);
    let Some(officer) = stone.officer() else {
        return paint_mark(brush, stone.role(), (50.0, middle), size, wood);
    };
    paint_mark(brush, officer, (50.0, middle), size, Wood { mark: wood.officer, ..wood });
    // Only from the side is there room for a pawn's own mark too.
    for x in [50.0 * CORNER, 100.0 - 50.0 * CORNER].into_iter().filter(|_| thickness > THICKEST) {
        paint_mark(brush, Role::Pawn, (x, middle - depth * CORNER / 2.0), (24.0, 0.8 * height), wood);
    }
}

/// The mark is foreshortened, but its lines are not.
fn paint_mark(brush: &mut Brush, role: Role, (x, y): (f32, f32), (width, height): (f32, f32), wood: Wood) {
    let place = Transform::from_row(width / 100.0, 0.0, 0.0, height / 100.0, x - width / 2.0, y - height / 2.0);
    let line = (0.115 * height).max(brush.pixel());
    for layer in mark_layers(role) {
        let Some(path) = layer.path.clone().transform(place) else { continue };
        match layer.part {
            ShapePart::Gold => {
                brush.fill(&path, if role == Role::King { wood.ring } else { wood.diamond });
                brush.stroke(&path, 0.8 * line, wood.mark);
            }
            ShapePart::Seam => brush.stroke(&path, 0.55 * line, wood.mark),
            ShapePart::Body | ShapePart::Line | ShapePart::Spot => brush.stroke(&path, line, wood.mark),
        }
    }
}
