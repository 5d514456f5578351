//! What a turn is for, worked out from the line that it starts.

use super::{ScoredLine, evaluation::material::worth, material_change::MaterialChange};
use crate::rules::{Board, Position, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPurpose {
    /// In so many of the winner's own turns.
    Mates(u8),
    /// The enemy runs out of safe pushes.
    ForcesForfeit(u8),
    /// The game is lost, and this takes longest.
    Resists,
    Gains(Role),
    MeetsCheck,
    Saves(Role),
    Attacks(Role),
    Improves,
}

impl TurnPurpose {
    pub fn of(position: &Position, line: &ScoredLine) -> Self {
        let (turns, mv) = (line.shown(), line.turn.mv);
        if let Some(moves) = line.value.turns_to_win() {
            let is_forfeit = line.value.turns_to_end().is_some_and(|plies| plies % 2 == 0);
            return if is_forfeit { Self::ForcesForfeit(moves) } else { Self::Mates(moves) };
        }
        if line.value.is_loss() {
            return Self::Resists;
        }
        let [least, _] = MaterialChange::bounds(position, &turns);
        if let Some(role) = least.gained() {
            return Self::Gains(role);
        }
        if position.in_check() {
            return Self::MeetsCheck;
        }
        let (before, after) = (position.board(), *position.after(line.turn).board());
        if let Some(role) = endangered(before, mv.from).filter(|_| endangered(&after, mv.to).is_none()) {
            return Self::Saves(role);
        }
        let enemies = after.side(!position.mover()).into_iter().filter(|&it| endangered(before, it).is_none());
        let prey = enemies.filter_map(|square| endangered(&after, square)).max_by_key(|&role| worth(role));
        prey.map_or(Self::Improves, Self::Attacks)
    }

    /// Whether it wins the game or a man, as a real threat does.
    pub fn is_forcing(self) -> bool {
        matches!(self, Self::Mates(_) | Self::ForcesForfeit(_) | Self::Gains(_))
    }
}

/// The man on `square`, if he is attacked with no defender, or by a lesser man.
fn endangered(board: &Board, square: Square) -> Option<Role> {
    let man = board.top(square).filter(|man| man.role() != Role::King)?;
    let attackers = |side| board.attackers(square, side, board.occupied());
    let is_lesser = |role: Role| role != Role::King && worth(role) + worth(Role::Pawn) < worth(man.role());
    let mut enemies = attackers(!man.color()).into_iter().filter_map(|enemy| board.top(enemy));
    enemies.any(|enemy| attackers(man.color()).is_empty() || is_lesser(enemy.role())).then_some(man.role())
}
