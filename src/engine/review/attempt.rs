//! Judging a turn that is tried in an exercise, and is not the answer that was written down.

use std::sync::atomic::AtomicBool;

use super::{comparison::Trial, mistake::Part};
use crate::{
    engine::{
        Effort, Engine, Line, Question, Situation,
        prover::{MOST_PROVED_TURNS, Prover, plies_of_win},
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
pub enum Verdict {
    /// As fast as the answer does.
    Wins(Vec<Turn>),
    /// No mistake, where the answer forces no win or only a long one.
    Sound(Turn),
    Fails {
        part: Part,
        refutation: Vec<Turn>,
        wins_later: bool,
    },
}

pub fn judge_attempt(
    engine: &mut Engine,
    situation: Situation,
    answer: &Line,
    tried: Turn,
    stop: &AtomicBool,
) -> Option<Verdict> {
    let (part, due) = (Part::between(tried, answer.turn), answer.value.turns_to_win());
    let mut trial = Trial { engine, situation, played: tried.movers_part(), nodes: SEARCH_NODES, stop };
    if let Some(turns) = due.filter(|&turns| turns <= MOST_PROVED_TURNS)
        && let Some(verdict) = by_proof(&mut trial, turns, part)
    {
        return Some(verdict);
    }
    let comparison = trial.compare()?;
    let line = &comparison.played;
    Some(match (line.value.turns_to_win().zip(due), comparison.mark()) {
        (Some((turns, due)), _) if turns <= due => Verdict::Wins(line.shown()),
        (_, None) => Verdict::Sound(line.turn),
        (_, Some(_)) => {
            let shown = if line.value.is_loss() { usize::MAX } else { REFUTATION_TURNS };
            Verdict::Fails { part, refutation: line.turns().take(shown).collect(), wins_later: false }
        }
    })
}

/// Whether the turn wins in `turns`, with nothing left out. The search only picks the most telling of the defences.
fn by_proof(Trial { engine, situation, played, nodes, stop }: &mut Trial, turns: u8, part: Part) -> Option<Verdict> {
    let (position, mut prover) = (situation.position, Prover::new(Effort::of_nodes(PROOF_NODES), stop));
    let plies = plies_of_win(&position, turns);
    if let Some(line) = prover.quickest_win(&position, &[*played], plies).ok()? {
        return Some(Verdict::Wins(line.shown()));
    }
    let question = |situation: &Situation| Question::new(situation.clone(), Effort::of_nodes(*nodes));
    let line = engine.best(&question(situation).among(|turn| turn == *played), stop)?;
    let after = situation.after(line.turn);
    let (mut reply, mut defences) = (line.replies.first().copied(), question(&after));
    while let Some(turn) = reply.map(Turn::movers_part)
        && !prover.survives(&after.position, turn, plies - 1).ok()?
    {
        defences = defences.among(|other| other != turn);
        reply = engine.best(&defences, stop).map(|line| line.turn);
    }
    let refutation = [line.turn].into_iter().chain(reply).collect();
    Some(Verdict::Fails { part, refutation, wins_later: line.value.is_win() })
}
