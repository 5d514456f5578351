//! When the next frame is drawn.

use std::time::{Duration, Instant};

/// While a window is dragged, its sizes come closer together than this. Only the last is drawn.
const RESIZE_GAP: Duration = Duration::from_millis(50);
/// How long a slide waits for a terminal that has not confirmed its last frame.
const LONGEST_LAG: Duration = Duration::from_secs(1);

pub struct Redraw {
    need: Need,
    /// The terminal has not yet confirmed the last frame of a slide.
    is_behind: bool,
}

#[derive(Clone, Copy)]
enum Need {
    UpToDate,
    Now,
    /// Once the window has kept the size that it got at this time.
    AfterResize(Instant),
}

impl Redraw {
    pub fn new() -> Self {
        Self { need: Need::Now, is_behind: false }
    }

    /// Something has happened that may show.
    pub fn note_change(&mut self) {
        if let Need::UpToDate = self.need {
            self.need = Need::Now;
        }
    }

    pub fn note_resize(&mut self, now: Instant) {
        self.need = Need::AfterResize(now);
    }

    /// Whoever presses a key has let go of the window.
    pub fn note_key(&mut self) {
        self.need = Need::Now;
    }

    /// Whether a frame is to be drawn now. If so, it counts as drawn.
    pub fn take_due(&mut self, now: Instant) -> bool {
        let is_due = match self.need {
            Need::UpToDate => false,
            Need::Now => true,
            Need::AfterResize(time) => now >= time + RESIZE_GAP,
        };
        if is_due {
            self.need = Need::UpToDate;
        }
        is_due
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// The terminal has been asked to confirm a frame. A slow one gets fewer, so that no key has to wait behind them.
    pub fn await_confirmation(&mut self) {
        self.is_behind = true;
    }

    pub fn note_confirmation(&mut self) {
        self.is_behind = false;
    }

    /// How long the loop may sleep, if a slide has its next frame in `next_frame`.
    pub fn timeout(&self, now: Instant, next_frame: Option<Duration>) -> Option<Duration> {
        let for_slide = next_frame.map(|frame| if self.is_behind { LONGEST_LAG } else { frame });
        let for_resize = match self.need {
            Need::AfterResize(time) => Some((time + RESIZE_GAP).saturating_duration_since(now)),
            Need::UpToDate | Need::Now => None,
        };
        for_slide.into_iter().chain(for_resize).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(now: Instant) -> Redraw {
        let mut redraw = Redraw::new();
        assert!(redraw.take_due(now));
        redraw
    }

    #[test]
    fn a_change_gets_one_frame_and_then_the_loop_sleeps() {
        let now = Instant::now();
        let mut redraw = drawn(now);
        redraw.note_change();
        assert!(redraw.take_due(now));
        assert!(!redraw.take_due(now));
        assert_eq!(redraw.timeout(now, None), None);
    }

    #[test]
    fn a_window_that_is_dragged_is_drawn_at_its_last_size_or_at_a_key() {
        let start = Instant::now();
        let later = start + RESIZE_GAP / 2;
        let mut redraw = drawn(start);
        redraw.note_resize(start);
        redraw.note_resize(later);
        redraw.note_change();
        assert!(!redraw.take_due(start + RESIZE_GAP));
        assert_eq!(redraw.timeout(later, None), Some(RESIZE_GAP));
        assert!(redraw.take_due(later + RESIZE_GAP));

        redraw.note_resize(later);
        redraw.note_key();
        assert!(redraw.take_due(later));
    }

    #[test]
    fn a_slide_waits_for_a_slow_terminal() {
        let now = Instant::now();
        let frame = Some(Duration::from_millis(16));
        let mut redraw = drawn(now);
        redraw.await_confirmation();
        assert_eq!(redraw.timeout(now, frame), Some(LONGEST_LAG));
        redraw.note_confirmation();
        assert_eq!(redraw.timeout(now, frame), frame);
    }
}
