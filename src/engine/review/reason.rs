//! What a mistake did, worked out from the line that punishes it and the line that was better.

use cozy_chess::get_between_rays;

use super::mistake::{Mistake, TurnPart};
use crate::{
    engine::material_change::MaterialChange,
    game::Evaluation,
    rules::{Position, Role, Square, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeReason {
    Forfeits,
    Stalemates,
    Repeats,
    /// In so many of the winner's own turns.
    Mated(u16),
    RunsOutOfPushes,
    LetsWinGo(u16),
    /// The pushed pawn had stood in the enemy's way to this man. It keeps its file, so that is a rank or a diagonal.
    OpensLine {
        to: Role,
        is_diagonal: bool,
    },
    /// The pushed pawn takes this man.
    ArmsPawn(Role),
    /// The enemy gives check after check.
    KingHunted,
    Loses(Role),
    /// The enemy promotes or frees this man.
    Concedes(Role),
    Misses(Role),
    GivesGround,
}

impl MistakeReason {
    pub fn of(mistake: &Mistake) -> Self {
        let reason = outcome(mistake).unwrap_or_else(|| material(mistake));
        let is_blow = matches!(reason, Self::Mated(_) | Self::KingHunted | Self::Loses(_));
        cause_in_push(mistake, reason).filter(|_| is_blow && mistake.part() == TurnPart::Push).unwrap_or(reason)
    }
}

fn outcome(mistake: &Mistake) -> Option<MistakeReason> {
    let Mistake { position, punishment, .. } = mistake;
    let after = position.after(*punishment.first()?);
    let end = punishment.iter().fold(*position, |position, &turn| position.after(turn));
    Some(match (mistake.kept, mistake.left) {
        _ if after.is_forfeit() => MistakeReason::Forfeits,
        _ if !after.has_move() && !after.in_check() => MistakeReason::Stalemates,
        _ if mistake.repeats => MistakeReason::Repeats,
        (_, Evaluation::Mate { by, .. }) if by != position.mover() && end.is_forfeit() => {
            MistakeReason::RunsOutOfPushes
        }
        (_, Evaluation::Mate { by, moves }) if by != position.mover() => MistakeReason::Mated(moves),
        (Evaluation::Mate { by, moves }, _) if by == position.mover() => {
            MistakeReason::LetsWinGo(moves.saturating_add(1))
        }
        _ => return None,
    })
}

/// Only a loss that the better line is spared counts, and only a gain that the game's line goes without.
/// A man who is worth far less than what was thrown away is not the reason.
fn material(Mistake { position, better, punishment, kept, left, .. }: &Mistake) -> MistakeReason {
    let ([better, _], [_, played]) =
        (MaterialChange::bounds(position, better), MaterialChange::bounds(position, punishment));
    let thrown_away = match (kept, left) {
        (Evaluation::Lead(kept), Evaluation::Lead(left)) => (100.0 * (kept - left).abs()) as i32,
        _ => 0,
    };
    let is_reason = better.hundredths() - played.hundredths() >= (thrown_away / 3).max(50);
    match (played.conceded(), better.gained()) {
        _ if !is_reason && is_king_hunted(position, punishment) => MistakeReason::KingHunted,
        _ if !is_reason => MistakeReason::GivesGround,
        (Some(_), Some(role)) if better.hundredths() > -played.hundredths() => MistakeReason::Misses(role),
        (Some(role), _) if played.has_lost(role) => MistakeReason::Loses(role),
        (Some(role), _) => MistakeReason::Concedes(role),
        (None, gained) => gained.map_or(MistakeReason::GivesGround, MistakeReason::Misses),
    }
}

/// Whether the enemy's first two turns are checks.
fn is_king_hunted(position: &Position, punishment: &[Turn]) -> bool {
    let after = |turns: &[Turn]| turns.iter().fold(*position, |position, &turn| position.after(turn));
    [2, 4].into_iter().all(|turns| punishment.get(..turns).is_some_and(|line| after(line).in_check()))
}

/// How the enemy's very next move makes use of the push, if that is what does the `reason`.
fn cause_in_push(Mistake { position, punishment, .. }: &Mistake, reason: MistakeReason) -> Option<MistakeReason> {
    let &[played @ Turn { push: Some(push), .. }, reply, ..] = &punishment[..] else { return None };
    let opened = |from: Square, to: Square, role: Role| {
        let is_diagonal = from.rank() != to.rank() && from.file() != to.file();
        get_between_rays(from, to).has(push.from).then_some(MistakeReason::OpensLine { to: role, is_diagonal })
    };
    let after: Position = position.after(played);
    if let Some(victim) = after.victim(reply.mv).filter(|victim| reason == MistakeReason::Loses(victim.role())) {
        let armed = (reply.mv.from == push.to && !push.promotes()).then_some(MistakeReason::ArmsPawn(victim.role()));
        if let Some(cause) = armed.or(opened(reply.mv.from, reply.mv.to, victim.role())) {
            return Some(cause);
        }
    }
    let board = *after.after(reply).board();
    let king = board.king(position.mover());
    board.checkers(position.mover()).into_iter().find_map(|checker| opened(checker, king, Role::King))
}
