//! The practice opponent.

use std::{fmt, sync::atomic::AtomicBool, time::Duration};

use super::{
    Engine, GameState, Limits, Noise,
    evaluation::material::{officers, worth},
};
use crate::{
    game::{Tag, Tags},
    rules::{Color, Position, Role},
};

/// Enough to drive a lone king into a corner.
const CONVERTING_NODES: u64 = 40_000;
/// The highest levels misjudge a little for this many moves, so that their games vary.
const OPENING_MOVES: u32 = 3;

const DRAW_OFFER_NODES: u64 = 60_000;
/// The computer takes a draw when it expects less of a point than the first, or than the second from `LATE_MOVE` on.
const DRAW_CHANCES: [f32; 2] = [0.4, 0.53];
const LATE_MOVE: u32 = 40;

/// How well the computer plays, from 1 to 5, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 9] =
        [Self(10), Self(20), Self(30), Self(40), Self(42), Self(45), Self(47), Self(49), Self(50)];

    pub fn from_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| text.parse() == Ok(level.number()))
    }

    pub fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// A level is a number of positions and not a time, so that it plays alike on every machine. `clock` is the time
    /// left and the increment; `seed` makes one game differ from the next.
    pub fn limits(self, position: &Position, clock: Option<(Duration, Duration)>, seed: u64) -> Limits {
        let opening_noise = if position.move_number() <= OPENING_MOVES { 15 } else { 0 };
        let (depth, nodes, noise) = match self.0 {
            20..=45 if has_easy_win(position) => (None, CONVERTING_NODES, 0),
            10 => (Some(1), 2_000, 950),
            20 => (Some(2), 5_000, 460),
            30 => (None, 1_400, 395),
            40 => (None, 3_000, 325),
            42 => (None, 5_000, 205),
            45 => (None, 12_000, 85),
            47 => (None, 50_000, opening_noise),
            49 => (None, 250_000, opening_noise),
            _ => (None, 1_200_000, opening_noise),
        };
        let time = clock.and_then(|(left, increment)| Limits::of_clock(left, increment, None).time);
        Limits { time, depth, nodes: Some(nodes), noise: (noise > 0).then_some(Noise { most: noise, seed }) }
    }
}

/// A rook or more ahead of at most a knight or a bishop. To miss such a win teaches nothing, and only drags on.
fn has_easy_win(position: &Position) -> bool {
    let [ours, theirs] = [position.mover(), !position.mover()].map(|side| officers(position.board(), side));
    theirs <= worth(Role::Bishop) && ours - theirs >= worth(Role::Rook)
}

impl Default for Level {
    fn default() -> Self {
        Self(20)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The side that the computer plays, and how well. It is saved in the game's tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerSide {
    pub side: Color,
    pub level: Level,
}

impl ComputerSide {
    pub fn from_tags(tags: &Tags) -> Option<Self> {
        let side = Color::ALL.into_iter().find(|&side| tags.get(Tag::Computer) == Some(Tag::Player(side).name()))?;
        Some(Self { side, level: Level::from_text(tags.get(Tag::Level)?)? })
    }

    /// By the position alone, judged afresh and at every level alike.
    pub fn takes_draw(self, state: GameState, stop: &AtomicBool) -> bool {
        let position = state.position;
        let value = Engine::default().appraise(state, Limits::of_nodes(DRAW_OFFER_NODES), stop);
        let chances = if position.mover() == self.side { value } else { -value }.chances(position.variant().family());
        chances < DRAW_CHANCES[usize::from(position.move_number() >= LATE_MOVE)]
    }

    pub fn write_tags(self, tags: &mut Tags) {
        tags.set(Tag::Computer, Tag::Player(self.side).name());
        tags.set(Tag::Level, self.level.to_string());
    }
}
