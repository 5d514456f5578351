//! Finding where a game was lost.
//!
//! A turn is blamed only for what was lost by it: it and the best turn are searched from the same position, to the same
//! depth, with no knowledge of how the game went on. A quick look at every turn finds the suspects, and a closer one
//! decides.

mod attempt;
mod comparison;
mod mistake;
mod reason;

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use self::comparison::{ComparisonSearch, MISTAKE, TurnComparison};
pub use self::{
    attempt::{AttemptVerdict, judge_attempt},
    mistake::{Mistake, RecordedMistake, TurnPart},
    reason::MistakeReason,
};
use super::{Engine, GameState, Limits, Value};
use crate::{
    game::{Evaluation, Game, NodeId, Tree},
    rules::{Ending, Turn},
};

const QUICK_NODES: u64 = 25_000;
/// The closer looks share this many nodes for each turn of the game, so that many suspects take no longer than a few.
const CLOSER_NODES_PER_TURN: u64 = 35_000;
/// A game of fewer single turns gets the nodes of one this long.
const SHORT_GAME: usize = 60;
const MOST_CLOSER_NODES: u64 = 350_000;
/// How much of a point a turn must seem to throw away to be looked at again.
const SUSPECT: f32 = 0.06;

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
    let comparisons = compare_turns(tree, stop, progress)?;
    let judgements = [NodeId::ROOT].into_iter().chain(tree.main_line()).enumerate().map(|(index, node)| {
        let (last, next) = (index.checked_sub(1).map(|last| &comparisons[last]), comparisons.get(index));
        let mistake = last.and_then(TurnComparison::mistake);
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

fn compare_turns(tree: &Tree, stop: &AtomicBool, progress: impl Fn(f32) + Sync) -> Option<Vec<TurnComparison>> {
    let compare = |engine: &mut Engine, turn: NodeId, nodes: u64| {
        let (parent, played) = tree.origin(turn).filter(|_| !stop.load(Relaxed))?;
        ComparisonSearch { engine, state: GameState::at(tree, parent), played, nodes, stop }.compare()
    };
    let turns: Vec<_> = tree.main_line().collect();
    let quick = |engine: &mut Engine, &turn: &NodeId| compare(engine, turn, QUICK_NODES);
    let mut comparisons = on_two_threads(&turns, quick, |share| progress(share / 2.0))?;

    let is_suspect = |&index: &usize| is_suspect(&comparisons[index], comparisons.get(index + 1));
    let suspects: Vec<_> = (0..turns.len()).filter(is_suspect).collect();
    let shared_nodes = CLOSER_NODES_PER_TURN * turns.len().max(SHORT_GAME) as u64;
    let nodes = (shared_nodes / suspects.len().max(1) as u64).min(MOST_CLOSER_NODES);
    let closer = |engine: &mut Engine, &index: &usize| compare(engine, turns[index], nodes);
    let closer = on_two_threads(&suspects, closer, |share| progress(0.5 + share / 2.0))?;
    for (index, comparison) in suspects.into_iter().zip(closer) {
        comparisons[index] = comparison;
    }
    Some(comparisons)
}

fn is_drawn_on_the_board(game: &Game) -> bool {
    let endings = [Ending::Stalemate, Ending::Material, Ending::Repetition, Ending::FiftyMoves];
    game.outcome().is_some_and(|outcome| endings.contains(&outcome.ending))
}

/// A turn is also suspect if the next position turns out much worse than it was thought to be.
fn is_suspect(this: &TurnComparison, next: Option<&TurnComparison>) -> bool {
    this.mark().is_some()
        || this.loss(this.played.value) >= SUSPECT
        || next.is_some_and(|next| this.loss(-next.best.value) >= MISTAKE)
}

/// Each thread takes every other item and has its own engine, so the results do not depend on their timing.
fn on_two_threads<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&mut Engine, &T) -> Option<R> + Sync,
    progress: impl Fn(f32) + Sync,
) -> Option<Vec<R>> {
    let done = AtomicUsize::new(0);
    let half = |first: usize| -> Option<Vec<R>> {
        let mut engine = Engine::default();
        let count = |_: &_| progress((done.fetch_add(1, Relaxed) + 1) as f32 / items.len() as f32);
        items.iter().skip(first).step_by(2).map(|item| work(&mut engine, item)).inspect(count).collect()
    };
    let (even, odd) = thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || half(1));
        (half(0), other.map_or_else(|_| half(1), |other| other.join().ok()?))
    });
    let mut odd = odd?.into_iter();
    Some(even?.into_iter().flat_map(|result| [Some(result), odd.next()]).flatten().collect())
}
