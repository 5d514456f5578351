//! Finding where a game was lost.
//!
//! A turn is blamed only for what was lost by it: it and the best turn are searched from the same position, to the same
//! depth, with no knowledge of how the game went on. A quick look at every turn finds the suspects, and a closer one
//! decides.

mod attempt;
mod comparison;
mod explain;
mod mistake;
pub mod reason;
mod win_chances;

#[cfg(test)]
pub mod tests;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use self::comparison::{ComparisonSearch, MISTAKE, TurnComparison};
pub use self::{
    attempt::{AttemptMerit, AttemptVerdict, judge_attempt, proved_win},
    comparison::WON,
    explain::Evidence,
    mistake::{Mistake, RecordedMistake, TurnPart, review_arrows},
    win_chances::{WinChances, percent},
};
use super::{Engine, GameState, Limits, Value, map_in_parallel};
use crate::{
    game::{Evaluation, Game, NodeId, Tree},
    rules::{Ending, Turn},
};

/// So many turns in a row get their quick look from one engine, which gains by what it remembers.
const QUICK_RUN: usize = 6;
const QUICK_NODES: u64 = 18_000;
/// First at the suspects, and then at those that were cleared though the next position says otherwise.
const CLOSER_LOOKS: [CloserLook; 2] = [
    CloserLook { is_due: is_suspect, nodes_per_turn: 16_000 },
    CloserLook { is_due: is_unexplained, nodes_per_turn: 10_000 },
];
/// A game of fewer single turns gets the nodes of one this long.
const SHORT_GAME: usize = 60;
/// The most that one closer look gets.
pub const REVIEW_NODES: u64 = 300_000;
/// How much of a point a turn must seem to throw away to be looked at again.
const SUSPECT: f32 = 0.06;

