//! Figures → pixels.

use tiny_skia::{
    Color, FillRule, GradientStop, IntRect, LineCap, LineJoin, Paint, Pixmap, Point, RadialGradient, Rect, Shader,
    SpreadMode, Stroke, Transform,
};

use super::{
    brush::{Brush, Dab, GLOW_CORE, GLOW_RADIUS, Ground},
    figure::{Figure, Tint},
    paint::paint_figure,
};

/// The part `area` of the picture that `figures` make.
pub fn paint(figures: &[Figure], area: IntRect) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(area.width(), area.height())?;
    let origin = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    for Figure { patch, kind } in figures.iter().filter(|figure| figure.touches(area)) {
        let scale = patch.side as f32 / 100.0;
        let transform = origin.pre_translate(patch.left as f32, patch.top as f32).pre_scale(scale, scale);
        paint_figure(&mut Brush { ground: &mut pixmap, transform }, *patch, kind);
    }
    Some(pixmap)
}

impl Ground for Pixmap {
    fn take(&mut self, dab: Dab, tint: Tint, transform: Transform) {
        let solid = Paint { shader: Shader::SolidColor(colour(tint)), ..Paint::default() };
        let mut flood = |shader: Option<Shader>| {
            if let Some((shader, all)) = shader.zip(Rect::from_ltrb(0.0, 0.0, 100.0, 100.0)) {
                self.fill_rect(all, &Paint { shader, anti_alias: false, ..Paint::default() }, transform, None);
            }
        };
        match dab {
            Dab::Flood => flood(Some(solid.shader)),
            Dab::Glow => flood(glow(tint)),
            Dab::Fill(path) => self.fill_path(path, &solid, FillRule::EvenOdd, transform, None),
            Dab::Stroke(path, width) => {
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                self.stroke_path(path, &solid, &stroke, transform, None);
            }
        }
    }
}

fn colour(Tint(rgb, opacity): Tint) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, opacity)
}

fn glow(tint: Tint) -> Option<Shader<'static>> {
    let stops = [(GLOW_CORE, tint), (1.0, Tint(tint.0, 0))].map(|(at, tint)| GradientStop::new(at, colour(tint)));
    let middle = Point::from_xy(50.0, 50.0);
    RadialGradient::new(middle, 0.0, middle, GLOW_RADIUS, stops.into(), SpreadMode::Pad, Transform::identity())
}
