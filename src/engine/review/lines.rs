//! Playing a line on until its exchange is over.

use std::sync::atomic::AtomicBool;

use super::mistake::ShownLine;
use crate::engine::{Engine, GameState, Limits, PlayedLine, ScoredLine, SearchRequest, Value};

/// So many turns at the end of a search's own line have had less thought than a new search would give them.
const GUESSED_TURNS: usize = 3;
/// The first turn and its reply are always kept.
const FEWEST_TRUSTED_TURNS: usize = 2;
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
    let is_forced = line.value.plies_to_end().is_some();
    let is_level = line.value == Value::DRAW;
    let foresees_end = is_forced || is_level;
    let trusted = if foresees_end {
        usize::MAX
    } else {
        line.turns().count().saturating_sub(GUESSED_TURNS).max(FEWEST_TRUSTED_TURNS)
    };
    let most_turns = if is_forced { MOST_FORCED_TURNS } else { MOST_TURNS };
    let mut known = line.turns().take(trusted);
    let mut state = start.clone();
    let mut turns = Vec::new();
    let mut expects_end = foresees_end;
    while turns.len() < most_turns && (turns.is_empty() || !is_over(&state)) {
        let turn = match known.next() {
            Some(turn) => turn,
            None => {
                let request = SearchRequest::new(state.clone(), Limits::of_nodes(nodes));
                let Some(best) = engine.best(&request, stop) else { break };
                expects_end = is_forced || (is_level && best.value == Value::DRAW);
                best.turn
            }
        };
        let next = PlayedLine::new(state.position(), &[turn]);
        let may_stop = turns.len() >= FEWEST_TURNS && !expects_end;
        if may_stop && next.is_settled_after(0) && !next.end().in_check() {
            return shown(start, line, PlayedLine::new(start.position(), &turns), false);
        }
        state.play(turn);
        turns.push(turn);
    }
    let whole = PlayedLine::new(start.position(), &turns);
    // An end that the line's value does not foresee comes of a slip in playing it on.
    if is_over(&state) && foresees_end {
        return shown(start, line, whole, state.is_third_occurrence());
    }
    // Its last turn is left out, since nobody has looked for the answer to it.
    let settled = (1..turns.len()).rfind(|&length| whole.is_settled_after(length));
    shown(start, line, whole.cut(settled.unwrap_or(turns.len())), false)
}

fn is_over(state: &GameState) -> bool {
    state.is_drawn() || state.position().decision().is_some()
}

fn shown(start: &GameState, scored: &ScoredLine, line: PlayedLine, repeats: bool) -> ShownLine {
    ShownLine { line, repeats, worth: scored.value_after().evaluation(!start.position().mover()) }
}
