//! Whose clock runs, and what happens as time passes.

use std::time::Duration;

use super::{Effects, Entry, Mode, Play, Table};
use crate::{
    game::{Clocks, NodeId},
    rules::Color,
};

/// Below this a clock shows tenths, and warns.
pub const LOW_TIME: Duration = Duration::from_secs(20);

impl Table {
    /// The times that go with the position on the board.
    pub fn clocks(&self) -> Option<Clocks> {
        match &self.mode {
            Mode::Play(play) if self.is_at_end() => play.clocks,
            _ => self.game.clocks_at(self.at),
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(&self.mode, Mode::Play(play) if play.is_paused)
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if let Mode::Play(play) = &mut self.mode {
            play.is_paused = is_paused && play.clocks.is_some();
        }
    }

    /// The side that has to act: the mover, or a pushed pawn's owner while the owner chooses.
    pub fn acting_side(&self) -> Color {
        let mover = self.position().mover();
        if matches!(self.entry, Entry::Choosing { .. }) { !mover } else { mover }
    }

    /// The side whose clock runs, and its time.
    fn running_clock(&self) -> Option<(Color, Duration)> {
        let Mode::Play(play) = &self.mode else { return None };
        let clocks = play.clocks.filter(|_| !play.is_paused && self.at != NodeId::ROOT)?;
        let side = self.acting_side();
        (self.is_at_end() && self.outcome().is_none()).then(|| (side, clocks.left(side)))
    }

    pub(in crate::ui::state) fn next_tick(&self) -> Option<Duration> {
        if let Mode::Replay(replay) = &self.mode {
            return replay.countdown;
        }
        let (_, left) = self.running_clock()?;
        let step = if left <= LOW_TIME { 100_000_000 } else { 1_000_000_000 };
        Some(Duration::from_nanos((left.subsec_nanos() + step - 1) as u64 % u64::from(step) + 1).min(left))
    }

    pub(in crate::ui::state) fn pass_time(&mut self, time: Duration, effects: &mut Effects) {
        self.run_autoplay(time);
        let Some((side, left)) = self.running_clock() else { return };
        if let Mode::Play(Play { clocks: Some(clocks), .. }) = &mut self.mode {
            clocks.spend(side, time);
        }
        if time >= left {
            self.notice = None;
            self.finish(self.position().flag_fall(side), effects);
        }
    }
}
