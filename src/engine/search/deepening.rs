//! Iterative deepening: one turn deeper at a time, so that there is an answer whenever a limit is met.

use std::cmp::Reverse;

use super::{
    Memory, Search,
    path::Path,
    window::{Found, Window},
};
use crate::{
    engine::{
        Line, Question, Thought, Value,
        effort::{Meter, Stopped},
        evaluation::network::Network,
        value::MAX_PLY,
    },
    rules::{Position, Turn},
};

/// The first aspiration window reaches this far to either side of the last value.
const ASPIRATION: i32 = 35;

/// The best lines for `question`, with `proved` ahead of them. `None` if there is no turn to choose.
pub fn deepen(
    question: &Question,
    proved: Option<Line>,
    network: &'static Network,
    memory: &mut Memory,
    meter: Meter,
    mut report: impl FnMut(&Thought),
) -> Option<Thought> {
    let Question { situation, effort, .. } = question;
    let by_depth = effort.depth.map_or(u64::MAX, |depth| 4_u64.saturating_pow(u32::from(depth) + 3));
    memory.table.prepare(effort.allowance().min(by_depth));
    let path = Path::new(situation, network, effort.blur);
    let mut search = Search { memory, meter, path, candidates: Vec::new(), principal: None, may_stop: false };
    let mut thought: Option<Thought> = None;
    for depth in 1..=effort.depth.unwrap_or(u8::MAX).clamp(1, MAX_PLY as u8 / 2) {
        let Ok(mut lines) = search.search_lines(question, proved.clone(), thought.as_ref(), depth) else {
            // A depth that was cut short may still have found a better turn.
            if let Some(thought) = thought.as_mut().filter(|_| question.lines == 1)
                && let Some(line) = search.principal.take().and_then(into_line)
                && line.turn != thought.best.turn
            {
                thought.best = line;
            }
            break;
        };
        lines.sort_by_key(|line| Reverse(line.value));
        let mut lines = lines.into_iter();
        let latest = Thought { best: lines.next()?, others: lines.collect(), depth, nodes: search.meter.nodes };
        report(&latest);
        // Well past a forced end, no quicker one is left to find.
        let is_settled = |line: &Line| line.value.turns_to_end().is_some_and(|turns| i16::from(depth) > 2 * turns + 2);
        if thought.insert(latest).lines().all(is_settled) {
            break;
        }
        search.may_stop = true;
    }
    thought.map(|thought| Thought { nodes: search.meter.nodes, ..thought })
}

fn into_line(Found { value, mut line }: Found) -> Option<Line> {
    let turn = line.pop()?;
    line.reverse();
    Some(Line { turn, replies: line, value })
}

fn into_found(line: &Line) -> Found {
    Found { value: line.value, line: line.replies.iter().rev().copied().chain([line.turn]).collect() }
}

impl Search<'_> {
    /// Each line is the best of the turns that start none before it.
    fn search_lines(
        &mut self,
        question: &Question,
        proved: Option<Line>,
        earlier: Option<&Thought>,
        depth: u8,
    ) -> Result<Vec<Line>, Stopped> {
        let mut lines = Vec::from_iter(proved);
        self.candidates.clone_from(&question.candidates);
        while lines.len() < question.lines {
            if let Some(last) = lines.last() {
                let is_like_last = |turn: Turn| {
                    turn == last.turn.movers_part() || question.has_distinct_moves && turn.mv == last.turn.mv
                };
                self.candidates.retain(|&turn| !is_like_last(turn));
            }
            if self.candidates.is_empty() {
                break;
            }
            let mut earlier = earlier.into_iter().flat_map(Thought::lines);
            self.principal = earlier.find(|line| self.candidates.contains(&line.turn.movers_part())).map(into_found);
            let Some(line) = into_line(self.aspire(&question.situation.position, depth.into())?) else { break };
            lines.push(line);
        }
        Ok(lines)
    }

    /// Aspiration windows: a narrow one around the last value, widened for as long as the value falls outside it.
    fn aspire(&mut self, root: &Position, depth: i32) -> Result<Found, Stopped> {
        let mut window = Window { alpha: -Value::INFINITE, beta: Value::INFINITE, depth, is_principal: true };
        let mut margin = ASPIRATION;
        if let Some(Found { value, .. }) = self.principal.as_ref().filter(|_| depth >= 4) {
            (window.alpha, window.beta) = (*value + -margin, *value + margin);
        }
        loop {
            let found = self.search(root, window)?;
            margin = (2 * margin).min(Value::INFINITE.hundredths());
            if found.value <= window.alpha {
                window.alpha = found.value + -margin;
            } else if found.value >= window.beta {
                window.beta = found.value + margin;
            } else {
                return Ok(found);
            }
        }
    }
}
