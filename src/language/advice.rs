//! The sentences for what the engine has worked out: why a turn was a mistake, and what one is for.

use super::{Sentence, say};
use crate::{
    engine::{Mistake, MistakeReason, TurnPart, TurnPurpose},
    game::Evaluation,
    record::turn_text,
    rules::Role,
};

impl From<&Mistake> for Sentence {
    fn from(mistake: &Mistake) -> Self {
        let (reason, role, moves) = match MistakeReason::of(mistake) {
            MistakeReason::Forfeits => ("forfeits", Role::King, 0),
            MistakeReason::Stalemates => ("stalemates", Role::King, 0),
            MistakeReason::Repeats => ("repeats", Role::King, 0),
            MistakeReason::Mated(moves) => ("mated", Role::King, moves),
            MistakeReason::RunsOutOfPushes => ("out-of-pushes", Role::King, 0),
            MistakeReason::LetsWinGo(moves) => ("win-gone", Role::King, moves),
            MistakeReason::OpensLine { to, is_diagonal: true } => ("opens-diagonal", to, 0),
            MistakeReason::OpensLine { to, is_diagonal: false } => ("opens-rank", to, 0),
            MistakeReason::ArmsPawn(role) => ("arms-pawn", role, 0),
            MistakeReason::KingHunted => ("hunted", Role::King, 0),
            MistakeReason::Loses(role) => ("loses", role, 0),
            MistakeReason::Concedes(role) => ("concedes", role, 0),
            MistakeReason::Misses(role) => ("misses", role, 0),
            MistakeReason::GivesGround => ("ground", Role::King, 0),
        };
        let Mistake { position, better, .. } = mistake;
        let turn = better.first().map(|&turn| turn_text(position, turn)).unwrap_or_default();
        let stones = better.first().map_or(0, |it| it.mv.carry.stones(position.board().height(it.mv.from)));
        match mistake.part() {
            TurnPart::Move => say!("why-move", harm = reason, role = role, moves = moves, turn = turn),
            TurnPart::Push => say!("why-push", harm = reason, role = role, moves = moves, turn = turn),
            TurnPart::Stones => say!("why-stones", harm = reason, role = role, moves = moves, stones = stones),
        }
    }
}

impl From<TurnPurpose> for Sentence {
    fn from(idea: TurnPurpose) -> Self {
        match idea {
            TurnPurpose::Mates(moves) => say!("idea-mates", moves = moves),
            TurnPurpose::ForcesForfeit(moves) => say!("idea-forfeit", moves = moves),
            TurnPurpose::Resists => say!("idea-resists"),
            TurnPurpose::Gains(role) => say!("idea-gains", role = role),
            TurnPurpose::MeetsCheck => say!("idea-meets-check"),
            TurnPurpose::Saves(role) => say!("idea-saves", role = role),
            TurnPurpose::Attacks(role) => say!("idea-attacks", role = role),
            TurnPurpose::Improves => say!("idea-improves"),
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
