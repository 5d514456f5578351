//! The clocks of a game in play.

use std::time::Duration;

use crate::{
    game::{Clocks, Game, LOW_TIME, TimeControl},
    rules::Color,
};

const NANOS_PER_SECOND: u32 = 1_000_000_000;

pub struct Clock {
    /// As they stand at the end of the main line.
    pub times: Clocks,
    pub control: TimeControl,
    pub state: ClockState,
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
    pub fn of(game: &Game, state: ClockState) -> Option<Self> {
        Some(Self { control: game.time_control()?, times: game.clocks_at(game.tree().end())?, state })
    }

    /// Whether time has been spent that the game's record does not have.
    pub fn is_ahead_of(&self, game: &Game) -> bool {
        let readings = |times: Clocks| Color::ALL.map(|side| times.reading(side));
        game.clocks_at(game.tree().end()).map(readings) != Some(readings(self.times))
    }

    /// How soon the clock of `side` shows another time. It shows tenths when time is low.
    pub fn next_tick(&self, side: Color) -> Duration {
        let left = self.times.left(side);
        let step = if left <= LOW_TIME { NANOS_PER_SECOND / 10 } else { NANOS_PER_SECOND };
        let nanos = match left.subsec_nanos() % step {
            0 => step,
            rest => rest,
        };
        Duration::from_nanos(nanos.into()).min(left)
    }
}
