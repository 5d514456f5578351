//! The words of `go` → a search.

use std::time::Duration;

use super::{options::Options, position::read_turn};
use crate::{
    engine::{GameState, Limits, SearchRequest},
    language::{Sentence, say},
    rules::{Color, Position, Turn},
};

const KEYWORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];

/// Quiet lines are searched less deep, so the search for a mate needs this many single turns to spare.
const SPARE_MATE_DEPTH: u8 = 4;

pub struct Go {
    pub request: SearchRequest,
    pub position: Position,
    pub end: SearchEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchEnd {
    AtItsLimit,
    /// It has no limit, but answers once there is nothing left to find.
    WhenSettled,
    /// Its answer waits for `stop`, however soon it is known.
    WhenTold,
}

impl Go {
    pub fn read(words: &[&str], state: GameState, options: &Options) -> Result<Self, Sentence> {
        let position = *state.position();
        let is_endless = words.contains(&"infinite") || words.contains(&"ponder");
        let asked = if is_endless { Limits::default() } else { limits(words, position.mover(), options.overhead)? };
        let limits = match options.level {
            Some(level) => level.limits(&position, None, fastrand::u64(..)).within(asked),
            None => asked,
        };
        let has_limit = limits.time.is_some() || limits.depth.is_some() || limits.nodes.is_some();
        let end = if is_endless {
            SearchEnd::WhenTold
        } else if has_limit {
            SearchEnd::AtItsLimit
        } else {
            SearchEnd::WhenSettled
        };
        let chosen = chosen_turns(words, &position)?;
        let request = SearchRequest::new(state, limits)
            .with_lines(options.lines.get().into())
            .with_hash(options.hash_mebibytes)
            .among(|turn| chosen.is_empty() || chosen.contains(&turn));
        Ok(Self { request, position, end })
    }
}

fn limits(words: &[&str], mover: Color, overhead: Duration) -> Result<Limits, Sentence> {
    let [left, increment] = if mover == Color::White { ["wtime", "winc"] } else { ["btime", "binc"] };
    let increment = time_after(words, increment)?.unwrap_or_default();
    let moves =
        number_after(words, "movestogo")?.and_then(|moves| u32::try_from(moves).ok()).filter(|&moves| moves > 0);
    let by_clock = match time_after(words, left)? {
        Some(left) => Limits::of_clock(left.saturating_sub(overhead), increment, moves),
        None => Limits::default(),
    };
    let mate_depth =
        number_after(words, "mate")?.map(|moves| capped(moves).saturating_mul(2).saturating_add(SPARE_MATE_DEPTH));
    let by_mate = Limits { depth: mate_depth, ..Limits::default() };
    let fixed = Limits {
        time: time_after(words, "movetime")?,
        depth: number_after(words, "depth")?.map(capped),
        nodes: number_after(words, "nodes")?,
        ..Limits::default()
    };
    Ok(fixed.within(by_clock).within(by_mate))
}

/// The number that follows the word `name`, if that is among `words`.
fn number_after(words: &[&str], name: &str) -> Result<Option<u64>, Sentence> {
    let Some(place) = words.iter().position(|&word| word == name) else { return Ok(None) };
    let value = words.get(place + 1).copied().unwrap_or_default();
    let number = value.parse::<i64>().map_err(|_| say!("uci-value-refused", name = name, value = value))?;
    // A clock that has run out is sent as a negative number.
    Ok(Some(number.max(0).unsigned_abs()))
}

fn time_after(words: &[&str], name: &str) -> Result<Option<Duration>, Sentence> {
    Ok(number_after(words, name)?.map(Duration::from_millis))
}

fn capped(number: u64) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

/// The turns that follow `searchmoves`.
fn chosen_turns(words: &[&str], position: &Position) -> Result<Vec<Turn>, Sentence> {
    let texts = words.iter().skip_while(|&&word| word != "searchmoves").skip(1);
    let read = |text: &&str| read_turn(position, text).map(Turn::movers_part);
    texts.take_while(|word| !KEYWORDS.contains(word)).map(read).collect()
}
