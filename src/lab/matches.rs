//! Matches between two players. Each opening is a few random turns, and is played once with each colour.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Args;

use super::{game::LabGame, player::Player, sprt::Pairs};
use crate::{
    engine::{Engine, Limits},
    rules::{Color, Score, Variant},
};

const OPENING_TURNS: usize = 4;
/// An opening after which either side leads by more than this would decide the game by itself.
const FAIR_LEAD: i32 = 200;
const FAIRNESS_NODES: u64 = 5000;

#[derive(Args)]
pub struct MatchArgs {
    variant: Variant,
    /// The most games to play
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// `time:MS`, `nodes:N` or `level:N|auto`, with `:FILE` for other weights; `pupil:grabber|child`; `cairn:MS:PROGRAM`; or `uci:NODES:PROGRAM`
    first: String,
    /// The opponent, in the same form
    second: String,
    /// Stop once it is clear whether the first is better by this many Elo, or by none
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl MatchArgs {
    pub fn run(self) -> Result<()> {
        let Self { variant, first, second, .. } = &self;
        let mut players = [Player::parse(first, *variant)?, Player::parse(second, *variant)?];
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut pairs = Pairs::default();
        let mut games = [0; 3];
        let mut verdict = None;
        for _ in 0..self.games / 2 {
            let opening = fair_opening(*variant, &mut rng);
            let mut half_points = 0;
            for side in Color::ALL {
                let earned = match play(opening.clone(), &mut players, side, &mut rng.fork())? {
                    Score::Win(winner) => 2 * usize::from(winner == side),
                    Score::Draw => 1,
                };
                games[earned] += 1;
                half_points += earned;
            }
            pairs.add(half_points);
            verdict = self.sprt.and_then(|elo| pairs.is_better_by(elo));
            if verdict.is_some() {
                break;
            }
        }
        let [lost, drawn, won] = games;
        let verdict = match verdict {
            Some(true) => ", better",
            Some(false) => ", no better",
            None if self.sprt.is_some() => ", undecided",
            None => "",
        };
        println!("{variant}: {first} against {second}: +{won} ={drawn} -{lost}, {pairs}{verdict}");
        Ok(())
    }
}

fn fair_opening(variant: Variant, rng: &mut fastrand::Rng) -> LabGame {
    loop {
        let game = LabGame::after_random_turns(variant, OPENING_TURNS, rng);
        let value = Engine::default().appraise(game.state(), Limits::of_nodes(FAIRNESS_NODES), &AtomicBool::new(false));
        if value.hundredths().abs() <= FAIR_LEAD {
            return game;
        }
    }
}

/// The first player has `side`. A pushed pawn's promotion is taken from the pusher, who assumes the owner's best.
fn play(mut game: LabGame, players: &mut [Player; 2], side: Color, rng: &mut fastrand::Rng) -> Result<Score> {
    for player in players.iter_mut() {
        player.start_game()?;
    }
    loop {
        if let Some(score) = game.score() {
            players[0].end_game(score, !side);
            players[1].end_game(score, side);
            return Ok(score);
        }
        let player = if game.position().mover() == side { &mut players[0] } else { &mut players[1] };
        let turn = player.turn(&game, rng.u64(..))?;
        game.play(turn);
    }
}
