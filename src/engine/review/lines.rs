//! Playing a line on until its exchange is over.

use std::sync::atomic::AtomicBool;

use super::mistake::ShownLine;
use crate::engine::{Engine, GameState, Limits, PlayedLine, ScoredLine, SearchRequest, Value};

/// So many turns at the end of a search's own line have had less thought than a new search would give them.
const GUESSED_TURNS: usize = 3;
const FEWEST_TURNS: usize = 6;
const MOST_TURNS: usize = 18;
/// A forced result is played out for so long.
const MOST_FORCED_TURNS: usize = 40;

/// The far end of a search's line is a guess, so each later turn gets a search of its own, of `nodes`.
pub(super) fn play_on(
    engine: &mut Engine,
    start: &GameState,
    line: &ScoredLine,
    nodes: u64,
    stop: &AtomicBool,
) -> ShownLine {
    let is_forced = line.value.turns_to_end().is_some();
    let is_level = line.value == Value::DRAW;
    let trusted = line.turns().count().saturating_sub(GUESSED_TURNS).max(2);
    let mut known = line.turns().take(if is_forced || is_level { usize::MAX } else { trusted });
    let mut state = start.clone();
    let mut turns = Vec::new();
    let mut expects_end = is_forced || is_level;
    let is_over = |state: &GameState| state.is_drawn() || state.position().decision().is_some();
    while turns.len() < if is_forced { MOST_FORCED_TURNS } else { MOST_TURNS } && (turns.is_empty() || !is_over(&state))
    {
        let turn = known.next().or_else(|| {
            let best = engine.best(&SearchRequest::new(state.clone(), Limits::of_nodes(nodes)), stop)?;
            expects_end = is_forced || is_level && best.value == Value::DRAW;
            Some(best.turn)
        });
        let Some(turn) = turn else { break };
        let next = PlayedLine::new(state.position(), &[turn]);
        if turns.len() >= FEWEST_TURNS && !expects_end && next.is_settled_after(0) && !next.end().in_check() {
            return shown(start, line, PlayedLine::new(start.position(), &turns), false);
        }
        state.play(turn);
        turns.push(turn);
    }
    let whole = PlayedLine::new(start.position(), &turns);
    // An end that the line's value does not foresee comes of a slip in playing it on.
    if is_over(&state) && (is_forced || is_level) {
        return shown(start, line, whole, state.is_third_occurrence());
    }
    // Its last turn is left out, since nobody has looked for the answer to it.
    let settled = (1..turns.len()).rfind(|&length| whole.is_settled_after(length));
    shown(start, line, whole.cut(settled.unwrap_or(turns.len())), false)
}

fn shown(start: &GameState, scored: &ScoredLine, line: PlayedLine, repeats: bool) -> ShownLine {
    ShownLine { line, repeats, worth: scored.value_after().evaluation(!start.position().mover()) }
}
