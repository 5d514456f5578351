//! How much like a person a level plays.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use anyhow::{Context, Result};
use clap::Args;
use fastrand::Rng;

use super::{game::LabGame, pupil::Pupil};
use crate::{
    engine::{Engine, Level, ScoredLine, SearchRequest},
    record::turn_text,
    rules::{Color, Move, Position, Role, Turn, Variant},
};

const OPENING_MOVES: u32 = 10;
const MOST_MOVES: u32 = 40;

#[derive(Args)]
pub struct HabitsArgs {
    variant: Variant,
    level: String,
    /// So many games are played against a pupil who guards nothing
    #[arg(default_value_t = 100)]
    games: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// How often something was done, of the times that it could have been.
#[derive(Default)]
pub struct Tally {
    pub done: u32,
    pub chances: u32,
}

impl Tally {
    fn count(&mut self, had_chance: bool, did: bool) {
        self.chances += u32::from(had_chance);
        self.done += u32::from(had_chance && did);
    }
}

#[derive(Default)]
pub struct Habits {
    pub free_queens: Tally,
    pub mates_in_one: Tally,
    /// Turns of the opening in which the king moves with no check, capture or castling.
    pub strolls: Tally,
    pub first_turns: HashSet<String>,
}

impl HabitsArgs {
    pub fn run(self) -> Result<()> {
        let level = Level::from_text(&self.level).with_context(|| format!("there is no level {}", self.level))?;
        let habits = Habits::of(level, self.variant, self.games, &mut Rng::with_seed(self.seed));
        let told = |tally: Tally| format!("{} of {}", tally.done, tally.chances);
        println!(
            "{}, level {level}: free queens {}, mates in one {}, strolls {}, {} first turns",
            self.variant,
            told(habits.free_queens),
            told(habits.mates_in_one),
            told(habits.strolls),
            habits.first_turns.len()
        );
        Ok(())
    }
}

impl Habits {
    /// The level plays White.
    pub fn of(level: Level, variant: Variant, games: u32, rng: &mut Rng) -> Self {
        let mut habits = Self::default();
        let mut engine = Engine::default();
        for _ in 0..games {
            let mut game = LabGame::from(Position::start(variant));
            while game.score().is_none() && game.position().move_number() <= MOST_MOVES {
                let position = *game.position();
                let turn = if position.mover() == Color::White {
                    let request = SearchRequest::new(game.state(), level.limits(&position, None, rng.u64(..)));
                    let Some(line) = engine.best(&request, &AtomicBool::new(false)) else { break };
                    habits.note(&position, &line);
                    Some(line.turn)
                } else {
                    Pupil::Grabber.turn(&position, rng)
                };
                let Some(turn) = turn else { break };
                game.play(turn);
            }
        }
        habits
    }

    fn note(&mut self, position: &Position, &ScoredLine { turn, value, .. }: &ScoredLine) {
        let turns = position.turns();
        let mates = |turn: Turn| position.after(turn).is_checkmate();
        let has_mate = turns.iter().copied().any(mates);
        self.mates_in_one.count(has_mate, mates(turn));

        let is_queen = |mv: Move| position.victim(mv).is_some_and(|man| man.role() == Role::Queen);
        let is_free = |turn: &Turn| {
            let after = position.after(*turn);
            !after.is_forfeit()
                && after.board().attackers(turn.mv.to, after.mover(), after.board().occupied()).is_empty()
        };
        let has_free_queen = turns.iter().any(|turn| is_queen(turn.mv) && is_free(turn));
        // Whoever sees a forced win has better things to do.
        self.free_queens.count(has_free_queen && !value.is_win(), is_queen(turn.mv));

        let is_king = position.board().king(position.mover()) == turn.mv.from;
        let has_cause =
            position.in_check() || position.victim(turn.mv).is_some() || position.castling(turn.mv).is_some();
        self.strolls.count(position.move_number() <= OPENING_MOVES, is_king && !has_cause);
        if position.move_number() == 1 {
            self.first_turns.insert(turn_text(position, turn));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(tally: &Tally) -> f64 {
        f64::from(tally.done) / f64::from(tally.chances)
    }

    #[test]
    fn a_beginner_takes_queens_misses_mates_keeps_the_king_at_home_and_varies() {
        for variant in [Variant::Avalanche, Variant::Russian, Variant::Chess] {
            let habits = Habits::of(Level::of_tenths(10), variant, 30, &mut Rng::with_seed(0));
            assert!(share(&habits.free_queens) >= 0.7, "{variant}");
            assert!(share(&habits.mates_in_one) < 0.9, "{variant}");
            assert!(share(&habits.strolls) < 0.01, "{variant}");
            assert!(habits.first_turns.len() >= 4, "{variant}");
        }
    }
}
