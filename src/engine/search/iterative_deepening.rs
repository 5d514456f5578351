//! Iterative deepening: one turn deeper at a time, so that there is an answer whenever a limit is met.

use std::cmp::Reverse;

use super::{
    stack::SearchStack,
    state::{Search, SearchMemory},
    window::{NodeResult, SearchWindow},
};
use crate::{
    engine::{
        ScoredLine, SearchRequest, SearchResult, Value,
        evaluation::network::Network,
        limits::{NodeCounter, SearchStopped},
        value::MAX_PLY,
    },
    rules::{Position, Turn},
};

/// The first aspiration window reaches this far to either side of the last value.
const ASPIRATION: i32 = 35;
/// Before this depth the value swings too much for a narrow window.
const LEAST_ASPIRATION_DEPTH: i32 = 4;

/// The best lines for `request`, with `proved` ahead of them. `None` if there is no turn to choose.
pub fn deepen(
    request: &SearchRequest,
    proved: Option<ScoredLine>,
    network: &'static Network,
    memory: &mut SearchMemory,
    counter: NodeCounter,
    mut report: impl FnMut(&SearchResult),
) -> Option<SearchResult> {
    let SearchRequest { state, limits, .. } = request;
    let nodes_by_depth = limits.depth.map_or(u64::MAX, |depth| 4_u64.saturating_pow(u32::from(depth) + 3));
    memory.hash_table.prepare(limits.allowance().min(nodes_by_depth), request.hash_mebibytes);
    let stack = SearchStack::new(state, network, limits.noise);
    let mut search = Search {
        memory,
        counter,
        stack,
        attention: limits.attention,
        candidates: Vec::new(),
        principal: None,
        may_stop: false,
    };
    let mut result: Option<SearchResult> = None;
    let last_depth = limits.depth.unwrap_or(u8::MAX).clamp(1, MAX_PLY as u8 / 2);
    for depth in 1..=last_depth {
        let Ok(mut lines) = search.search_lines(request, proved.clone(), result.as_ref(), depth) else {
            // A depth that was cut short may still have found a better turn.
            if request.lines == 1
                && let Some(result) = result.as_mut()
                && let Some(line) = search.principal.take().and_then(into_line)
                && line.turn != result.best.turn
            {
                result.best = line;
            }
            break;
        };
        lines.sort_by_key(|line| Reverse(line.value));
        let mut lines = lines.into_iter();
        let latest = SearchResult { best: lines.next()?, others: lines.collect(), depth, nodes: search.counter.nodes };
        report(&latest);
        // Well past a forced end, no quicker one is left to find.
        let is_settled =
            |line: &ScoredLine| line.value.plies_to_end().is_some_and(|plies| i16::from(depth) > 2 * plies + 2);
        let are_all_settled = latest.lines().all(is_settled);
        result = Some(latest);
        if are_all_settled || search.counter.is_told_to_stop() {
            break;
        }
        search.may_stop = true;
    }
    result.map(|result| SearchResult { nodes: search.counter.nodes, ..result })
}

fn into_line(NodeResult { value, mut line }: NodeResult) -> Option<ScoredLine> {
    let turn = line.pop()?;
    line.reverse();
    Some(ScoredLine { turn, replies: line, value })
}

fn to_node_result(line: &ScoredLine) -> NodeResult {
    NodeResult { value: line.value, line: line.replies.iter().rev().copied().chain([line.turn]).collect() }
}

impl Search<'_> {
    /// Each line is the best of the turns that start none before it.
    fn search_lines(
        &mut self,
        request: &SearchRequest,
        proved: Option<ScoredLine>,
        earlier: Option<&SearchResult>,
        depth: u8,
    ) -> Result<Vec<ScoredLine>, SearchStopped> {
        let mut lines = Vec::from_iter(proved);
        self.candidates = request.noticed_candidates();
        while lines.len() < request.lines {
            if let Some(last) = lines.last() {
                let is_like_last = |turn: Turn| {
                    if request.has_distinct_moves { turn.mv == last.turn.mv } else { turn == last.turn.movers_part() }
                };
                self.candidates.retain(|&turn| !is_like_last(turn));
            }
            if self.candidates.is_empty() {
                break;
            }
            let mut earlier = earlier.into_iter().flat_map(SearchResult::lines);
            self.principal =
                earlier.find(|line| self.candidates.contains(&line.turn.movers_part())).map(to_node_result);
            let found = self.aspire(&request.state.position, depth.into())?;
            let Some(line) = into_line(found) else { break };
            lines.push(line);
        }
        Ok(lines)
    }

    /// Aspiration windows: a narrow one around the last value, widened for as long as the value falls outside it.
    fn aspire(&mut self, root: &Position, depth: i32) -> Result<NodeResult, SearchStopped> {
        let mut window = SearchWindow {
            alpha: -Value::INFINITE,
            beta: Value::INFINITE,
            depth,
            is_principal: true,
            expects_cutoff: false,
        };
        let mut margin = ASPIRATION;
        if depth >= LEAST_ASPIRATION_DEPTH
            && let Some(NodeResult { value, .. }) = self.principal.as_ref()
        {
            window.alpha = *value + -margin;
            window.beta = *value + margin;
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
