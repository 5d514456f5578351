//! The outlines of the men, the marks and the lettering, each in a square of 100.

use std::sync::LazyLock;

use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder};

use crate::rules::Role;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShapePart {
    Body,
    Gold,
    Line,
    Spot,
    Seam,
}

pub struct Layer {
    /// A man's capital, a digit, a file, or `*` for the crown.
    name: char,
    pub part: ShapePart,
    pub path: Path,
}

pub fn layers(name: char) -> impl Iterator<Item = &'static Layer> {
    static LAYERS: LazyLock<Vec<Layer>> =
        LazyLock::new(|| include_str!("../art/shapes.txt").lines().filter_map(layer).collect());
    LAYERS.iter().filter(move |layer| layer.name == name)
}

/// The layers of the mark that `role` has on a stone.
pub fn mark_layers(role: Role) -> impl Iterator<Item = &'static Layer> {
    static LAYERS: LazyLock<Vec<Layer>> =
        LazyLock::new(|| include_str!("../art/marks.txt").lines().filter_map(layer).collect());
    LAYERS.iter().filter(move |layer| layer.name == role.letter())
}

/// `None` for a comment or an empty line.
fn layer(line: &str) -> Option<Layer> {
    let mut words = line.splitn(3, ' ');
    let name = words.next()?.parse().ok()?;
    let part = match words.next()? {
        "body" => ShapePart::Body,
        "gold" => ShapePart::Gold,
        "line" => ShapePart::Line,
        "spot" => ShapePart::Spot,
        "seam" => ShapePart::Seam,
        _ => return None,
    };
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(words.next()?) {
        match segment.ok()? {
            Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            Segment::ClosePath => path.close(),
        }
    }
    Some(Layer { name, part, path: path.finish()? })
}
