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
    /// The same, but brightest in the middle.
    Glow,
    /// By the even-odd rule.
    Fill(&'a Path),
    /// Of this width, with round ends and corners.
    Stroke(&'a Path, f32),
}

/// A glow reaches so far from the middle, and has its full tint for this share of that.
pub const GLOW_RADIUS: f32 = 68.0;
pub const GLOW_CORE: f32 = 0.35;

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
            let left = left + inset;
            let top = top + inset;
            let right = right - inset;
            let bottom = bottom - inset;
            let radius = (4.5 - inset).max(0.0).min((bottom - top) / 2.0);
            let mut path = PathBuilder::new();
            path.move_to(left + radius, top);
            for (x, y, across, down) in
                [(right, top, -1.0, 1.0), (right, bottom, -1.0, -1.0), (left, bottom, 1.0, -1.0), (left, top, 1.0, 1.0)]
            {
                let level = (x + across * radius, y);
                let upright = (x, y + down * radius);
                let (start, end) = if across == down { (upright, level) } else { (level, upright) };
                path.line_to(start.0, start.1);
                path.quad_to(x, y, end.0, end.1);
            }
            if top < bottom
                && let Some(path) = path.finish()
            {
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