struct CloserLook {
    /// Whether a turn gets it, by its comparison and the next turn's.
    is_due: fn(&TurnComparison, Option<&TurnComparison>) -> bool,
    /// Those that do share this many nodes for each turn of the game, so that many take no longer than a few.
    nodes_per_turn: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// For the start, and for each turn of the main line.
    pub judgements: Vec<TurnJudgement>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurnJudgement {
    pub node: NodeId,
    pub evaluation: Evaluation,
    /// Of the turn that led here.
    pub mistake: Option<Mistake>,
    /// In place of that turn, if it pushed a pawn whose owner then chose badly.
    pub better_promotion: Option<Vec<Turn>>,
}

/// Judges the main line of `game`, unless `stop` is set first. `progress` hears what share of that is done.
pub fn review(game: &Game, stop: &AtomicBool, progress: impl Fn(f32) + Sync) -> Option<Review> {
    let tree = game.tree();
    let (comparisons, mut mistakes) = compare_turns(tree, stop, progress)?;
    refer_back(&mut mistakes);
    let judgements = [NodeId::ROOT].into_iter().chain(tree.main_line()).enumerate().map(|(index, node)| {
        let (last, next) = (index.checked_sub(1).map(|last| &comparisons[last]), comparisons.get(index));
        let mistake = index.checked_sub(1).and_then(|last| mistakes[last].take());
        // The last comparison speaks for this position only if the owner of a pushed pawn chose as it assumed.
        let assumed = last.filter(|last| tree.origin(node).is_some_and(|(_, turn)| turn == last.played.turn));
        let value = match (assumed, next) {
            (_, None) if is_drawn_on_the_board(game) => Value::DRAW,
            (Some(last), None) => last.played.value_after(),
            // A mistake has had the closest look, so the values on both sides of it are those that it was judged by.
            (Some(last), Some(next)) if mistake.is_some() && next.mark().is_none() => last.played.value_after(),
            (_, Some(next)) => next.best.value,
            (None, None) => Engine::default().appraise(GameState::at(tree, node), Limits::of_nodes(QUICK_NODES), stop),
        };
        let better_promotion = last.filter(|_| assumed.is_none()).and_then(|last| last.better_promotion(value));
        TurnJudgement { node, evaluation: value.evaluation(tree.position(node).mover()), mistake, better_promotion }
    });
    Some(Review { judgements: judgements.collect() }).filter(|_| !stop.load(Relaxed))
}

/// Each piece of work starts with a new engine, so the results do not depend on the number of cores.
fn compare_turns(
    tree: &Tree,
    stop: &AtomicBool,
    progress: impl Fn(f32) + Sync,
) -> Option<(Vec<TurnComparison>, Vec<Option<Mistake>>)> {
    let start = |turn: NodeId| {
        tree.origin(turn).filter(|_| !stop.load(Relaxed)).map(|(before, played)| (GameState::at(tree, before), played))
    };
    let done = [0; 1 + CLOSER_LOOKS.len()].map(AtomicUsize::new);
    let count = |pass: usize, all: usize| {
        progress((pass as f32 + (done[pass].fetch_add(1, Relaxed) + 1) as f32 / all as f32) / done.len() as f32)
    };

    let turns: Vec<_> = tree.main_line().collect();
    let quick = map_in_parallel(&turns.chunks(QUICK_RUN).collect::<Vec<_>>(), |run| {
        let engine = &mut Engine::default();
        let compare = |&turn: &NodeId| {
            let (state, played) = start(turn)?;
            ComparisonSearch { engine, state, played, nodes: QUICK_NODES, stop }
                .compare()
                .inspect(|_| count(0, turns.len()))
        };
        run.iter().map(compare).collect::<Vec<_>>()
    });
    let mut comparisons: Vec<_> = quick.into_iter().flatten().collect::<Option<_>>()?;

    let mut mistakes = vec![None; turns.len()];
    for (pass, CloserLook { is_due, nodes_per_turn }) in (1..).zip(CLOSER_LOOKS) {
        let is_due = |&index: &usize| is_due(&comparisons[index], comparisons.get(index + 1));
        let chosen: Vec<_> = (0..turns.len()).filter(is_due).collect();
        let nodes =
            (nodes_per_turn * turns.len().max(SHORT_GAME) as u64 / chosen.len().max(1) as u64).min(REVIEW_NODES);
        let closer = map_in_parallel(&chosen, |&index| {
            let (state, played) = start(turns[index])?;
            let mut search = ComparisonSearch { engine: &mut Engine::default(), state, played, nodes, stop };
            let comparison = search.compare()?;
            let mistake = search.mistake(&comparison);
            count(pass, chosen.len());
            Some((comparison, mistake))
        });
        for (&index, found) in chosen.iter().zip(closer) {
            (comparisons[index], mistakes[index]) = found?;
        }
    }
    Some((comparisons, mistakes))
}

/// A player who overlooks one thing turn after turn has it explained once.
fn refer_back(mistakes: &mut [Option<Mistake>]) {
    for index in 2..mistakes.len() {
        if let [Some(earlier), _, Some(this)] = &mut mistakes[index - 2..=index]
            && this.is_like(earlier)
        {
            this.since = earlier.since.or(Some(earlier.position.move_number()));
        }
    }
}

fn is_drawn_on_the_board(game: &Game) -> bool {
    let endings = [Ending::Stalemate, Ending::Material, Ending::Repetition, Ending::FiftyMoves];
    game.outcome().is_some_and(|outcome| endings.contains(&outcome.ending))
}

fn is_suspect(this: &TurnComparison, next: Option<&TurnComparison>) -> bool {
    this.mark().is_some() || this.loss(this.played.value) >= SUSPECT || is_unexplained(this, next)
}

/// Whether a turn has no mark, though the next position turns out much worse than it was thought to be.
fn is_unexplained(this: &TurnComparison, next: Option<&TurnComparison>) -> bool {
    this.mark().is_none() && next.is_some_and(|next| this.loss(-next.best.value) >= MISTAKE)
}
