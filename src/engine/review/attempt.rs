//! Judging a turn that is tried in an exercise, and is not the answer that was written down.

use std::sync::atomic::AtomicBool;

use super::{comparison::ComparisonSearch, mistake::TurnPart};
use crate::{
    engine::{
        Engine, GameState, Limits, ScoredLine, SearchRequest,
        prover::{MOST_PROVED_TURNS, WinProver, plies_of_win},
    },
    rules::Turn,
};

const SEARCH_NODES: u64 = 200_000;
/// A safeguard: no bundled puzzle needs a tenth of this.
const PROOF_NODES: u64 = 60_000_000;
/// How many single turns of a refutation are shown, unless it forces a result.
const REFUTATION_TURNS: usize = 4;

/// Each line starts with the turn that was tried, and has the promotion that a pushed pawn's owner would choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptVerdict {
    /// As fast as the answer does.
    Wins(Vec<Turn>),
    /// No mistake, where the answer forces no win or only a long one.
    Sound(Turn),
    Fails {
        part: TurnPart,
        refutation: Vec<Turn>,
        wins_later: bool,
    },
}

pub fn judge_attempt(
    engine: &mut Engine,
    state: GameState,
    answer: &ScoredLine,
    tried: Turn,
    stop: &AtomicBool,
) -> Option<AttemptVerdict> {
    let (part, due) = (TurnPart::between(tried, answer.turn), answer.value.turns_to_win());
    let mut trial = ComparisonSearch { engine, state, played: tried.movers_part(), nodes: SEARCH_NODES, stop };
    if let Some(turns) = due.filter(|&turns| turns <= MOST_PROVED_TURNS)
        && let Some(verdict) = by_proof(&mut trial, turns, part)
    {
        return Some(verdict);
    }
    let comparison = trial.compare()?;
    let line = &comparison.played;
    Some(match (line.value.turns_to_win().zip(due), comparison.mark()) {
        (Some((turns, due)), _) if turns <= due => AttemptVerdict::Wins(line.shown()),
        (_, None) => AttemptVerdict::Sound(line.turn),
        (_, Some(_)) => {
            let shown = if line.value.is_loss() { usize::MAX } else { REFUTATION_TURNS };
            AttemptVerdict::Fails { part, refutation: line.turns().take(shown).collect(), wins_later: false }
        }
    })
}

/// Whether the turn wins in `turns`, with nothing left out. The search only picks the most telling of the defences.
fn by_proof(
    ComparisonSearch { engine, state, played, nodes, stop }: &mut ComparisonSearch,
    turns: u8,
    part: TurnPart,
) -> Option<AttemptVerdict> {
    let (position, mut prover) = (state.position, WinProver::new(Limits::of_nodes(PROOF_NODES), stop));
    let plies = plies_of_win(&position, turns);
    if let Some(line) = prover.quickest_win(&position, &[*played], plies).ok()? {
        return Some(AttemptVerdict::Wins(line.shown()));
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
    let refutation = [line.turn].into_iter().chain(reply).collect();
    Some(AttemptVerdict::Fails { part, refutation, wins_later: line.value.is_win() })
}
