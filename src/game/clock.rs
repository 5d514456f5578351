//! Chess clocks. They never read the time: whoever owns them says how much has passed.

use std::{fmt, time::Duration};

use super::{Tag, Tags};
use crate::rules::Color;

/// Below this a clock shows tenths, and warns.
pub const LOW_TIME: Duration = Duration::from_secs(20);

/// More than any game needs, and little enough that sums cannot overflow.
const MAX_SECONDS: f64 = 1e8;
const SECONDS_PER_THOUSANDTH_OF_MINUTE: f64 = 0.06;
const TENTH: Duration = Duration::from_millis(100);

/// The time that each side has for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl([Allowance; 2]);

/// One side's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Allowance {
    base: Duration,
    increment: Duration,
}

impl TimeControl {
    pub fn increment(self, side: Color) -> Duration {
        self.0[side as usize].increment
    }

    /// For the same players with the other colours.
    pub fn swapped(self) -> Self {
        let Self([white, black]) = self;
        Self([black, white])
    }

    /// Reads the players' form, in minutes and seconds: `5+3`, or `10+5/3+2` for White and Black.
    pub fn from_typed(text: &str) -> Option<Self> {
        let (white, black) = text.split_once('/').unwrap_or((text, text));
        Some(Self([Allowance::parse(white.trim(), 60.0)?, Allowance::parse(black.trim(), 60.0)?]))
    }

    /// Reads PGN's form, in seconds: `300+3`.
    pub fn from_tags(tags: &Tags) -> Option<Self> {
        let of = |side| Allowance::parse(control_tag(tags, side)?, 1.0);
        Some(Self([of(Color::White)?, of(Color::Black)?]))
    }

    /// Unequal times get a tag each, as in cutechess.
    pub fn write_tags(self, tags: &mut Tags) {
        let Self([white, black]) = self;
        if white == black {
            tags.set(Tag::TimeControl, white.to_tag());
        } else {
            tags.set(Tag::TimeControlOf(Color::White), white.to_tag());
            tags.set(Tag::TimeControlOf(Color::Black), black.to_tag());
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self([white, black]) = self;
        if white == black { write!(f, "{white}") } else { write!(f, "{white}/{black}") }
    }
}

fn control_tag(tags: &Tags, side: Color) -> Option<&str> {
    tags.known(Tag::TimeControlOf(side)).or(tags.get(Tag::TimeControl))
}

/// What the clock of `side` starts at. A control in stages, such as `40/5400+30:1800+30`, has that too, though Cairn
/// cannot play by it.
pub(super) fn starting_time(tags: &Tags, side: Color) -> Option<Duration> {
    let first_stage = control_tag(tags, side)?.split(':').next()?;
    Some(Allowance::parse(first_stage.rsplit('/').next()?, 1.0)?.base)
}

impl Allowance {
    fn to_tag(self) -> String {
        format!("{}+{}", self.base.as_secs_f64(), self.increment.as_secs_f64())
    }

    fn parse(text: &str, seconds_per_unit: f64) -> Option<Self> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let base = seconds(base.parse::<f64>().ok()? * seconds_per_unit).filter(|base| !base.is_zero())?;
        Some(Self { base, increment: seconds(increment.parse().ok()?)? })
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let thousandths_of_minutes = (self.base.as_secs_f64() / SECONDS_PER_THOUSANDTH_OF_MINUTE).round();
        write!(f, "{}+{}", thousandths_of_minutes / 1000.0, self.increment.as_secs_f64())
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    (0.0..MAX_SECONDS).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// The time that each side has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks([Duration; 2]);

impl Clocks {
    pub fn new(white: Duration, black: Duration) -> Self {
        Self([white, black])
    }

    pub fn left(self, side: Color) -> Duration {
        self.0[side as usize]
    }

    /// The time as it is shown and saved: rounded up to a tenth, so that only a fallen flag reads zero.
    pub fn reading(self, side: Color) -> Duration {
        let tenths = self.left(side).as_nanos().div_ceil(TENTH.as_nanos());
        Duration::from_millis((tenths * TENTH.as_millis()) as u64)
    }

    pub fn spend(&mut self, side: Color, time: Duration) {
        self.0[side as usize] = self.left(side).saturating_sub(time);
    }

    pub fn add(&mut self, side: Color, time: Duration) {
        self.0[side as usize] += time;
    }
}

/// A time as PGN has it: `0:04:59.3`.
pub fn format_time(time: Duration) -> String {
    let whole = time.as_secs();
    let fraction = format!(".{:03}", time.subsec_millis());
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", whole / 3600, whole / 60 % 60, whole % 60)
}

pub fn parse_time(text: &str) -> Option<Duration> {
    let add_part = |total: f64, part: &str| Some(total * 60.0 + part.parse::<f64>().ok()?);
    seconds(text.trim().split(':').try_fold(0.0, add_part)?)
}
