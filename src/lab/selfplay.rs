//! Games of the engine against itself, written down as the examples that an evaluation is fitted to.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::atomic::AtomicBool,
};

use anyhow::Result;
use clap::Args;

use super::{examples::Example, game::LabGame, weights};
use crate::{
    engine::{Engine, Limits, SearchRequest, Value},
    rules::{Position, Score, Variant},
};

/// A game is given to the side that leads by this much for `LEAD_TURNS` single turns on end.
const WINNING_LEAD: i32 = 1400;
const LEAD_TURNS: usize = 6;

#[derive(Args)]
pub struct SelfplayArgs {
    variant: Variant,
    games: u64,
    /// Positions to search for each turn
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// A network from `fit` [default: the one that is built in]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl SelfplayArgs {
    pub fn run(self) -> Result<()> {
        let mut engine = Engine::with_network(weights::load(self.variant, self.weights.as_deref())?);
        let mut rng = fastrand::Rng::with_seed(self.seed);
        for _ in 0..self.games {
            let (quiet, score) =
                self.play(&mut engine, LabGame::after_random_turns(self.variant, rng.usize(3..10), &mut rng));
            let mut text = String::new();
            for (position, value) in quiet {
                let half_points = match score {
                    Score::Win(side) => 2 * u8::from(side == position.mover()),
                    Score::Draw => 1,
                };
                text += &format!("{}\n", Example { position, value, half_points });
            }
            // In one piece, so that a run that is interrupted leaves whole games.
            io::stdout().write_all((text + "\n").as_bytes())?;
        }
        Ok(())
    }

    /// The quiet positions of one game with their values, and its score.
    fn play(&self, engine: &mut Engine, mut game: LabGame) -> (Vec<(Position, Value)>, Score) {
        let (mut quiet, mut turns_of_lead) = (Vec::new(), 0);
        loop {
            if let Some(score) = game.score() {
                return (quiet, score);
            }
            let request = SearchRequest::new(game.state(), Limits::of_nodes(self.nodes));
            let Some(line) = engine.best(&request, &AtomicBool::new(false)) else { return (quiet, Score::Draw) };
            let (position, mv) = (*game.position(), line.turn.mv);
            turns_of_lead = if line.value.hundredths().abs() >= WINNING_LEAD { turns_of_lead + 1 } else { 0 };
            if line.value.is_win() || line.value.is_loss() || turns_of_lead == LEAD_TURNS {
                return (
                    quiet,
                    Score::Win(if line.value > Value::DRAW { position.mover() } else { !position.mover() }),
                );
            }
            if !position.in_check() && position.victim(mv).is_none() && position.promotion(mv).is_none() {
                quiet.push((position, line.value));
            }
            game.play(line.turn);
        }
    }
}
