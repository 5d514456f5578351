//! Games of the engine against itself, as the examples that an evaluation is fitted to.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{examples::Example, game::LabGame};
use crate::{
    engine::{Engine, Limits, SearchRequest, SearchResult, Value, evaluation::network::Network, map_in_parallel},
    rules::{File, Position, Role, Score, Setup, Variant},
};

/// A game is given to the side that leads by this much for `LEAD_TURNS` single turns on end.
const WINNING_LEAD: i32 = 1400;
const LEAD_TURNS: usize = 6;
/// One game in so many is followed by an ending, since few games last that long by themselves.
const GAMES_FOR_AN_ENDING: u8 = 3;

#[derive(Clone, Copy)]
pub struct Selfplay {
    pub variant: Variant,
    pub network: &'static Network,
    /// A search ends with the depth at which it has passed this many nodes.
    pub nodes: u64,
}

impl Selfplay {
    /// The quiet positions of each game. They do not depend on the number of cores.
    pub fn games(self, count: usize, rng: &mut fastrand::Rng) -> Vec<Vec<Example>> {
        let seeds: Vec<_> = (0..count).map(|_| rng.u64(..)).collect();
        let games = map_in_parallel(&seeds, |&seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut engine = Engine::with_network(self.network);
            let game = self.play(&mut engine, LabGame::after_random_turns(self.variant, rng.usize(3..10), &mut rng));
            let wants_ending = !self.variant.has_towers() && rng.u8(..GAMES_FOR_AN_ENDING) == 0;
            let ending = rng.choice(&game).filter(|_| wants_ending).and_then(|it| ending_of(it.position, &mut rng));
            [Some(game), ending.map(|start| self.play(&mut engine, start.into()))]
        });
        games.into_iter().flatten().flatten().collect()
    }

    fn play(self, engine: &mut Engine, mut game: LabGame) -> Vec<Example> {
        let mut quiet = Vec::new();
        let mut turns_of_lead = 0;
        let score = loop {
            if let Some(score) = game.score() {
                break score;
            }
            let request = SearchRequest::new(game.state(), Limits::of_nodes(20 * self.nodes));
            let stop = AtomicBool::new(false);
            let is_enough = |result: &SearchResult| stop.store(result.nodes >= self.nodes, Relaxed);
            let Some(SearchResult { best, .. }) = engine.search(&request, &stop, is_enough) else { break Score::Draw };
            let position = *game.position();
            let mv = best.turn.mv;
            turns_of_lead = if best.value.hundredths().abs() >= WINNING_LEAD { turns_of_lead + 1 } else { 0 };
            if best.value.is_win() || best.value.is_loss() || turns_of_lead == LEAD_TURNS {
                break Score::Win(if best.value > Value::DRAW { position.mover() } else { !position.mover() });
            }
            if !position.in_check() && position.victim(mv).is_none() && position.promotion(mv).is_none() {
                quiet.push((position, best.value));
            }
            game.play(best.turn);
        };
        let half_points = |position: Position| match score {
            Score::Win(side) => 2 * u8::from(side == position.mover()),
            Score::Draw => 1,
        };
        quiet
            .into_iter()
            .map(|(position, value)| Example { position, value, half_points: half_points(position) })
            .collect()
    }
}

/// `position` without most kinds of officer, and without some pawns.
fn ending_of(position: Position, rng: &mut fastrand::Rng) -> Option<Position> {
    let mut setup = Setup::from(position);
    let board = position.board();
    for role in Role::PROMOTIONS.into_iter().filter(|_| rng.u8(..5) > 0) {
        board.role(role).into_iter().for_each(|square| setup.lift(square));
    }
    for file in File::ALL.into_iter().filter(|_| rng.u8(..3) == 0) {
        (board.role(Role::Pawn) & file.bitboard()).into_iter().for_each(|square| setup.lift(square));
    }
    setup.try_into().ok()
}
