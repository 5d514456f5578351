//! The set of stones: flat and eight-sided, seen a little from the side. Each shows its mark once.

use tiny_skia::Transform;

use super::{
    brush::{Brush, polygon},
    figure::{OPAQUE, Tint},
    height_badge,
    shapes::{ShapePart, mark_layers},
};
use crate::rules::{Color, Role, Stone};

/// The share of a stone's width, and of its depth, that each corner takes.
const CORNER: f32 = 0.27;
/// A stone's width on its square.
const WIDTH: f32 = 86.0;
/// How far down its square the room for a stack ends.
const FOOT: f32 = 97.0;
/// The height of the room for a stack, in hundredths of a stone's width.
const ROOM: f32 = 110.0;
const THICKEST: f32 = 22.0;
/// The depth of the top face of a stone in a tower that is shown in full, which is seen almost from the side.
pub const SLAB_DEPTH: f32 = 12.0;
/// In pixels. A thinner edge would not show its colour.
const THINNEST: f32 = 3.0;
/// In pixels. A thinner edge would not show its mark.
const THINNEST_MARKED: f32 = 6.0;

/// Where a stone shows its mark.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Top,
    Edge,
}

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
    match side {
        Color::White => Wood {
            top: Tint(0xfffaee, OPAQUE),
            front: Tint(0xf0e2c4, OPAQUE),
            flank: Tint(0xd5c29c, OPAQUE),
            joint: Tint(0x4a3d2c, OPAQUE),
            mark: Tint(0x1d1712, OPAQUE),
            officer: Tint(0xa8583c, OPAQUE),
            ring: Tint(0xf5c542, OPAQUE),
            diamond: Tint(0x6cc3e6, OPAQUE),
        },
        Color::Black => Wood {
            top: Tint(0x3b342f, OPAQUE),
            front: Tint(0x2a2420, OPAQUE),
            flank: Tint(0x1b1714, OPAQUE),
            joint: Tint(0x8f8577, OPAQUE),
            mark: Tint(0xfaf3e3, OPAQUE),
            officer: Tint(0xd39478, OPAQUE),
            ring: Tint(0xb07c0c, OPAQUE),
            diamond: Tint(0x1c6c96, OPAQUE),
        },
    }
}

/// `stones` are from the top down. The higher a stack is, the more it is seen from the side.
pub fn paint_tower(square: &mut Brush, stones: &[Stone]) {
    if stones.is_empty() {
        return;
    }
    let brush = &mut square.within(50.0 - WIDTH / 2.0, FOOT - ROOM * WIDTH / 100.0, WIDTH);
    let depth = match stones.len() {
        1 => 80.0,
        2 => 70.0,
        3 => 64.0,
        _ => 60.0,
    };
    let most_places = ((ROOM - depth) / (THINNEST * brush.pixel())) as usize;
    let places = stones.len().min(most_places.max(2));
    let edge = ((ROOM - depth) / places as f32).min(THICKEST);
    let head = (ROOM - depth - edge * places as f32) / 2.0;
    for (place, &stone) in stones.iter().enumerate().take(places).rev() {
        let brush = &mut brush.within(0.0, head + edge * place as f32, 100.0);
        let face = if place == 0 { Face::Top } else { Face::Edge };
        paint_stone(brush, stone, depth, edge, face);
        // The last place also stands for the stones that have none, so it shows if they are not all of its colour.
        if place + 1 == places && stones[place..].iter().any(|deeper| deeper.color() != stone.color()) {
            let left = 100.0 * CORNER;
            let foot = depth + edge;
            brush.polygon(&[(left, depth), (50.0, depth), (50.0, foot), (left, foot)], wood(!stone.color()).front);
        }
    }
    if stones.len() > 1 {
        height_badge::paint(square, stones.len(), FOOT);
    }
}

/// One stone of a tower that is shown in full. The next one up hides its top.
pub fn paint_slab(brush: &mut Brush, stone: Stone, height: f32) {
    paint_stone(brush, stone, SLAB_DEPTH, height, Face::Edge);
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

fn paint_stone(brush: &mut Brush, stone: Stone, depth: f32, thickness: f32, marked: Face) {
    let wood = wood(stone.color());
    paint_body(brush, wood, depth, thickness);
    if stone.is_promoted() {
        paint_rim(brush, depth, thickness, marked);
    }
    if marked == Face::Top {
        let middle = (50.0, depth / 2.0);
        let size = (depth * 0.5 + 25.0, 0.76 * depth);
        paint_mark(brush, stone.role(), middle, size, wood);
    }
    if thickness >= THINNEST_MARKED * brush.pixel() {
        paint_edge_marks(brush, stone, depth, thickness, marked);
    }
}

/// One outline goes round the top and the edge, so that they read as one stone.
fn paint_body(brush: &mut Brush, wood: Wood, depth: f32, thickness: f32) {
    let top = octagon(depth, 0.0);
    let [far_left, far_right, back_right, right, front_right, front_left, left, back_left] = top;
    let below = |(x, y): (f32, f32)| (x, y + thickness);
    let corners =
        [far_left, far_right, back_right, below(right), below(front_right), below(front_left), below(left), back_left];
    let Some(outline) = polygon(&corners) else { return };
    brush.fill(&outline, wood.flank);
    brush.polygon(&[front_left, front_right, below(front_right), below(front_left)], wood.front);
    brush.polygon(&top, wood.top);
    let line = line_width(brush);
    brush.stroke(&outline, if thickness < 5.0 * line { 0.6 * line } else { line }, wood.joint);
}

/// The gold of a promoted pawn, round the face that has his mark.
fn paint_rim(brush: &mut Brush, depth: f32, thickness: f32, marked: Face) {
    let left = 100.0 * CORNER;
    let right = 100.0 - 100.0 * CORNER;
    let foot = depth + 0.95 * thickness;
    let (rim, width) = match marked {
        Face::Top => (polygon(&octagon(depth, 0.05)), depth / 12.0),
        Face::Edge => (polygon(&[(left, depth), (right, depth), (right, foot), (left, foot)]), thickness / 10.0),
    };
    if let Some(rim) = rim {
        brush.stroke(&rim, width, Tint(0xe0a91c, OPAQUE));
    }
}

/// A pawn's own mark comes first. His officer's is smaller, paler, and to the right of it.
fn paint_edge_marks(brush: &mut Brush, stone: Stone, depth: f32, thickness: f32, marked: Face) {
    let wood = wood(stone.color());
    let middle = depth + thickness / 2.0;
    let height = 0.76 * thickness;
    // Seen from the side, a flank has room for a mark. Else both of a pawn's share the front.
    let is_from_side = thickness > THICKEST;
    if marked == Face::Edge {
        let shares_front = stone.officer().is_some() && !is_from_side;
        let (x, width) = if shares_front { (41.0, 20.0) } else { (50.0, (1.35 * height).min(36.0)) };
        paint_mark(brush, stone.role(), (x, middle), (width, height), wood);
    }
    if let Some(officer) = stone.officer() {
        let (place, side) = match marked {
            Face::Top => ((50.0, middle), height),
            Face::Edge if is_from_side => ((100.0 - 50.0 * CORNER, middle - depth * CORNER / 2.0), 19.0),
            Face::Edge => ((62.0, middle), 0.85 * height),
        };
        paint_mark(brush, officer, place, (side, side), Wood { mark: wood.officer, ..wood });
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
