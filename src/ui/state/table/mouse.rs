//! Clicks and drags on the board. A press picks up; all else happens on release, so that both ways work alike.

use super::{Effects, Entry, Table};
use crate::rules::Square;

impl Table {
    pub(super) fn press(&mut self, square: Square) {
        self.point_at(square);
        self.press = Some(square);
        if !self.is_replay() && self.would_pick_up(square) && self.may_play() {
            self.press = None;
            self.pick_up(square);
        }
    }

    pub(super) fn release(&mut self, square: Square, effects: &mut Effects) {
        let press = self.press.take();
        match self.entry {
            Entry::Carrying { from, .. } if from != square || press == Some(square) => {
                self.point_at(square);
                self.choose(square, effects);
            }
            Entry::Pushing { .. } => match (press.and_then(|press| self.push_at(press)), self.push_at(square)) {
                (Some(pressed), Some(released)) if pressed == released => self.choose(released.from, effects),
                (Some(_), _) => self.warn("A push is one square straight ahead"),
                (None, None) if press.is_some() => self.choose(square, effects),
                (None, _) => {}
            },
            Entry::Choosing { .. } => self.choose(square, effects),
            Entry::Idle | Entry::Carrying { .. } => {}
        }
    }
}
