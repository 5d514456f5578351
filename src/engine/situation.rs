use crate::{
    game::{NodeId, Tree},
    rules::{Key, Position, Turn},
};

/// A position, and those that led to it, which must not be repeated unawares.
#[derive(Clone, Debug)]
pub struct Situation {
    pub(super) position: Position,
    pub(super) history: Vec<Key>,
}

/// How many single turns back a repetition is looked for.
pub(super) const MEMORY: usize = 100;

impl Situation {
    pub fn at(tree: &Tree, node: NodeId) -> Self {
        let earlier = tree.ancestry(node).skip(1).take(MEMORY);
        let mut history: Vec<_> = earlier.map(|earlier| tree.position(earlier).key()).collect();
        history.reverse();
        Self { position: *tree.position(node), history }
    }

    /// Whether `turn` leads to a position that has stood before. A push cannot be undone.
    pub(super) fn is_repeated_by(&self, turn: Turn) -> bool {
        turn.push.is_none() && self.history.contains(&self.position.after(turn).key())
    }

    pub fn play(&mut self, turn: Turn) {
        self.history.push(self.position.key());
        self.position = self.position.after(turn);
    }

    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.clone();
        next.play(turn);
        next
    }
}

impl From<Position> for Situation {
    fn from(position: Position) -> Self {
        Self { position, history: Vec::new() }
    }
}
