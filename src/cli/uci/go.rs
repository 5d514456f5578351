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
        let limits = options.level.map_or(asked, |level| level.limits(&position, None, fastrand::u64(..)).and(asked));
        let end = match limits {
            _ if is_endless => SearchEnd::WhenTold,
            Limits { time: None, depth: None, nodes: None, .. } => SearchEnd::WhenSettled,
            _ => SearchEnd::AtItsLimit,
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
    // A clock that has run out is sent as less than nothing.
    let number = |name: &str| {
        let Some(place) = words.iter().position(|&word| word == name) else { return Ok(None) };
        let value = words.get(place + 1).copied().unwrap_or_default();
        let number = value.parse::<i64>().map_err(|_| say!("uci-value-refused", name = name, value = value))?;
        Ok::<_, Sentence>(Some(number.max(0).unsigned_abs()))
    };
    let time = |name| Ok::<_, Sentence>(number(name)?.map(Duration::from_millis));
    let depth = |turns: u64| u8::try_from(turns).unwrap_or(u8::MAX);

    let [left, increment] = if mover == Color::White { ["wtime", "winc"] } else { ["btime", "binc"] };
    let increment = time(increment)?.unwrap_or_default();
    let moves = number("movestogo")?.and_then(|moves| u32::try_from(moves).ok()).filter(|&moves| moves > 0);
    let by_clock = time(left)?.map(|left| Limits::of_clock(left.saturating_sub(overhead), increment, moves));
    // Quiet lines are searched less deep, so a mate needs some depth to spare.
    let by_mate = number("mate")?.map(|moves| depth(moves).saturating_mul(2).saturating_add(4));
    let fixed = Limits {
        time: time("movetime")?,
        depth: number("depth")?.map(depth),
        nodes: number("nodes")?,
        ..Limits::default()
    };
    Ok(fixed.and(by_clock.unwrap_or_default()).and(Limits { depth: by_mate, ..Limits::default() }))
}

/// Those of `searchmoves`.
fn chosen_turns(words: &[&str], position: &Position) -> Result<Vec<Turn>, Sentence> {
    let texts = words.iter().skip_while(|&&word| word != "searchmoves").skip(1);
    let read = |text: &&str| read_turn(position, text).map(Turn::movers_part);
    texts.take_while(|word| !KEYWORDS.contains(word)).map(read).collect()
}
