//! Keeps the terminal's pictures up with the frame, by sending the tiles that have changed.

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
    protocol::{self, ImageId},
    raster::paint,
    tray::Tray,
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

/// What is to be shown as pixels, over the cells `area`.
#[derive(Clone, Debug)]
pub struct Picture {
    pub subject: Subject,
    pub area: Rect,
    pub graphics: Graphics,
    pub look: Look,
}

#[derive(Clone, Debug)]
pub enum Subject {
    /// A frame has one at most.
    Board(Box<Scene>),
    Tray(Tray),
}

pub struct PictureRenderer {
    last_id: ImageId,
    shown: Vec<Shown>,
    /// The board as the players last saw it.
    board: Option<Board>,
    motion: Option<Motion>,
}

/// What the terminal has.
struct Shown {
    area: Rect,
    graphics: Graphics,
    figures: Vec<Figure>,
    /// For each tile, by its number.
    images: BTreeMap<u8, ImageId>,
}

struct Motion {
    steps: Vec<Slide>,
    start: Instant,
}

impl Motion {
    /// Men slide only from where the players last saw them.
    fn of(scene: &Scene, seen: &Board, start: Instant) -> Option<Self> {
        let first = scene.steps.iter().position(|step| step.before == *seen)?;
        Some(Self { steps: scene.steps[first..].to_vec(), start })
    }

    /// The step that is under way at `now`, and how much of it is done.
    fn at(&self, now: Instant) -> Option<(&Slide, f32)> {
        let done = (now - self.start).div_duration_f32(SLIDE);
        Some((self.steps.get(done as usize)?, done.fract()))
    }
}

impl PictureRenderer {
    /// `process` is any number that another program in the same terminal is unlikely to have.
    pub fn new(process: u32) -> Self {
        Self { last_id: ImageId::first(process), shown: Vec::new(), board: None, motion: None }
    }

    /// Whether the terminal has a picture that none of `next` would paint over, so that the screen has to be cleared.
    pub fn is_in_the_way(&self, next: &[Picture]) -> bool {
        let covers =
            |shown: &Shown, it: &Picture| it.area.union(shown.area) == it.area && it.graphics == shown.graphics;
        self.shown.iter().any(|shown| !next.iter().any(|picture| covers(shown, picture)))
    }

    /// For when the screen is cleared or given back.
    pub fn wipe(&mut self, out: &mut String) {
        for shown in self.shown.drain(..) {
            shown.forget(out);
        }
    }

    /// How soon the picture changes by itself, if it does.
    pub fn next_frame(&self) -> Option<Duration> {
        if self.motion.is_some() { Some(FRAME) } else { None }
    }

    pub fn show(&mut self, pictures: &[Picture], now: Instant, out: &mut String) {
        let mut old = std::mem::take(&mut self.shown);
        let mut seen = self.board.take();
        let mut earlier_motion = self.motion.take();
        for &Picture { ref subject, area, graphics, look } in pictures {
            let figures = match subject {
                Subject::Tray(tray) => tray.0.clone(),
                Subject::Board(scene) => {
                    let motion = match seen.take() {
                        Some(seen) if seen == scene.board => earlier_motion.take(),
                        Some(seen) if look.slides => Motion::of(scene, &seen, now),
                        _ => None,
                    };
                    self.motion = motion.filter(|motion| motion.at(now).is_some());
                    self.board = Some(scene.board);
                    let sliding = self.motion.as_ref().and_then(|motion| motion.at(now));
                    let frame = Frame::filling(area.as_size(), graphics.cell);
                    compose::figures(scene, frame, &Colours::of(look.theme, scene.is_past), look.men, sliding)
                }
            };
            let known = old.iter().position(|shown| shown.area == area).map(|place| old.swap_remove(place));
            let mut shown = known.unwrap_or(Shown { area, graphics, figures: Vec::new(), images: BTreeMap::new() });
            shown.update(figures, &mut self.last_id, out);
            self.shown.push(shown);
        }
        for shown in old {
            shown.forget(out);
        }
    }
}

impl Shown {
    fn forget(self, out: &mut String) {
        for id in self.images.into_values() {
            protocol::forget(self.graphics.protocol, id, out);
        }
    }

    /// Sends the tiles on which `figures` differ from those that are there.
    fn update(&mut self, figures: Vec<Figure>, last_id: &mut ImageId, out: &mut String) {
        let area = self.area;
        let graphics = self.graphics;
        let old = std::mem::take(&mut self.figures);
        let gone = old.iter().filter(|it| !figures.contains(it));
        let new = figures.iter().filter(|it| !old.contains(it));
        let changed: Vec<_> = gone.chain(new).collect();
        let is_changed = |&(_, cells): &(u8, Rect)| {
            pixels(cells, area, graphics.cell).is_some_and(|pixels| changed.iter().any(|it| it.touches(pixels)))
        };
        let mut stale: Vec<_> = tiles(area).filter(is_changed).collect();
        if !protocol::keeps_tiles(graphics.protocol) {
            // Such terminals spend more on each picture than on its size, so neighbours go as one.
            stale.dedup_by(|(_, next), (_, strip)| {
                let joins = next.y == strip.y && next.left() == strip.right();
                if joins {
                    strip.width += next.width;
                }
                joins
            });
        }
        for (tile, cells) in stale {
            if let Some(pixmap) = pixels(cells, area, graphics.cell).and_then(|pixels| paint(&figures, pixels)) {
                let id = last_id.advance();
                protocol::send(graphics.protocol, &pixmap, cells, id, out);
                if let Some(old) = self.images.insert(tile, id) {
                    protocol::forget(graphics.protocol, old, out);
                }
            }
        }
        self.figures = figures;
    }
}

/// The number and the cells of each tile.
fn tiles(area: Rect) -> impl Iterator<Item = (u8, Rect)> {
    let (width, height) = (area.width.div_ceil(TILES).max(3), area.height.div_ceil(TILES).max(1));
    let mut tiles = Vec::new();
    for y in (area.top()..area.bottom()).step_by(height.into()) {
        for x in (area.left()..area.right()).step_by(width.into()) {
            tiles.push(Rect::new(x, y, width, height).intersection(area));
        }
    }
    (0..=u8::MAX).zip(tiles)
}

/// The part of the picture over `area` that is on `cells`.
fn pixels(cells: Rect, area: Rect, cell: Size) -> Option<IntRect> {
    let (left, top) = ((cells.x - area.x) * cell.width, (cells.y - area.y) * cell.height);
    let (width, height) = (cells.width * cell.width, cells.height * cell.height);
    IntRect::from_xywh(left.into(), top.into(), width.into(), height.into())
}
