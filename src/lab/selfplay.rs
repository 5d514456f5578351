//! Games of the engine against itself, as the examples that an evaluation is fitted to.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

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
/// An ending keeps one in so many kinds of officer.
const KINDS_FOR_ONE_KEPT: u8 = 5;
/// An ending loses the pawns of one in so many files.
const FILES_FOR_ONE_CLEARED: u8 = 3;
const RANDOM_TURNS: Range<usize> = 3..10;
/// A depth that takes so many times the nodes of a search is cut short.
const MOST_OVERRUN: u64 = 20;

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
        let games = map_in_parallel(&seeds, |&seed| self.game_and_ending(seed));
        games.into_iter().flatten().collect()
    }

    /// One game, and sometimes an ending that is made from one of its positions.
    fn game_and_ending(self, seed: u64) -> Vec<Vec<Example>> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut engine = Engine::with_network(self.network);
        let opening = LabGame::after_random_turns(self.variant, rng.usize(RANDOM_TURNS), &mut rng);
        let game = self.play(&mut engine, opening);
        let wants_ending = !self.variant.has_towers() && rng.u8(..GAMES_FOR_AN_ENDING) == 0;
        if wants_ending
            && let Some(example) = rng.choice(&game)
            && let Some(start) = ending_of(example.position, &mut rng)
        {
            return vec![game, self.play(&mut engine, start.into())];
        }
        vec![game]
    }

    fn play(self, engine: &mut Engine, mut game: LabGame) -> Vec<Example> {
        let mut quiet = Vec::new();
        let mut turns_of_lead = 0;
        let score = loop {
            if let Some(score) = game.score() {
                break score;
            }
            let request = SearchRequest::new(game.state(), Limits::of_nodes(MOST_OVERRUN * self.nodes));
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
    for role in Role::PROMOTIONS {
        if rng.u8(..KINDS_FOR_ONE_KEPT) > 0 {
            for square in board.role(role) {
                setup.lift(square);
            }
        }
    }
    for file in File::ALL {
        if rng.u8(..FILES_FOR_ONE_CLEARED) == 0 {
            for square in board.role(Role::Pawn) & file.bitboard() {
                setup.lift(square);
            }
        }
    }
    setup.try_into().ok()
}
