//! What the engine has to say about the position on the board, while it is asked.

use crate::{
    engine::{Line, Thought},
    game::{NodeId, Tree},
    rules::Position,
    ui::parts::{
        job::{Job, Task},
        table::Table,
    },
};

#[derive(Default)]
pub struct Analysis {
    pub is_on: bool,
    /// The deepest about the position that was last looked at.
    thought: Option<(NodeId, Thought)>,
    /// The position that it has finished with.
    ended: Option<NodeId>,
    threat: Option<Threat>,
}

/// What the other side would do, if it were its turn.
pub struct Threat {
    node: NodeId,
    pub position: Position,
    /// `None` while the engine thinks.
    pub line: Option<Line>,
}

impl Analysis {
    pub fn thought(&self, at: NodeId) -> Option<&Thought> {
        self.thought.as_ref().filter(|(node, _)| self.is_on && *node == at).map(|(_, thought)| thought)
    }

    pub fn has_ended(&self, at: NodeId) -> bool {
        self.ended == Some(at)
    }

    pub fn threat(&self, at: NodeId) -> Option<&Threat> {
        self.threat.as_ref().filter(|threat| threat.node == at)
    }

    /// Says whether there can be a threat: the other side needs a turn, and a check is more than one.
    pub fn switch_threat(&mut self, table: &Table) -> bool {
        let node = table.at();
        let position = table.position().without_turn().filter(|it| it.has_move() && table.position().has_move());
        self.threat =
            position.filter(|_| self.threat(node).is_none()).map(|position| Threat { node, position, line: None });
        position.is_some()
    }

    pub fn task(&self, at: NodeId) -> Option<Task> {
        if self.threat(at).is_some_and(|threat| threat.line.is_none()) {
            return Some(Task::Threat(at));
        }
        (self.is_on && !self.has_ended(at)).then_some(Task::Analysis(at))
    }

    pub fn threat_job(&self) -> Option<Job> {
        Some(Job::Threat(self.threat.as_ref()?.position.into()))
    }

    pub fn hear_threat(&mut self, line: Line) {
        if let Some(threat) = &mut self.threat {
            threat.line = Some(line);
        }
    }

    /// An analysis that was interrupted starts again from the first depth.
    pub fn hear_thought(&mut self, at: NodeId, thought: Thought) {
        if self.thought(at).is_none_or(|known| known.depth <= thought.depth) {
            (self.thought, self.ended) = (Some((at, thought)), None);
        }
    }

    /// The ids of nodes that are gone will be given to others.
    pub fn forget_all_outside(&mut self, tree: &Tree) {
        self.thought.take_if(|(node, _)| !tree.contains(*node));
        self.ended.take_if(|node| !tree.contains(*node));
        self.threat.take_if(|threat| !tree.contains(threat.node));
    }

    pub fn hear_end(&mut self, at: NodeId) {
        self.ended = Some(at);
    }
}
