//! One even scale of strength. All that a level does follows from the curves here.

use std::{fmt, time::Duration};

use crate::{
    engine::{
        attention::Attention,
        evaluation::material::{officers, worth},
        limits::{Limits, Noise},
    },
    rules::{Position, Role},
};

/// What the highest level may search.
const MOST_NODES: f64 = 1_200_000.0;
/// The logarithm of the nodes falls along a parabola: steeply at the top, where twice the nodes gain least.
const NODES_FALL: f64 = 3.3;
const NODES_EASING: f64 = 0.2;
/// How fast an eye for captures comes.
const GREED_PER_LEVEL: f64 = 3.0;
/// An easy win is played so many tenths of a level higher, up to `CONVERTING_LEVEL`.
const CONVERTING_BOOST: u8 = 20;
/// This level can drive a lone king into a corner.
const CONVERTING_LEVEL: Level = Level(40);
/// The first moves are misjudged a little, so that the games of a level that overlooks nothing vary too.
const OPENING_MOVES: u32 = 3;
const OPENING_NOISE: u16 = 20;

/// How well the computer plays, from 0 to 5, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    const HIGHEST: Self = Self(50);
    const HALF_STEP: u8 = 5;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::HIGHEST.0).map(Self)
    }

    /// Those that the menu offers.
    pub fn half_steps() -> impl DoubleEndedIterator<Item = Self> {
        Self::all().filter(|level| level.0.is_multiple_of(Self::HALF_STEP))
    }

    pub const fn of_tenths(tenths: u8) -> Self {
        if tenths < Self::HIGHEST.0 { Self(tenths) } else { Self::HIGHEST }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Self::all().find(|level| text.parse() == Ok(level.number()))
    }

    pub fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// How many whole half steps it is above the lowest.
    pub fn half_step(self) -> u8 {
        self.0 / Self::HALF_STEP
    }

    /// So many tenths higher, as far as the scale goes.
    pub fn moved_by(self, tenths: i8) -> Self {
        Self::of_tenths(self.0.saturating_add_signed(tenths))
    }

    /// Its effort is counted in positions and not in time, so that it plays alike on every machine. `clock` is the
    /// time left and the increment. `seed` decides what is overlooked, and has to be new for each turn.
    pub fn limits(self, position: &Position, clock: Option<(Duration, Duration)>, seed: u64) -> Limits {
        let boosted = Self(self.0 + CONVERTING_BOOST).min(CONVERTING_LEVEL).max(self);
        let level = if has_easy_win(position) { boosted } else { self };
        let below_top = Self::HIGHEST.number() - level.number();
        let nodes = MOST_NODES * (below_top * (NODES_EASING * below_top - NODES_FALL)).exp();
        Limits {
            time: clock.and_then(|(left, increment)| Limits::of_clock(left, increment, None).time),
            depth: None,
            nodes: Some(nodes.ceil() as u64),
            noise: (position.move_number() <= OPENING_MOVES).then_some(Noise { most: OPENING_NOISE, seed }),
            attention: (level < Self::HIGHEST).then(|| level.attention(position, seed)),
        }
    }

    /// Among towers a random move does more harm, so the lowest level has to notice less to be as easy to beat.
    fn attention(self, position: &Position, seed: u64) -> Attention {
        let [least_care, care_per_level, least_greed] =
            if position.variant().has_towers() { [-4.8, 2.45, 0.3] } else { [-3.1, 2.1, 1.5] };
        let care = least_care + care_per_level * self.number();
        Attention::new(care, (least_greed + GREED_PER_LEVEL * self.number()).tanh(), seed)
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
