//! Where in the tree of turns the board is. Going back and forth changes nothing in the game.

use crate::{
    game::{NodeId, Tree},
    ui::{commands::Direction, parts::cycle},
};

pub struct TreeNavigator {
    at: NodeId,
    /// Which of the turns after `at` a step forward takes.
    branch: usize,
}

impl TreeNavigator {
    pub fn new(at: NodeId) -> Self {
        Self { at, branch: 0 }
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    /// The node that a step forward leads to.
    pub fn next(&self, tree: &Tree) -> Option<NodeId> {
        tree.children(self.at).get(self.branch).or(tree.children(self.at).first()).copied()
    }

    /// After a step back, a step forward returns by the same way.
    pub fn step(&mut self, direction: Direction, tree: &Tree) {
        match direction {
            Direction::Forward => {
                let Some(next) = self.next(tree) else { return };
                *self = Self::new(next);
            }
            Direction::Back => {
                let Some(parent) = tree.parent(self.at) else { return };
                let branch = tree.children(parent).iter().position(|&child| child == self.at).unwrap_or(0);
                *self = Self { at: parent, branch };
            }
        }
    }

    /// The turns to choose among: those that could have been played instead of the last, or if there are none, those
    /// that can come next.
    pub fn fork<'a>(&self, tree: &'a Tree) -> Option<&'a [NodeId]> {
        [tree.alternatives(self.at), tree.children(self.at)].into_iter().find(|turns| turns.len() > 1)
    }

    pub fn choose_variation(&mut self, direction: Direction, tree: &Tree) {
        let Some(turns) = self.fork(tree) else { return };
        let chosen = turns.iter().position(|&turn| turn == self.at).unwrap_or(self.branch);
        *self = Self::new(turns[cycle(chosen, direction, turns.len())]);
    }

    /// The next of `nodes`, which are in the main line, or the one before, round the ends of the game.
    pub fn nearest(&self, nodes: &[NodeId], direction: Direction, tree: &Tree) -> Option<NodeId> {
        let depth = |node| tree.ancestry(node).count();
        let here = depth(self.at);
        let found = match direction {
            Direction::Forward => {
                let later = &nodes[nodes.partition_point(|&node| depth(node) <= here)..];
                later.first().or(nodes.first())
            }
            Direction::Back => {
                let earlier = &nodes[..nodes.partition_point(|&node| depth(node) < here)];
                earlier.last().or(nodes.last())
            }
        };
        found.copied()
    }
}
