//! What is asked of the engine, and what it answers.

use super::{Effort, Situation, Value};
use crate::rules::Turn;

/// A search of fewer nodes has none to spare for the prover.
const PROOF_NODES: u64 = 400_000;

#[derive(Clone, Debug)]
pub struct Question {
    pub(super) situation: Situation,
    pub(super) effort: Effort,
    /// What the prover may spend before the search.
    pub(super) proof: Effort,
    /// The turns to choose from, with a pushed pawn's promotion left open.
    pub(super) candidates: Vec<Turn>,
    pub(super) lines: usize,
}

impl Question {
    /// Asks for the one best turn.
    pub fn new(situation: Situation, effort: Effort) -> Self {
        let proof = if effort.allowance() < PROOF_NODES { Effort::of_nodes(0) } else { effort.share(2) };
        Self { candidates: situation.position.movers_turns(), situation, effort, proof, lines: 1 }
    }

    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    pub fn among(mut self, is_candidate: impl Fn(Turn) -> bool) -> Self {
        self.candidates.retain(|&turn| is_candidate(turn));
        self
    }
}

/// A turn, and what is expected to come of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub turn: Turn,
    pub replies: Vec<Turn>,
    /// For the side that plays `turn`.
    pub value: Value,
}

impl Line {
    /// For the other side, once `turn` is played.
    pub(super) fn value_after(&self) -> Value {
        (-self.value).nearer(1)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        [self.turn].into_iter().chain(self.replies.iter().copied())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    pub best: Line,
    /// The other lines that were asked for, the better first.
    pub others: Vec<Line>,
    pub depth: u8,
    pub nodes: u64,
}

impl Thought {
    /// The best first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        [&self.best].into_iter().chain(&self.others)
    }
}
