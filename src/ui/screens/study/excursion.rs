//! A line that is played out on the board, and the way back from it.

use crate::game::{NodeId, Tree};

pub struct Excursion {
    /// Where the board was before.
    pub home: NodeId,
    /// From the start of the line to its end.
    nodes: Vec<NodeId>,
}

impl Excursion {
    /// The last `turns` on the way to `end`.
    pub fn new(tree: &Tree, home: NodeId, end: NodeId, turns: usize) -> Self {
        let mut nodes: Vec<_> = tree.ancestry(end).take(turns + 1).collect();
        nodes.reverse();
        Self { home, nodes }
    }

    pub fn start(&self) -> NodeId {
        self.nodes.first().copied().unwrap_or(self.home)
    }

    pub fn has(&self, node: NodeId) -> bool {
        self.nodes.contains(&node)
    }

    pub fn after(&self, node: NodeId) -> Option<NodeId> {
        self.nodes.iter().copied().skip_while(|&it| it != node).nth(1)
    }
}
