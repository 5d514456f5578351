use std::iter::successors;

use smallvec::SmallVec;

use super::Notes;
use crate::rules::{Position, Turn};

/// A place in a [`Tree`]: the start, or a turn and the position after it. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug)]
struct Node {
    origin: Option<(NodeId, Turn)>,
    /// The first goes on with the line, and the others are its variations.
    children: SmallVec<[NodeId; 2]>,
    position: Position,
    notes: Notes,
}

/// Every line of a game, in an arena, so that neither its length nor its depth touches the stack.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The last node of the main line.
    end: NodeId,
    /// The turns that followed `end` and were taken back. They are not its children until another turn is played.
    taken_back: SmallVec<[NodeId; 2]>,
}

impl Tree {
    pub fn new(start: Position) -> Self {
        let root = Node { origin: None, children: SmallVec::new(), position: start, notes: Notes::default() };
        Self { nodes: vec![root], end: NodeId::ROOT, taken_back: SmallVec::new() }
    }

    pub fn reserve(&mut self, turns: usize) {
        self.nodes.reserve(turns);
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node.0].position
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node.0].notes
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    /// The node before `node`, and the turn between them.
    pub fn origin(&self, node: NodeId) -> Option<(NodeId, Turn)> {
        self.nodes[node.0].origin
    }

    /// The turn that leads to `node`.
    pub fn turn(&self, node: NodeId) -> Option<Turn> {
        self.origin(node).map(|(_, turn)| turn)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.origin(node).map(|(parent, _)| parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// `node` and the turns that could have been played instead.
    pub fn alternatives(&self, node: NodeId) -> &[NodeId] {
        self.parent(node).map_or(&[], |parent| self.children(parent))
    }

    pub fn child(&self, node: NodeId, turn: Turn) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.origin(child) == Some((node, turn)))
    }

    /// `node`, and then each node before it back to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The nodes after `node`, to the end of its line.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.children(node).first().copied()).skip(1)
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.continuation(NodeId::ROOT)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// The first turn of the innermost variation that holds `node`, unless it is in the main line.
    pub fn variation_start(&self, node: NodeId) -> Option<NodeId> {
        self.ancestry(node).find(|&it| self.alternatives(it).first().is_some_and(|&first| first != it))
    }

    /// How many times the position of `node` has stood on the way to it.
    pub fn occurrences(&self, node: NodeId) -> usize {
        self.ancestry(node).step_by(2).filter(|&it| self.position(it).repeats(self.position(node))).count()
    }

    /// Whether the position of `node` ends a game by itself.
    pub fn is_ended_at(&self, node: NodeId) -> bool {
        let position = self.position(node);
        position.decision().is_some() || position.automatic_draw(self.occurrences(node)).is_some()
    }

    /// How many turns of the main line would become a variation if `turns` were played from `node`.
    pub fn count_set_aside(&self, node: NodeId, turns: &[Turn]) -> usize {
        let mut way: Vec<_> = self.ancestry(node).filter_map(|it| self.turn(it)).collect();
        way.reverse();
        way.extend(turns);
        let main_line = self.turns_from(NodeId::ROOT);
        let shared = way.iter().zip(&main_line).take_while(|(ours, main)| ours == main).count();
        if shared == way.len() { 0 } else { main_line.len() - shared }
    }

    /// Another node for the same turn from the same position.
    pub(super) fn twin(&self, node: NodeId) -> Option<NodeId> {
        self.alternatives(node).iter().copied().find(|&other| other != node && self.origin(other) == self.origin(node))
    }

    /// Repeats the turn of `node` as a variation, which is PGN's only way to branch off after the end of a line.
    /// The root is its own twin.
    pub(super) fn add_twin(&mut self, node: NodeId) -> NodeId {
        let Some((parent, turn)) = self.origin(node) else { return node };
        let twin = self.add(parent, turn);
        self.notes_mut(twin).clock = self.notes(node).clock;
        twin
    }

    /// Whether `node` has been added yet.
    pub fn contains(&self, node: NodeId) -> bool {
        node.0 < self.nodes.len()
    }

    /// The id that the next turn added will get.
    pub fn next_id(&self) -> NodeId {
        NodeId(self.nodes.len())
    }

    /// Adds a legal turn after `parent`, behind any that are there already.
    pub fn add(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let node = self.next_id();
        let position = self.position(parent).after(turn);
        self.nodes.push(Node {
            origin: Some((parent, turn)),
            children: SmallVec::new(),
            position,
            notes: Notes::default(),
        });
        self.nodes[parent.0].children.push(node);
        if parent == self.end {
            self.reattach_taken_back();
            self.end = node;
        }
        node
    }

    /// The turns that followed the end of the main line and were taken back, the latest first.
    pub fn taken_back(&self) -> &[NodeId] {
        &self.taken_back
    }

    /// Ends the main line at `node`. What followed it is taken back.
    pub(super) fn end_at(&mut self, node: NodeId) {
        self.promote(node);
        self.taken_back = std::mem::take(&mut self.nodes[node.0].children);
        self.end = node;
    }

    fn reattach_taken_back(&mut self) {
        let turns = std::mem::take(&mut self.taken_back);
        self.nodes[self.end.0].children.extend(turns);
    }

    /// This tree as PGN can hold it: what is taken back follows a variation that repeats the last turn. If there is no
    /// last turn, it is the main line again.
    pub fn with_taken_back_attached(&self) -> Self {
        let mut tree = self.clone();
        let turns = std::mem::take(&mut tree.taken_back);
        let twin = tree.add_twin(tree.end);
        tree.notes_mut(twin).clock = None;
        tree.adopt(twin, turns);
        tree.end = tree.main_line().last().unwrap_or(NodeId::ROOT);
        tree
    }

    /// The reverse of [`Self::with_taken_back_attached`].
    pub(super) fn detach_taken_back(&mut self) {
        let Some(&last) = self.alternatives(self.end).last() else { return };
        let is_bare_twin =
            last != self.end && self.turn(last) == self.turn(self.end) && *self.notes(last) == Notes::default();
        if is_bare_twin && self.taken_back.is_empty() && !self.children(last).is_empty() {
            let turns = std::mem::take(&mut self.nodes[last.0].children);
            self.detach(last);
            self.adopt(self.end, turns);
            self.end_at(self.end);
        }
    }

    /// Moves `turns` under `parent`, which has the position that they were played in.
    fn adopt(&mut self, parent: NodeId, turns: SmallVec<[NodeId; 2]>) {
        for &node in &turns {
            let origin = &mut self.nodes[node.0].origin;
            *origin = origin.map(|(_, turn)| (parent, turn));
        }
        self.nodes[parent.0].children.extend(turns);
    }

    /// Adds those of a line of legal turns after `parent` that are not there yet, and returns the node of its first.
    pub fn add_line(&mut self, parent: NodeId, turns: &[Turn]) -> Option<NodeId> {
        let mut node = parent;
        for &turn in turns {
            node = self.child(node, turn).unwrap_or_else(|| self.add(node, turn));
        }
        self.child(parent, *turns.first()?)
    }

    /// The turn of `node`, and those after it to the end of its line.
    pub fn turns_from(&self, node: NodeId) -> Vec<Turn> {
        [node].into_iter().chain(self.continuation(node)).filter_map(|it| self.turn(it)).collect()
    }

    /// Undoes every `add` since `first` was the next id. They must all be in variations.
    pub fn roll_back(&mut self, first: NodeId) {
        while self.nodes.len() > first.0.max(1) {
            if let Some((parent, _)) = self.nodes.pop().and_then(|node| node.origin) {
                self.nodes[parent.0].children.pop();
            }
        }
    }

    /// Makes the way to `node` the main line.
    pub(super) fn promote(&mut self, mut node: NodeId) {
        self.reattach_taken_back();
        while let Some(parent) = self.parent(node) {
            let children = &mut self.nodes[parent.0].children;
            let place = children.iter().position(|&child| child == node).unwrap_or(0);
            children[..=place].rotate_right(1);
            // Only a variation has room for a preface.
            let notes = self.notes_mut(node);
            let preface = std::mem::take(&mut notes.preface);
            let comment = std::mem::replace(&mut notes.comment, preface);
            notes.add_comment(&comment);
            node = parent;
        }
        self.end = self.main_line().last().unwrap_or(NodeId::ROOT);
    }

    /// Cuts off `node`, which starts a variation, and all that follows it, and returns its parent.
    pub(super) fn detach(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node)?;
        self.nodes[parent.0].children.retain(|child| *child != node);
        Some(parent)
    }
}
