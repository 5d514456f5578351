//! Finding where a game was lost.
//!
//! A turn is blamed only for what was lost by it: it and the best turn are searched from the same position, to the same
//! depth, with no knowledge of how the game went on. A quick look at every turn finds the suspects, and a closer one
//! decides.

mod comparison;

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use self::comparison::{Comparison, MISTAKE, QUICK_NODES, Trial};
pub use self::comparison::{Mistake, Part};
use super::{Effort, Engine, Situation, Value};
use crate::{
    game::{Evaluation, Game, NodeId},
    rules::Ending,
};

/// The closer looks share this many nodes for each turn of the game, so that many suspects take no longer than a few.
const CLOSER_NODES_PER_TURN: u64 = 35_000;
const MOST_CLOSER_NODES: u64 = 350_000;
/// How much of a point a turn must seem to throw away to be looked at again.
const SUSPECT: f32 = 0.06;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// For the start, and for each turn of the main line.
    pub judgements: Vec<Judgement>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub node: NodeId,
    pub evaluation: Evaluation,
    /// Of the turn that led here.
    pub mistake: Option<Mistake>,
}

/// Judges the main line of `game`, unless `stop` is set first. `progress` hears what share of that is done.
pub fn review(game: &Game, stop: &AtomicBool, progress: impl Fn(f32) + Sync) -> Option<Review> {
    let tree = game.tree();
    let nodes: Vec<_> = tree.main_line().collect();
    let compare = |engine: &mut Engine, node: NodeId, nodes: u64| {
        let (parent, played) = tree.origin(node).filter(|_| !stop.load(Relaxed))?;
        Trial { engine, situation: Situation::at(tree, parent), played, nodes, stop }.compare()
    };
    let quick = |engine: &mut Engine, &node: &NodeId| compare(engine, node, QUICK_NODES);
    let mut comparisons = on_two_threads(&nodes, quick, |share| progress(share / 2.0))?;

    let suspects: Vec<_> = (0..nodes.len()).filter(|&index| is_suspect(&comparisons, index)).collect();
    let each =
        (CLOSER_NODES_PER_TURN * nodes.len().max(20) as u64 / suspects.len().max(1) as u64).min(MOST_CLOSER_NODES);
    let closer = |engine: &mut Engine, &index: &usize| compare(engine, nodes[index], each);
    for (&index, closer) in suspects.iter().zip(on_two_threads(&suspects, closer, |share| progress(0.5 + share / 2.0))?)
    {
        comparisons[index] = closer;
    }

    let judgements = [NodeId::ROOT].into_iter().chain(nodes).enumerate().map(|(index, node)| {
        let mover = tree.position(node).mover();
        let (last, next) = (index.checked_sub(1).map(|last| &comparisons[last]), comparisons.get(index));
        let mistake = last.and_then(|last| last.mistake(!mover));
        // A mistake has had the closest look, so the values on both sides of it are those that it was judged by.
        let value = match (last, next) {
            (_, None) if is_drawn_on_the_board(game) => Value::DRAW,
            (Some(last), Some(next)) if mistake.is_some() && next.mark().is_none() => last.value_after(),
            (_, Some(next)) => next.best.value,
            (Some(last), None) if tree.position(node).has_move() => last.value_after(),
            (_, None) => Engine::default().appraise(Situation::at(tree, node), Effort::of_nodes(QUICK_NODES), stop),
        };
        Judgement { node, evaluation: value.evaluation(mover), mistake }
    });
    Some(Review { judgements: judgements.collect() }).filter(|_| !stop.load(Relaxed))
}

fn is_drawn_on_the_board(game: &Game) -> bool {
    let endings = [Ending::Stalemate, Ending::Material, Ending::Repetition, Ending::FiftyMoves];
    game.outcome().is_some_and(|outcome| endings.contains(&outcome.ending))
}

/// A turn is also suspect if one of the next two positions turns out much worse than it was thought to lead to.
fn is_suspect(comparisons: &[Comparison], index: usize) -> bool {
    let this = &comparisons[index];
    let mut later = comparisons[index + 1..].iter().zip([false, true]);
    let outcome = |(later, is_own): (&Comparison, bool)| if is_own { later.best.value } else { -later.best.value };
    this.mark().is_some()
        || this.loss(this.played.value) >= SUSPECT
        || later.clone().take(1).map(outcome).any(|value| this.loss(value) >= MISTAKE)
        || later.any(|later| outcome(later).is_loss()) && !this.best.value.is_loss()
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
