//! Finding where a game was lost.
//!
//! A turn is blamed only for what was lost by it: it and the best turn are searched from the same position, to the same
//! depth, with no knowledge of how the game went on. A quick look at every turn finds the suspects, a closer one
//! clears most of them, and the closest decides.

mod attempt;
mod comparison;
mod explain;
mod inquiry;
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
const QUICK_NODES: u64 = 14_000;
const CLOSER: Look = Look { share: 4, nodes_per_turn: 13_000 };
const CLOSEST: Look = Look { share: 16, nodes_per_turn: 18_000 };
/// A game of fewer single turns gets the nodes of one this long.
const SHORT_GAME: usize = 60;
/// The most that one look gets.
pub const REVIEW_NODES: u64 = 300_000;
/// A turn that seems to throw away this much of a point always gets the next look.
const NEARLY: f32 = 0.09;

struct Look {
    /// One turn in so many gets it, or more if more seem to be mistakes.
    share: usize,
    /// They share this many nodes for each turn of the game, so that many take no longer than a few.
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
    let done = [0; 3].map(AtomicUsize::new);
    let count = |look: usize, all: usize| {
        progress((look as f32 + (done[look].fetch_add(1, Relaxed) + 1) as f32 / all as f32) / done.len() as f32)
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
    for (number, look, decides) in [(1, CLOSER, false), (2, CLOSEST, true)] {
        let chosen = suspects(&comparisons, look.share);
        let nodes = look.nodes_per_turn * turns.len().max(SHORT_GAME) as u64 / chosen.len().max(1) as u64;
        let found = map_in_parallel(&chosen, |&index| {
            let ((state, played), engine) = (start(turns[index])?, &mut Engine::default());
            let mut search = ComparisonSearch { engine, state, played, nodes: nodes.min(REVIEW_NODES), stop };
            let comparison = search.compare()?;
            let mistake = decides.then(|| search.mistake(&comparison)).flatten();
            count(number, chosen.len());
            Some((comparison, mistake))
        });
        for (&index, found) in chosen.iter().zip(found) {
            (comparisons[index], mistakes[index]) = found?;
        }
    }
    Some((comparisons, mistakes))
}

/// How much of a point the turn at `index` seems to throw away: by its own search, or by that of the next position.
fn suspicion(comparisons: &[TurnComparison], index: usize) -> f32 {
    let this = &comparisons[index];
    let by_next = comparisons.get(index + 1).map_or(0.0, |next| this.loss(-next.best.value) - (MISTAKE - NEARLY));
    this.mark().map_or(this.loss(this.played.value).max(by_next), |_| 1.0)
}

/// The most suspect turn in every `share`, and all that seem to be mistakes.
fn suspects(comparisons: &[TurnComparison], share: usize) -> Vec<usize> {
    let mut ranked: Vec<_> = (0..comparisons.len()).map(|index| (suspicion(comparisons, index), index)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let is_due = |&(rank, &(suspicion, _)): &(usize, &(f32, usize))| rank < ranked.len() / share || suspicion >= NEARLY;
    ranked.iter().enumerate().take_while(is_due).map(|(_, &(_, index))| index).collect()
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
