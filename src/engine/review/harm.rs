//! What a mistake did, worked out from the line that punishes it and the line that was better.

use cozy_chess::get_between_rays;

use super::mistake::{Mistake, Part};
use crate::{
    engine::swing::Swing,
    game::Evaluation,
    rules::{Position, Role, Square, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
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

impl Harm {
    pub fn of(mistake: &Mistake) -> Self {
        let harm = outcome(mistake).unwrap_or_else(|| material(mistake));
        let is_blow = matches!(harm, Self::Mated(_) | Self::KingHunted | Self::Loses(_));
        cause_in_push(mistake, harm).filter(|_| is_blow && mistake.part() == Part::Push).unwrap_or(harm)
    }
}

fn outcome(mistake: &Mistake) -> Option<Harm> {
    let Mistake { position, punishment, .. } = mistake;
    let after = position.after(*punishment.first()?);
    let end = punishment.iter().fold(*position, |position, &turn| position.after(turn));
    Some(match (mistake.kept, mistake.left) {
        _ if after.is_forfeit() => Harm::Forfeits,
        _ if !after.has_move() && !after.in_check() => Harm::Stalemates,
        _ if mistake.repeats => Harm::Repeats,
        (_, Evaluation::Mate { by, .. }) if by != position.mover() && end.is_forfeit() => Harm::RunsOutOfPushes,
        (_, Evaluation::Mate { by, moves }) if by != position.mover() => Harm::Mated(moves),
        (Evaluation::Mate { by, moves }, _) if by == position.mover() => Harm::LetsWinGo(moves.saturating_add(1)),
        _ => return None,
    })
}

/// Only a loss that the better line is spared counts, and only a gain that the game's line goes without.
/// A man who is worth far less than what was thrown away is not the reason.
fn material(Mistake { position, better, punishment, kept, left, .. }: &Mistake) -> Harm {
    let ([better, _], [_, played]) = (Swing::bounds(position, better), Swing::bounds(position, punishment));
    let thrown_away = match (kept, left) {
        (Evaluation::Lead(kept), Evaluation::Lead(left)) => (100.0 * (kept - left).abs()) as i32,
        _ => 0,
    };
    let is_reason = better.hundredths() - played.hundredths() >= (thrown_away / 3).max(50);
    match (played.conceded(), better.gained()) {
        _ if !is_reason && is_king_hunted(position, punishment) => Harm::KingHunted,
        _ if !is_reason => Harm::GivesGround,
        (Some(_), Some(role)) if better.hundredths() > -played.hundredths() => Harm::Misses(role),
        (Some(role), _) if played.has_lost(role) => Harm::Loses(role),
        (Some(role), _) => Harm::Concedes(role),
        (None, gained) => gained.map_or(Harm::GivesGround, Harm::Misses),
    }
}

/// Whether the enemy's first two turns are checks.
fn is_king_hunted(position: &Position, punishment: &[Turn]) -> bool {
    let after = |turns: &[Turn]| turns.iter().fold(*position, |position, &turn| position.after(turn));
    [2, 4].into_iter().all(|turns| punishment.get(..turns).is_some_and(|line| after(line).in_check()))
}

/// How the enemy's very next move makes use of the push, if that is what does the `harm`.
fn cause_in_push(Mistake { position, punishment, .. }: &Mistake, harm: Harm) -> Option<Harm> {
    let &[played @ Turn { push: Some(push), .. }, reply, ..] = &punishment[..] else { return None };
    let opened = |from: Square, to: Square, role: Role| {
        let is_diagonal = from.rank() != to.rank() && from.file() != to.file();
        get_between_rays(from, to).has(push.from).then_some(Harm::OpensLine { to: role, is_diagonal })
    };
    let after: Position = position.after(played);
    if let Some(victim) = after.victim(reply.mv).filter(|victim| harm == Harm::Loses(victim.role())) {
        let armed = (reply.mv.from == push.to && !push.promotes()).then_some(Harm::ArmsPawn(victim.role()));
        if let Some(cause) = armed.or(opened(reply.mv.from, reply.mv.to, victim.role())) {
            return Some(cause);
        }
    }
    let board = *after.after(reply).board();
    let king = board.king(position.mover());
    board.checkers(position.mover()).into_iter().find_map(|checker| opened(checker, king, Role::King))
}
