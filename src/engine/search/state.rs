//! The state of a search under way, and the steps that all its parts share.

use super::{
    correction::Corrections,
    hash_table::{Bound, HashEntry, HashTable},
    history::HistoryTables,
    stack::SearchStack,
    window::NodeResult,
};
use crate::{
    engine::{
        Value,
        attention::Attention,
        exchange,
        limits::{NodeCounter, SearchStopped},
    },
    rules::{Move, Position, Turn},
};

/// What one search leaves for the next.
#[derive(Default)]
pub struct SearchMemory {
    pub(super) hash_table: HashTable,
    pub(super) history: HistoryTables,
    corrections: Corrections,
}

/// Its methods are in a file for each part of the search.
pub(super) struct Search<'a> {
    pub memory: &'a mut SearchMemory,
    pub counter: NodeCounter<'a>,
    pub stack: SearchStack,
    pub attention: Option<Attention>,
    /// The turns that may be played at the root.
    pub candidates: Vec<Turn>,
    /// The best line from the root so far, which outlives a search that is stopped.
    pub principal: Option<NodeResult>,
    /// The first depth is always finished, so that there is an answer.
    pub may_stop: bool,
}

impl Search<'_> {
    pub fn count_node(&mut self) -> Result<(), SearchStopped> {
        let counted = self.counter.count_node();
        if self.may_stop { counted } else { Ok(()) }
    }

    /// At the root, the candidates are only those that were noticed.
    pub fn notices(&self, position: &Position, mv: Move) -> bool {
        let ply = self.stack.ply();
        ply == 0 || self.attention.is_none_or(|attention| attention.notices(position, mv, self.stack.last_move(), ply))
    }

    /// The best guess at the value of a position that is not in check, with no search.
    pub fn evaluate(&mut self, position: &Position, entry: Option<HashEntry>) -> Value {
        let evaluation = self.stack.evaluate(position, entry.map(|entry| entry.evaluation));
        let corrected = self.memory.corrections.correct(position, evaluation);
        entry.map_or(corrected, |entry| entry.refine(corrected))
    }

    /// Keeps what a search of the last position has found.
    pub fn remember(&mut self, position: &Position, turn: Option<Turn>, value: Value, bound: Bound, depth: i32) {
        let evaluation = self.stack.evaluation();
        let entry = HashEntry { turn, value, evaluation: evaluation.unwrap_or(Value::DRAW), depth: depth as u8, bound };
        self.memory.hash_table.put(self.stack.key(), self.stack.ply(), entry);
        // What a capture wins is no error of the evaluation.
        let is_quiet = || bound == Bound::AtMost || turn.is_none_or(|turn| exchange::gain(position, turn.mv) == 0);
        if depth > 0
            && is_quiet()
            && let Some(evaluation) = evaluation
        {
            let expected = self.memory.corrections.correct(position, evaluation);
            if entry.refine(expected) == value {
                self.memory.corrections.learn(position, expected, value, depth);
            }
        }
    }
}
