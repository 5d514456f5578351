//! Matches between two players. Each opening is a few random turns, and is played once with each colour.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::baseline;
use crate::{
    engine::{self, Effort, Level, Situation, Weights},
    game::{Game, NodeId, Tags, Tree},
    rules::{Color, Position, Score, Turn, Variant},
};

const OPENING_TURNS: usize = 4;
/// A game that is longer than this is a draw.
const MOST_TURNS: usize = 400;

enum Player {
    Baseline(Duration),
    Engine(Effort),
    Level(Level),
}

impl Player {
    fn parse(text: &str, variant: Variant) -> Result<Self> {
        let (kind, rest) = text.split_once(':').context("a player is KIND:NUMBER")?;
        let mut settings = rest.split(',');
        let number = settings.next().unwrap_or_default();
        let mut weights = Weights::of(variant);
        for setting in settings {
            let (term, weight) = setting.split_once('=').context("a weight is TERM=NUMBER")?;
            *weight_of(&mut weights, term)? = weight.parse()?;
        }
        let (time, effort) =
            (Duration::from_millis(number.parse()?), Effort { weights: Some(weights), ..Effort::default() });
        Ok(match kind {
            "baseline" => Self::Baseline(time),
            "engine" => Self::Engine(Effort { time: Some(time), ..effort }),
            "nodes" => Self::Engine(Effort { nodes: Some(number.parse()?), ..effort }),
            "level" => Self::Level(Level::from_text(number).context("the levels are 1 to 5")?),
            _ => bail!("there is no player {kind}"),
        })
    }

    fn turn(&self, tree: &Tree, node: NodeId, seed: u64) -> Option<Turn> {
        let effort = match *self {
            Self::Baseline(time) => return baseline::best_turn(tree.position(node), Instant::now() + time),
            Self::Engine(effort) => effort,
            Self::Level(level) => level.effort(None, seed),
        };
        engine::think(&Situation::at(tree, node), effort, &AtomicBool::new(false), |_| {}).map(|thought| thought.turn)
    }
}

fn weight_of<'a>(weights: &'a mut Weights, term: &str) -> Result<&'a mut i32> {
    Ok(match term {
        "mobility" => &mut weights.mobility,
        "advance" => &mut weights.advance,
        "king_at_home" => &mut weights.king_at_home,
        "runner" => &mut weights.runner,
        "held" => &mut weights.held,
        "captive" => &mut weights.captive,
        "next_to_free" => &mut weights.next_to_free,
        _ => bail!("there is no term {term}"),
    })
}

/// A pushed pawn's promotion is taken from the pusher's search, which assumes the owner's best.
fn play(variant: Variant, opening: u64, players: [&Player; 2]) -> Score {
    let mut rng = fastrand::Rng::with_seed(opening);
    let mut game = Game::new(Tags::default(), Tree::new(Position::start(variant)));
    let mut node = NodeId::ROOT;
    for played in 0..MOST_TURNS {
        let position = game.tree().position(node);
        let turn = match players[position.mover() as usize] {
            _ if played < OPENING_TURNS => rng.choice(position.turns()),
            player => player.turn(game.tree(), node, rng.u64(..)),
        };
        let Some(turn) = turn else { break };
        node = game.play(node, turn);
        if let Some(score) = game.outcome().map(|outcome| outcome.score).or(game.claims().next().map(|_| Score::Draw)) {
            return score;
        }
    }
    Score::Draw
}

#[derive(Args)]
pub struct Match {
    variant: Variant,
    games: u32,
    /// `baseline:MS`, `engine:MS`, `level:N` or `nodes:N`, which may go on with weights: `nodes:3000,mobility=0`
    first: String,
    /// The opponent, in the same form
    second: String,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let Self { variant, games, first, second } = self;
        let (ours, theirs) = (Player::parse(&first, variant)?, Player::parse(&second, variant)?);
        let (mut wins, mut draws, mut losses) = (0, 0, 0);
        for number in 0..games {
            let (side, players) =
                if number % 2 == 0 { (Color::White, [&ours, &theirs]) } else { (Color::Black, [&theirs, &ours]) };
            match play(variant, (number / 2).into(), players) {
                Score::Win(winner) if winner == side => wins += 1,
                Score::Win(_) => losses += 1,
                Score::Draw => draws += 1,
            }
        }
        let percent = f64::from(100 * wins + 50 * draws) / f64::from(games);
        println!("{variant}: {first} against {second}: +{wins} ={draws} -{losses}, {percent:.1}%");
        Ok(())
    }
}
