//! Search and evaluation, for hints, review and a practice opponent. Whatever is legal, it learns from `rules`.

mod deepening;
mod evaluate;
mod level;
mod ordering;
mod quiescence;
mod review;
mod search;
mod table;
mod value;

#[cfg(test)]
mod tests;

use std::{sync::atomic::AtomicBool, time::Duration};

pub use evaluate::Weights;
pub use level::{Computer, Level};
pub use review::{Judgement, Mistake, review};
pub use value::Value;

use self::search::Search;
use crate::{
    game::{NodeId, Tree},
    rules::{Move, Position, Push, Turn},
};

/// A position, and those that led to it, which must not be repeated unawares.
#[derive(Clone, Debug)]
pub struct Situation {
    position: Position,
    history: Vec<u64>,
}

impl Situation {
    pub fn at(tree: &Tree, node: NodeId) -> Self {
        let mut history: Vec<_> = tree.ancestry(node).skip(1).map(|earlier| tree.position(earlier).key()).collect();
        history.reverse();
        Self { position: *tree.position(node), history }
    }

    fn play(&mut self, turn: Turn) {
        self.history.push(self.position.key());
        self.position = self.position.after(turn);
    }

    fn after(&self, turn: Turn) -> Self {
        let mut next = self.clone();
        next.play(turn);
        next
    }
}

/// How hard to think. The search ends at the first limit that it meets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub time: Option<Duration>,
    /// In single turns.
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// By how many hundredths of a pawn each position may be misjudged, and the seed that decides which way.
    pub blur: (u16, u64),
    /// A move to leave out, unless it is the only one.
    pub without: Option<Move>,
    /// The one move to look at, so that only its push is searched for.
    pub only: Option<Move>,
    /// `None` for the variant's own.
    pub weights: Option<Weights>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    pub turn: Turn,
    /// The turns that are expected to follow it.
    pub replies: Vec<Turn>,
    /// For the side that plays it.
    pub value: Value,
    pub depth: u8,
    pub nodes: u64,
}

/// The best turn that `effort` finds before `stop` is set, or `None` if no turn is legal. `report` hears of each
/// depth as it is finished.
pub fn think(
    situation: &Situation,
    effort: Effort,
    stop: &AtomicBool,
    report: impl FnMut(&Thought),
) -> Option<Thought> {
    Search::new(situation, effort, stop).run(report)
}

/// A good turn, found in about a second. If its move is `made` already, it starts with that.
pub fn hint(situation: &Situation, made: Option<Move>, stop: &AtomicBool) -> Option<Turn> {
    let effort = Effort { time: Some(Duration::from_secs(1)), only: made, ..Effort::default() };
    think(situation, effort, stop, |_| {}).map(|thought| thought.turn)
}

/// What `situation` is worth to its mover, be the game over or not, and the thought behind that if it is not.
fn appraise(situation: &Situation, effort: Effort, stop: &AtomicBool) -> (Value, Option<Thought>) {
    let thought = think(situation, effort, stop, |_| {});
    (thought.as_ref().map_or_else(|| Value::of_ended(&situation.position, 0), |thought| thought.value), thought)
}

/// The turn of `mv` and `push`, with the promotion that is best for the pushed pawn's owner.
pub fn choose_promotion(
    situation: &Situation,
    mv: Move,
    push: Push,
    effort: Effort,
    stop: &AtomicBool,
) -> Option<Turn> {
    let effort = Effort { time: effort.time.map(|time| time / 4), ..effort };
    let turns: Vec<_> = push.choices().map(|choice| Turn { mv, push: Some(choice) }).collect();
    // Of equals the last is taken, and that should be the queen.
    turns.into_iter().rev().max_by_key(|&turn| appraise(&situation.after(turn), effort, stop).0)
}
