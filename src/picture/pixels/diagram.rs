use png::Compression;
use tiny_skia::{IntRect, Pixmap};

use super::{compose, frame::Frame, paint::paint, protocol};
use crate::{
    picture::{scene::Scene, theme::Colours},
    store::Theme,
};

/// In pixels: enough to print ten centimetres wide.
const SIDE: u16 = 1200;

/// The picture of `scene` with its coordinates, as a PNG file.
pub fn diagram_png(scene: &Scene) -> Option<Vec<u8>> {
    protocol::png(&whole(scene, Theme::default(), SIDE)?, Compression::Balanced).ok()
}

pub(super) fn whole(scene: &Scene, theme: Theme, side: u16) -> Option<Pixmap> {
    let figures =
        compose::figures(scene, Frame::new(side.into(), side.into()), &Colours::of(theme, scene.is_past), None);
    paint(&figures, IntRect::from_xywh(0, 0, side.into(), side.into())?)
}
