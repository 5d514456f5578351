//! Painting in a square of 100, wherever that is and however large.

use tiny_skia::{Path, PathBuilder, Transform};

use super::{figure::Tint, shapes::layers};

/// What a brush paints on: pixels, or SVG.
pub trait Ground {
    fn take(&mut self, dab: Dab, tint: Tint, transform: Transform);
}

/// One touch of a brush.
#[derive(Clone, Copy)]
pub enum Dab<'a> {
    /// The whole square, to its last pixel.
    Flood,
    /// The whole square, but brightest in the middle.
    Glow,
    /// The inside of a path, by the even-odd rule.
    Fill(&'a Path),
    /// A line of this width along a path, with round ends and corners.
    Stroke(&'a Path, f32),
}

/// A glow reaches so far from the middle, and has its full tint for this share of that.
pub const GLOW_RADIUS: f32 = 68.0;
pub const GLOW_CORE: f32 = 0.35;

const SLAB_RADIUS: f32 = 4.5;

pub struct Brush<'a> {
    pub ground: &'a mut dyn Ground,
    pub transform: Transform,
}

pub fn polygon(corners: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &(x, y) in corners {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
    path.finish()
}

/// `None` if it has no height.
fn rounded_rectangle([left, top, right, bottom]: [f32; 4], radius: f32) -> Option<Path> {
    let radius = radius.min((bottom - top) / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    if top < bottom { path.finish() } else { None }
}

impl Brush<'_> {
    /// A brush for the square whose top left is at `left` and `top`, and whose side is `side`.
    pub fn within(&mut self, left: f32, top: f32, side: f32) -> Brush<'_> {
        Brush {
            ground: self.ground,
            transform: self.transform.pre_translate(left, top).pre_scale(side / 100.0, side / 100.0),
        }
    }

    /// How many hundredths a pixel is.
    pub fn pixel(&self) -> f32 {
        1.0 / self.transform.sx
    }

    pub fn dab(&mut self, dab: Dab, tint: Tint) {
        self.ground.take(dab, tint, self.transform);
    }

    pub fn fill(&mut self, path: &Path, tint: Tint) {
        self.dab(Dab::Fill(path), tint);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, tint: Tint) {
        self.dab(Dab::Stroke(path, width), tint);
    }

    pub fn polygon(&mut self, corners: &[(f32, f32)], tint: Tint) {
        if let Some(path) = polygon(corners) {
            self.fill(&path, tint);
        }
    }

    /// A rectangle with round corners, and an outline inside its edge.
    pub fn slab(&mut self, [left, top, right, bottom]: [f32; 4], body: Tint, outline: Tint) {
        let line = self.pixel().max(1.2);
        for (inset, tint) in [(0.0, outline), (line, body)] {
            let edges = [left + inset, top + inset, right - inset, bottom - inset];
            let radius = (SLAB_RADIUS - inset).max(0.0);
            if let Some(path) = rounded_rectangle(edges, radius) {
                self.fill(&path, tint);
            }
        }
    }

    pub fn letter(&mut self, letter: char, weight: f32, tint: Tint) {
        for layer in layers(letter) {
            self.stroke(&layer.path, weight, tint);
        }
    }
}
