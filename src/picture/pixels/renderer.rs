//! Keeps the terminal's picture up with the scene, by sending the tiles that have changed.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use ratatui::layout::{Rect, Size};
use tiny_skia::IntRect;

use super::{
    compose,
    figure::Figure,
    frame::Frame,
    paint::paint,
    protocol::{self, ImageId},
};
use crate::{
    picture::{
        look::{Graphics, Look},
        scene::{Scene, Slide},
        theme::Colours,
    },
    rules::Board,
};

/// At most so many tiles each way. Smaller ones spare bytes on a step of the cursor, and cost some on a whole frame.
const TILES: u16 = 14;
const SLIDE: Duration = Duration::from_millis(150);
const FRAME: Duration = Duration::from_millis(16);

/// A scene that is to be shown as pixels, over the cells `area`.
#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub area: Rect,
    pub graphics: Graphics,
    pub look: Look,
}

pub struct PictureRenderer {
    last_id: ImageId,
    /// What the terminal holds for each tile, by its number.
    images: BTreeMap<u8, ImageId>,
    shown: Option<Shown>,
    motion: Option<Motion>,
}

/// What the terminal has.
struct Shown {
    area: Rect,
    graphics: Graphics,
    board: Board,
    figures: Vec<Figure>,
}

struct Motion {
    steps: Vec<Slide>,
    start: Instant,
}

impl Motion {
    /// The step that is under way at `now`, and how much of it is done.
    fn at(&self, now: Instant) -> Option<(&Slide, f32)> {
        let done = (now - self.start).div_duration_f32(SLIDE);
        Some((self.steps.get(done as usize)?, done.fract()))
    }
}

impl PictureRenderer {
    /// `process` is any number that another program in the same terminal is unlikely to have.
    pub fn new(process: u32) -> Self {
        Self { last_id: ImageId::first(process), images: BTreeMap::new(), shown: None, motion: None }
    }

    /// Whether what the terminal has is in the way of `next`, so that the screen has to be cleared.
    pub fn is_in_the_way(&self, next: Option<&Picture>) -> bool {
        self.shown
            .as_ref()
            .is_some_and(|shown| next.is_none_or(|next| (next.area, next.graphics) != (shown.area, shown.graphics)))
    }

    /// For when the screen is cleared or given back.
    pub fn wipe(&mut self, out: &mut String) {
        self.motion = None;
        let Some(Shown { graphics, .. }) = self.shown.take() else { return };
        for id in std::mem::take(&mut self.images).into_values() {
            protocol::forget(graphics.protocol, id, out);
        }
    }

    /// How soon the picture changes by itself, if it does.
    pub fn next_frame(&self) -> Option<Duration> {
        self.motion.as_ref().map(|_| FRAME)
    }

    pub fn show(&mut self, Picture { scene, area, graphics, look }: &Picture, now: Instant, out: &mut String) {
        if let Some(shown) = self.shown.as_ref().filter(|shown| shown.board != scene.board) {
            // Men slide only from where the players last saw them.
            let first = scene.steps.iter().position(|step| step.before == shown.board).filter(|_| look.slides);
            self.motion = first.map(|first| Motion { steps: scene.steps[first..].to_vec(), start: now });
        }
        self.motion.take_if(|motion| motion.at(now).is_none());
        let sliding = self.motion.as_ref().and_then(|motion| motion.at(now));
        let frame = Frame::filling(area.as_size(), graphics.cell);
        let figures = compose::figures(scene, frame, &Colours::of(look.theme, scene.is_past), sliding);

        let old = self.shown.take().map(|shown| shown.figures).unwrap_or_default();
        let (gone, new) =
            (old.iter().filter(|it| !figures.contains(it)), figures.iter().filter(|it| !old.contains(it)));
        let changed: Vec<_> = gone.chain(new).collect();
        let is_changed = |&(_, cells): &(u8, Rect)| {
            pixels(cells, *area, graphics.cell).is_some_and(|pixels| changed.iter().any(|it| it.touches(pixels)))
        };
        let mut stale: Vec<_> = tiles(*area).filter(is_changed).collect();
        if !protocol::keeps_tiles(graphics.protocol) {
            // Such terminals spend more on each picture than on its size, so neighbours go as one.
            stale.dedup_by(|(_, next), (_, strip)| {
                let joins = next.y == strip.y && next.left() == strip.right();
                strip.width += if joins { next.width } else { 0 };
                joins
            });
        }
        for (tile, cells) in stale {
            if let Some(pixmap) = pixels(cells, *area, graphics.cell).and_then(|pixels| paint(&figures, pixels)) {
                let id = self.last_id.advance();
                protocol::send(graphics.protocol, &pixmap, cells, id, out);
                if let Some(old) = self.images.insert(tile, id) {
                    protocol::forget(graphics.protocol, old, out);
                }
            }
        }
        self.shown = Some(Shown { area: *area, graphics: *graphics, board: scene.board, figures });
    }
}

/// The number and the cells of each tile.
fn tiles(area: Rect) -> impl Iterator<Item = (u8, Rect)> {
    let (width, height) = (area.width.div_ceil(TILES).max(1), area.height.div_ceil(TILES).max(1));
    let row = move |y| {
        (area.left()..area.right())
            .step_by(width.into())
            .map(move |x| Rect::new(x, y, width, height).intersection(area))
    };
    (0..=u8::MAX).zip((area.top()..area.bottom()).step_by(height.into()).flat_map(row))
}

/// The part of the picture over `area` that is on `cells`.
fn pixels(cells: Rect, area: Rect, cell: Size) -> Option<IntRect> {
    let (left, top) = ((cells.x - area.x) * cell.width, (cells.y - area.y) * cell.height);
    IntRect::from_xywh(left.into(), top.into(), (cells.width * cell.width).into(), (cells.height * cell.height).into())
}
