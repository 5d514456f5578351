use crate::{
    game::{NodeId, Tree},
    rules::{Position, PositionKey, Square, Turn},
};

/// A position, and those that led to it, which must not be repeated unawares.
#[derive(Clone, Debug)]
pub struct GameState {
    pub(super) position: Position,
    pub(super) earlier_keys: Vec<PositionKey>,
    /// Where the last turn took a man.
    pub last_capture: Option<Square>,
}

/// How many single turns back a repetition is looked for.
pub(super) const MEMORY: usize = 100;

impl GameState {
    pub fn at(tree: &Tree, node: NodeId) -> Self {
        let earlier = tree.ancestry(node).skip(1).take(MEMORY);
        let mut earlier_keys: Vec<_> = earlier.map(|earlier| tree.position(earlier).key()).collect();
        earlier_keys.reverse();
        let last_capture = tree.origin(node).and_then(|(before, turn)| capture(tree.position(before), turn));
        Self { position: *tree.position(node), earlier_keys, last_capture }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether `turn` leads to a position that has stood before. A push cannot be undone.
    pub(super) fn is_repeated_by(&self, turn: Turn) -> bool {
        turn.push.is_none() && self.earlier_keys.contains(&self.position.after(turn).key())
    }

    pub fn play(&mut self, turn: Turn) {
        self.earlier_keys.push(self.position.key());
        self.last_capture = capture(&self.position, turn);
        self.position = self.position.after(turn);
    }

    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.clone();
        next.play(turn);
        next
    }
}

fn capture(before: &Position, turn: Turn) -> Option<Square> {
    before.victim(turn.mv).map(|_| turn.mv.to)
}

impl From<Position> for GameState {
    fn from(position: Position) -> Self {
        Self { position, earlier_keys: Vec::new(), last_capture: None }
    }
}
