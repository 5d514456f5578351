//! Judging a turn that is tried in an exercise, and is not the answer that was written down.

use std::sync::atomic::AtomicBool;

use super::{
    comparison::{ComparisonSearch, WON},
    mistake::TurnPart,
};
use crate::{
    engine::{
        Engine, GameState, Limits, ScoredLine, SearchRequest, Value,
        prover::{MOST_PROVED_TURNS, WinProver, plies_of_win},
    },
    rules::{Position, Turn},
};

const SEARCH_NODES: u64 = 200_000;
/// A safeguard: no bundled puzzle needs a tenth of this.
const PROOF_NODES: u64 = 60_000_000;
/// How many single turns of a refutation are shown, unless it forces a result.
const REFUTATION_TURNS: usize = 4;
/// A turn is as good as the best if it gives up no more than this share of a point.
const NEXT_TO_NOTHING: f32 = 0.05;
/// A great lead hardly shows in the chances, so it may also lose no more than one in so many parts of it.
const LEAD_PARTS: i32 = 4;
/// So many hundredths of a pawn may be lost however small the lead is.
const SLACK: i32 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttemptVerdict {
    pub merit: AttemptMerit,
    /// It starts with the turn that was tried, and has the promotion that a pushed pawn's owner would choose.
    pub line: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptMerit {
    /// By force, within a few turns, and as fast as any.
    Wins,
    /// It gives up next to nothing.
    AsGood,
    WinsLater,
    /// The position is still won, but there was more to be had.
    StaysWon,
    /// No mistake, but there was better.
    Harmless,
    Fails(TurnPart),
}

/// In how many turns `answer` wins, if it ends the game soon and no other defence holds out longer.
pub fn proved_win(position: &Position, answer: &ScoredLine, stop: &AtomicBool) -> Option<u8> {
    let mut prover = WinProver::new(Limits::of_nodes(PROOF_NODES), stop);
    let turns = answer.value.turns_to_win().filter(|&turns| turns <= MOST_PROVED_TURNS)?;
    prover.wins(position, answer.turn.movers_part(), plies_of_win(position, turns)).ok()?.then_some(turns)
}

pub fn judge_attempt(
    engine: &mut Engine,
    state: GameState,
    answer: &ScoredLine,
    tried: Turn,
    stop: &AtomicBool,
) -> Option<AttemptVerdict> {
    let (part, family) = (TurnPart::between(tried, answer.turn), state.position.variant().family());
    // Where only the push or the stones are wrong, to say so helps more than that the game is still won.
    let shortfall = |value: Value, otherwise| match part {
        _ if value.is_win() => AttemptMerit::WinsLater,
        TurnPart::Move if value.chances(family) >= WON => AttemptMerit::StaysWon,
        _ => otherwise,
    };
    let due = proved_win(&state.position, answer, stop);
    let mut trial = ComparisonSearch { engine, state, played: tried.movers_part(), nodes: SEARCH_NODES, stop };
    if let Some(proof) = due.and_then(|turns| by_proof(&mut trial, turns)) {
        let (merit, line) = match proof {
            Proof::Win(line) => (AttemptMerit::Wins, line),
            Proof::Defence(value, line) => (shortfall(value, AttemptMerit::Fails(part)), line),
        };
        return Some(AttemptVerdict { merit, line });
    }
    let comparison = trial.compare()?;
    let (best, line @ &ScoredLine { value, .. }) = (comparison.best.value, &comparison.played);
    let is_as_fast = value
        .turns_to_win()
        .is_some_and(|turns| [best, answer.value].into_iter().filter_map(Value::turns_to_win).any(|due| turns <= due));
    let is_near = comparison.loss(value) <= NEXT_TO_NOTHING
        && best.hundredths() - value.hundredths() <= (best.hundredths().abs() / LEAD_PARTS).max(SLACK);
    let merit = match comparison.mark() {
        None if is_as_fast && value.turns_to_win() <= Some(MOST_PROVED_TURNS) => AttemptMerit::Wins,
        None if is_as_fast || is_near && !value.is_win() => AttemptMerit::AsGood,
        None => shortfall(value, AttemptMerit::Harmless),
        Some(_) => shortfall(value, AttemptMerit::Fails(part)),
    };
    let shown = if merit == AttemptMerit::Wins || value.is_loss() { usize::MAX } else { REFUTATION_TURNS };
    Some(AttemptVerdict { merit, line: line.turns().take(shown).collect() })
}

enum Proof {
    Win(Vec<Turn>),
    /// What the turn is worth instead, and the turn with a reply that holds out.
    Defence(Value, Vec<Turn>),
}

/// Whether the turn wins in `turns`, with nothing left out. The search only picks the most telling of the defences.
fn by_proof(
    ComparisonSearch { engine, state, played, nodes, stop }: &mut ComparisonSearch,
    turns: u8,
) -> Option<Proof> {
    let (position, mut prover) = (state.position, WinProver::new(Limits::of_nodes(PROOF_NODES), stop));
    let plies = plies_of_win(&position, turns);
    if let Some(line) = prover.quickest_win(&position, &[*played], plies).ok()? {
        return Some(Proof::Win(line.shown()));
    }
    let request = |state: &GameState| SearchRequest::new(state.clone(), Limits::of_nodes(*nodes));
    let line = engine.best(&request(state).among(|turn| turn == *played), stop)?;
    let after = state.after(line.turn);
    let (mut reply, mut defences) = (line.replies.first().copied(), request(&after));
    while let Some(turn) = reply.map(Turn::movers_part)
        && !prover.survives(&after.position, turn, plies - 1).ok()?
    {
        defences = defences.among(|other| other != turn);
        reply = engine.best(&defences, stop).map(|line| line.turn);
    }
    Some(Proof::Defence(line.value, [line.turn].into_iter().chain(reply).collect()))
}
