//! The line of play that is being searched, and what follows it from turn to turn: keys and the evaluation.

use super::history::{ManToSquare, RecentMoves};
use crate::{
    engine::{
        GameState, Noise, Value,
        evaluation::{Evaluator, network::Network},
        game_state::MEMORY,
    },
    rules::{BitBoard, Move, Position, PositionKey},
};

#[derive(Clone, Copy)]
struct StackFrame {
    key: PositionKey,
    /// Of the move that led here. A pass has none.
    arrival: Option<ManToSquare>,
    last_move: Option<Move>,
    /// How many of the positions before this one it could repeat.
    reach: usize,
    evaluation: Option<Value>,
}

pub(super) struct SearchStack {
    /// The positions of the game before the root come first.
    steps: Vec<StackFrame>,
    root: usize,
    evaluator: Evaluator,
    noise: Option<Noise>,
}

impl SearchStack {
    pub fn new(
        GameState { position, earlier_keys, last_move }: &GameState,
        network: &'static Network,
        noise: Option<Noise>,
    ) -> Self {
        let keys = earlier_keys.iter().copied().chain([position.key()]);
        let steps = keys
            .enumerate()
            .map(|(reach, key)| StackFrame { key, arrival: None, last_move: *last_move, reach, evaluation: None })
            .collect();
        Self { steps, root: earlier_keys.len(), evaluator: Evaluator::new(network, position.board()), noise }
    }

    pub fn ply(&self) -> usize {
        self.steps.len() - 1 - self.root
    }

    fn back(&self, plies: usize) -> Option<&StackFrame> {
        self.steps.iter().rev().nth(plies)
    }

    fn last(&self) -> &StackFrame {
        &self.steps[self.steps.len() - 1]
    }

    pub fn key(&self) -> PositionKey {
        self.last().key
    }

    pub fn recent(&self) -> RecentMoves {
        [0, 1].map(|plies| self.back(plies)?.arrival)
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last().last_move
    }

    /// Goes on to `after`, whose board differs from that of `before` on `touched`. Without `mv` it is a pass.
    pub fn enter(&mut self, before: &Position, after: &Position, touched: BitBoard, mv: Option<Move>) {
        let arrival = mv.map(|mv| ManToSquare::of(before, mv));
        self.evaluator.advance(self.ply(), before.board(), after.board(), touched);
        // A position that is reached through a pass repeats nothing. Climbs and pawn moves among towers can be undone.
        let is_irreversible = after.quiet_turns() == 0 && !after.variant().has_towers();
        let reach = if mv.is_none() || is_irreversible { 0 } else { self.last().reach + 1 };
        self.steps.push(StackFrame {
            key: self.key().updated(before, after, touched),
            arrival,
            last_move: mv,
            reach,
            evaluation: None,
        });
    }

    pub fn leave(&mut self) {
        self.steps.pop();
    }

    pub fn follows_pass(&self) -> bool {
        self.ply() > 0 && self.last().arrival.is_none()
    }

    pub fn is_drawn(&self, position: &Position) -> bool {
        self.is_repetition() || (position.is_drawable() && position.has_move())
    }

    /// What the search has repeated once it can repeat again, so that counts as the draw. A position from the game has
    /// to stand for the third time, since the players may have had no such plan.
    fn is_repetition(&self) -> bool {
        let within_reach = self.steps.iter().enumerate().rev().take(self.last().reach.min(MEMORY) + 1);
        let with_same_mover = within_reach.step_by(2).skip(1);
        let mut occurrences = with_same_mover.filter(|(_, step)| step.key == self.key());
        let Some((latest, _)) = occurrences.next() else { return false };
        latest >= self.root || occurrences.next().is_some()
    }

    /// `known` is what the hash table remembers of this position.
    pub fn evaluate(&mut self, position: &Position, known: Option<Value>) -> Value {
        let value = known.or(self.evaluation()).unwrap_or_else(|| {
            let noise = self.noise.map_or(0, |Noise { most, seed }| {
                fastrand::Rng::with_seed(self.key().0 ^ seed).i32(-i32::from(most)..=most.into())
            });
            self.evaluator.evaluate(self.ply(), position) + noise
        });
        let last = self.steps.len() - 1;
        self.steps[last].evaluation = Some(value);
        value
    }

    /// What `evaluate` gave for the last position, unless its mover is in check.
    pub fn evaluation(&self) -> Option<Value> {
        self.last().evaluation
    }

    /// Whether the mover stands better than at its last turn.
    pub fn is_improving(&self) -> bool {
        self.back(2).is_none_or(|earlier| earlier.evaluation < self.last().evaluation)
    }
}
