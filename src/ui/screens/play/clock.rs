//! The clocks of a game in play.

use std::time::Duration;

use crate::{
    game::{Clocks, Game, LOW_TIME, TimeControl},
    rules::Color,
};

pub struct Clock {
    /// As they stand at the end of the main line.
    pub times: Clocks,
    pub control: TimeControl,
    pub run: ClockState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    Running,
    Paused,
    /// Until any key shows that the players are back.
    Waiting,
}

impl Clock {
    /// As the game's record has it, if the game has a time control.
    pub fn of(game: &Game, run: ClockState) -> Option<Self> {
        Some(Self { control: game.time_control()?, times: game.clocks_at(game.tree().end())?, run })
    }

    /// Whether time has been spent that the game's record does not have.
    pub fn is_ahead_of(&self, game: &Game) -> bool {
        let readings = |times: Clocks| Color::ALL.map(|side| times.reading(side));
        game.clocks_at(game.tree().end()).map(readings) != Some(readings(self.times))
    }

    /// How soon the clock of `side` shows another time.
    pub fn next_tick(&self, side: Color) -> Duration {
        let left = self.times.left(side);
        let step = if left <= LOW_TIME { 100_000_000 } else { 1_000_000_000 };
        Duration::from_nanos(u64::from((left.subsec_nanos() + step - 1) % step + 1)).min(left)
    }
}
