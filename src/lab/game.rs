//! One game between programs, from a random opening.

use crate::{
    engine::GameState,
    game::Tree,
    rules::{Position, Score, Turn, Variant},
};

/// A game that is longer than this many moves is a draw.
const MOST_MOVES: u32 = 200;

#[derive(Clone)]
pub struct LabGame {
    tree: Tree,
    state: GameState,
}

impl From<Position> for LabGame {
    fn from(start: Position) -> Self {
        Self { tree: Tree::new(start), state: start.into() }
    }
}

impl LabGame {
    pub fn after_random_turns(variant: Variant, turns: usize, rng: &mut fastrand::Rng) -> Self {
        let mut game = Self::from(Position::start(variant));
        for _ in 0..turns {
            if let Some(turn) = rng.choice(game.position().turns())
                && game.position().after(turn).decision().is_none()
            {
                game.play(turn);
            }
        }
        game
    }

    pub fn position(&self) -> &Position {
        self.tree.position(self.tree.end())
    }

    pub fn state(&self) -> GameState {
        self.state.clone()
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.tree.main_line().filter_map(|node| self.tree.turn(node))
    }

    pub fn play(&mut self, turn: Turn) {
        self.tree.add(self.tree.end(), turn);
        self.state.play(turn);
    }

    /// A draw is taken as soon as it can be claimed.
    pub fn score(&self) -> Option<Score> {
        let position = self.position();
        if let Some(outcome) = position.decision() {
            return Some(outcome.score);
        }
        let occurrences = self.tree.occurrences(self.tree.end());
        let draw = position.claimable_draws(occurrences).next().or(position.automatic_draw(occurrences));
        let is_drawn = draw.is_some() || position.move_number() > MOST_MOVES;
        is_drawn.then_some(Score::Draw)
    }
}
