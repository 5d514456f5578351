//! The sentences for what the engine has worked out: why a turn was a mistake, and what one is for.

use super::{Sentence, say};
use crate::{
    engine::{Harm, Idea, Mistake, Part},
    game::Evaluation,
    record::turn_text,
    rules::Role,
};

impl From<&Mistake> for Sentence {
    fn from(mistake: &Mistake) -> Self {
        let (harm, role, moves) = match Harm::of(mistake) {
            Harm::Forfeits => ("forfeits", Role::King, 0),
            Harm::Stalemates => ("stalemates", Role::King, 0),
            Harm::Repeats => ("repeats", Role::King, 0),
            Harm::Mated(moves) => ("mated", Role::King, moves),
            Harm::RunsOutOfPushes => ("out-of-pushes", Role::King, 0),
            Harm::LetsWinGo(moves) => ("win-gone", Role::King, moves),
            Harm::OpensLine { to, is_diagonal: true } => ("opens-diagonal", to, 0),
            Harm::OpensLine { to, is_diagonal: false } => ("opens-rank", to, 0),
            Harm::ArmsPawn(role) => ("arms-pawn", role, 0),
            Harm::KingHunted => ("hunted", Role::King, 0),
            Harm::Loses(role) => ("loses", role, 0),
            Harm::Concedes(role) => ("concedes", role, 0),
            Harm::Misses(role) => ("misses", role, 0),
            Harm::GivesGround => ("ground", Role::King, 0),
        };
        let Mistake { position, better, .. } = mistake;
        let turn = better.first().map(|&turn| turn_text(position, turn)).unwrap_or_default();
        let stones = better.first().map_or(0, |it| it.mv.carry.stones(position.board().height(it.mv.from)));
        match mistake.part() {
            Part::Move => say!("why-move", harm = harm, role = role, moves = moves, turn = turn),
            Part::Push => say!("why-push", harm = harm, role = role, moves = moves, turn = turn),
            Part::Stones => say!("why-stones", harm = harm, role = role, moves = moves, stones = stones),
        }
    }
}

impl From<Idea> for Sentence {
    fn from(idea: Idea) -> Self {
        match idea {
            Idea::Mates(moves) => say!("idea-mates", moves = moves),
            Idea::ForcesForfeit(moves) => say!("idea-forfeit", moves = moves),
            Idea::Resists => say!("idea-resists"),
            Idea::Gains(role) => say!("idea-gains", role = role),
            Idea::MeetsCheck => say!("idea-meets-check"),
            Idea::Saves(role) => say!("idea-saves", role = role),
            Idea::Attacks(role) => say!("idea-attacks", role = role),
            Idea::Improves => say!("idea-improves"),
        }
    }
}

impl From<Evaluation> for Sentence {
    fn from(evaluation: Evaluation) -> Self {
        match evaluation {
            Evaluation::Lead(pawns) => Self::quote(format!("{pawns:+.2}")),
            Evaluation::Mate { by, moves } => say!("evaluation-mate", side = by, moves = moves),
        }
    }
}
