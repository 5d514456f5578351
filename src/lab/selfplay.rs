//! Games of the engine against itself, written down as the examples that an evaluation is fitted to.

use std::{
    io::{self, BufWriter, Write},
    sync::atomic::AtomicBool,
};

use anyhow::Result;
use clap::Args;

use crate::{
    engine::{self, Effort, Situation, Value},
    game::{NodeId, Tree},
    rules::{Position, Score, Variant},
};

/// A game that is longer than this is a draw.
const MOST_TURNS: usize = 300;

#[derive(Args)]
pub struct Selfplay {
    variant: Variant,
    games: u64,
    /// Positions to search for each turn
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Selfplay {
    pub fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut rng = fastrand::Rng::with_seed(self.seed);
        for _ in 0..self.games {
            let (quiet, score) = self.play(&mut rng);
            for (position, value) in quiet {
                let points = match score {
                    Score::Win(side) => 2 * u8::from(side == position.mover()),
                    Score::Draw => 1,
                };
                writeln!(out, "{position}\t{}\t{points}", value.hundredths())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// The quiet positions of one game with their values, and its score.
    fn play(&self, rng: &mut fastrand::Rng) -> (Vec<(Position, Value)>, Score) {
        let (mut tree, mut quiet) = (Tree::new(Position::start(self.variant)), Vec::new());
        let (mut node, opening) = (NodeId::ROOT, rng.usize(3..10));
        let effort = Effort { nodes: Some(self.nodes), ..Effort::default() };
        for played in 0..MOST_TURNS {
            let position = *tree.position(node);
            if let Some(outcome) = position.decision() {
                return (quiet, outcome.score);
            }
            if position.claimable_draws(tree.occurrences(node)).next().or(position.automatic_draw(1)).is_some() {
                break;
            }
            if played < opening {
                let Some(turn) = rng.choice(position.turns()) else { break };
                node = tree.add(node, turn);
                continue;
            }
            let situation = Situation::at(&tree, node);
            let Some(thought) = engine::think(&situation, effort, &AtomicBool::new(false), |_| {}) else { break };
            if thought.value.is_win() {
                return (quiet, Score::Win(position.mover()));
            }
            let mv = thought.turn.mv;
            let is_loud = position.in_check() || position.victim(mv).is_some() || position.promotion(mv).is_some();
            if !is_loud && thought.value.hundredths().abs() < 5000 {
                quiet.push((position, thought.value));
            }
            node = tree.add(node, thought.turn);
        }
        (quiet, Score::Draw)
    }
}
