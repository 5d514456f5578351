use crate::{
    game::{NodeId, Tree},
    rules::{Move, Position, PositionKey, Turn},
};

/// A position, and those that led to it, which must not be repeated unawares.
#[derive(Clone, Debug)]
pub struct GameState {
    pub(super) position: Position,
    pub(super) earlier_keys: Vec<PositionKey>,
    pub(super) last_move: Option<Move>,
}

/// How many single turns back a repetition is looked for.
pub(super) const MEMORY: usize = 100;

impl GameState {
    pub fn at(tree: &Tree, node: NodeId) -> Self {
        let earlier = tree.ancestry(node).skip(1).take(MEMORY);
        let mut earlier_keys: Vec<_> = earlier.map(|earlier| tree.position(earlier).key()).collect();
        earlier_keys.reverse();
        Self { position: *tree.position(node), earlier_keys, last_move: tree.turn(node).map(|turn| turn.mv) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn is_third_occurrence(&self) -> bool {
        let key = self.position.key();
        self.earlier_keys.iter().filter(|&&earlier| earlier == key).count() >= 2
    }

    /// Whether a draw stands or can be claimed, though there are turns to play.
    pub(super) fn is_drawn(&self) -> bool {
        self.position.decision().is_none() && (self.position.is_drawable() || self.is_third_occurrence())
    }

    pub fn play(&mut self, turn: Turn) {
        self.earlier_keys.push(self.position.key());
        self.last_move = Some(turn.mv);
        self.position = self.position.after(turn);
    }

    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.clone();
        next.play(turn);
        next
    }
}

impl From<Position> for GameState {
    fn from(position: Position) -> Self {
        Self { position, earlier_keys: Vec::new(), last_move: None }
    }
}
