//! Searching one turn deeper at a time, so that there is an answer whenever a limit is met.

use std::time::Duration;

use super::{
    Thought, Value,
    search::{Search, Stopped, Window},
    value::MAX_PLY,
};

/// A win in this many single turns is looked for with no line left out, if there is `PROOF_TIME` to spare.
const PROOF_DEPTH: u8 = 4;
const PROOF_TIME: Duration = Duration::from_millis(200);

impl Search<'_> {
    pub fn run(mut self, mut report: impl FnMut(&Thought)) -> Option<Thought> {
        let any_turn =
            self.root.turns().into_iter().find(|turn| self.effort.only.is_none_or(|only| only == turn.mv))?;
        let deepest = self.effort.depth.unwrap_or(u8::MAX).clamp(1, MAX_PLY as u8 / 2);
        if let Some(thought) = self.prove_win(deepest.min(PROOF_DEPTH)) {
            report(&thought);
            return Some(thought);
        }
        let mut finished = 0;
        while finished < deepest && self.search_root(finished + 1, -Value::INFINITE).is_ok() {
            finished += 1;
            let thought = self.thought(finished)?;
            report(&thought);
            // Well past a forced end, no quicker one is left to find.
            if thought.value.turns_to_end().is_some_and(|turns| i16::from(finished) > 2 * turns + 2) {
                break;
            }
        }
        self.best.get_or_insert((any_turn, Value::DRAW));
        self.thought(finished)
    }

    /// The quickest win within `deepest`, if there is one. The main search leaves out too much to be sure of it.
    fn prove_win(&mut self, deepest: u8) -> Option<Thought> {
        if self.effort.nodes.is_some() || self.effort.time.is_some_and(|time| time < PROOF_TIME) {
            return None;
        }
        let deadline = self.deadline;
        self.deadline = deadline.zip(self.effort.time).map(|(deadline, time)| deadline - time / 2);
        self.is_proving = true;
        let depth = (1..=deepest).find(|&depth| self.search_root(depth, Value::BEST_GUESS).is_ok_and(Value::is_win));
        (self.deadline, self.is_proving) = (deadline, false);
        self.thought(depth?)
    }

    fn search_root(&mut self, depth: u8, alpha: Value) -> Result<Value, Stopped> {
        let (root, history) = (self.root, self.path.len());
        let value = self.search(&root, Window { alpha, beta: Value::INFINITE, depth: depth.into(), ply: 0 });
        self.path.truncate(history);
        self.moves.0.clear();
        value
    }

    fn thought(&self, depth: u8) -> Option<Thought> {
        let (turn, value) = self.best?;
        let mut position = self.root.after(turn);
        let next_reply = || {
            let reply = self.table.get(position.key(), 0)?.turn;
            position.turns().contains(&reply).then(|| position = position.after(reply))?;
            Some(reply)
        };
        let replies = std::iter::from_fn(next_reply).take(depth.saturating_sub(1).into()).collect();
        Some(Thought { turn, replies, value, depth, nodes: self.nodes })
    }
}
