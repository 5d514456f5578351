//! What the engine has to say about the position on the board, while it is asked.

use crate::{
    engine::{Limits, ScoredLine, SearchRequest, SearchResult},
    game::{NodeId, Tree},
    rules::Position,
    ui::parts::{GameBoard, Job},
};

/// After these an analysis rests, so that a screen that is left open uses no CPU.
const NODES: u64 = 12_000_000;
const LINES: usize = 3;

#[derive(Default)]
pub struct Analysis {
    pub is_on: bool,
    /// The deepest result for the position that was last looked at.
    result: Option<(NodeId, SearchResult)>,
    /// The position that it has finished with.
    ended: Option<NodeId>,
    threat: Option<Threat>,
}

/// What the other side would do, if it were its turn.
pub struct Threat {
    node: NodeId,
    pub position: Position,
    /// `None` while the engine thinks.
    pub line: Option<ScoredLine>,
}

impl Analysis {
    pub fn result(&self, at: NodeId) -> Option<&SearchResult> {
        let (node, result) = self.result.as_ref()?;
        (self.is_on && *node == at).then_some(result)
    }

    pub fn has_ended(&self, at: NodeId) -> bool {
        self.ended == Some(at)
    }

    pub fn threat(&self, at: NodeId) -> Option<&Threat> {
        self.threat.as_ref().filter(|threat| threat.node == at)
    }

    /// Says whether there can be a threat: the other side needs a turn, and a check is more than one.
    pub fn switch_threat(&mut self, board: &GameBoard) -> bool {
        let node = board.at();
        let position = board.position().without_turn().filter(|it| it.has_move() && board.position().has_move());
        self.threat = match position {
            Some(position) if self.threat(node).is_none() => Some(Threat { node, position, line: None }),
            _ => None,
        };
        position.is_some()
    }

    /// The search that is due. `analysis` finds this analysis in its screen.
    pub fn job<S: 'static, A>(&self, board: &GameBoard, analysis: fn(&mut S) -> &mut Self) -> Option<Job<S, A>> {
        let node = board.at();
        if let Some(&Threat { position, line: None, .. }) = self.threat(node) {
            return Some(Job::new(
                node,
                move |engine, job| engine.best(&SearchRequest::new(position.into(), Limits::HINT), job.stop),
                move |screen, line, _| analysis(screen).threat = Some(Threat { node, position, line: Some(line) }),
            ));
        }
        if !self.is_on || self.has_ended(node) {
            return None;
        }
        let state = board.state();
        Some(Job::new(
            node,
            move |engine, job| {
                let request = SearchRequest::new(state, Limits::of_nodes(NODES)).with_lines(LINES);
                engine.search(&request.with_distinct_moves(), job.stop, |result| {
                    let result = result.clone();
                    job.report(move |screen| analysis(screen).take_result(node, result));
                });
                Some(node)
            },
            move |screen, node, _| analysis(screen).ended = Some(node),
        ))
    }

    /// An analysis that was interrupted starts again from the first depth.
    fn take_result(&mut self, at: NodeId, result: SearchResult) {
        if self.result(at).is_none_or(|known| known.depth <= result.depth) {
            self.result = Some((at, result));
            self.ended = None;
        }
    }

    /// The ids of nodes that are gone will be given to others.
    pub fn forget_all_outside(&mut self, tree: &Tree) {
        self.result.take_if(|(node, _)| !tree.contains(*node));
        self.ended.take_if(|node| !tree.contains(*node));
        self.threat.take_if(|threat| !tree.contains(threat.node));
    }
}
