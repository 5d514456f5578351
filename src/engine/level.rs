//! The practice opponent.

use std::{fmt, time::Duration};

use super::Effort;
use crate::{
    game::{Tag, Tags},
    rules::Color,
};

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn from_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| text.parse() == Ok(level.0))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// A level is a number of positions and not a time, so that it plays alike on every machine. `clock` is the time
    /// left and the increment; `seed` makes one game differ from the next.
    pub fn effort(self, clock: Option<(Duration, Duration)>, seed: u64) -> Effort {
        let (depth, nodes) = match self.0 {
            1 => (Some(1), 2_000),
            2 => (Some(2), 5_000),
            3 => (None, 8_000),
            4 => (None, 80_000),
            _ => (None, 1_200_000),
        };
        let time = clock.map(|(left, increment)| (left / 30 + increment / 2).min(left / 4));
        Effort { time, depth, nodes: Some(nodes), blur: (self.blur(), seed), ..Effort::default() }
    }

    /// By how many hundredths of a pawn it may misjudge a position.
    pub fn blur(self) -> u16 {
        [600, 200, 70, 25, 5][usize::from(self.0 - 1)]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The side that the computer plays, and how well. It is saved in the game's tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub side: Color,
    pub level: Level,
}

impl Computer {
    pub fn from_tags(tags: &Tags) -> Option<Self> {
        let side = Color::ALL.into_iter().find(|&side| tags.get(Tag::Computer) == Some(Tag::Player(side).name()))?;
        Some(Self { side, level: Level::from_text(tags.get(Tag::Level)?)? })
    }

    pub fn write_tags(self, tags: &mut Tags) {
        tags.set(Tag::Computer, Tag::Player(self.side).name());
        tags.set(Tag::Level, self.level.to_string());
    }
}
