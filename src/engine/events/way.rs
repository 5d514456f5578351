//! What makes a capture possible. It is told only with the capture, and is never a reason by itself.

use cozy_chess::get_pawn_attacks;

use super::event::Way;
use crate::{
    engine::{evaluation::material::worth, played_line::PlayedLine},
    rules::{Role, Square},
};

/// For the capture that the turn at `capture` makes.
pub(super) fn way(line: &PlayedLine, capture: usize) -> Option<Way> {
    let square = line.turns()[capture].mv.to;
    if pushes_guard_away(line, capture, square) {
        return Some(Way::GuardPushed(capture));
    }
    let earlier = capture.checked_sub(2)?;
    let has_stood =
        (earlier..capture).all(|turn| line.after(turn).board().top(square) == line.after(capture).board().top(square));
    if !has_stood {
        None
    } else if is_fork(line, earlier, capture) {
        Some(Way::Fork(earlier))
    } else {
        pushes_guard_away(line, earlier, square).then_some(Way::GuardPushed(earlier))
    }
}

fn pushes_guard_away(line: &PlayedLine, turn: usize, square: Square) -> bool {
    let owner = !line.after(turn).mover();
    line.turns()[turn].push.is_some_and(|push| get_pawn_attacks(push.from, owner).has(square))
}

/// Whether the man who takes came to attack his victim and another: the king, or an officer who is greater or unguarded.
fn is_fork(line: &PlayedLine, fork: usize, capture: usize) -> bool {
    let taking = line.turns()[capture].mv;
    let position = line.after(fork + 1);
    let board = position.board();
    let Some(forker) = board.top(taking.from) else { return false };
    let enemy = position.mover();
    let attacked = forker.attacks(taking.from, board.occupied()) & board.side(enemy);
    let is_threatened = |square: Square| {
        let role = board.top(square).map_or(Role::Pawn, |man| man.role());
        let is_unguarded = board.attackers(square, enemy, board.occupied()).is_empty();
        let is_greater = worth(role) > worth(forker.role()) + worth(Role::Pawn);
        match role {
            Role::King => true,
            Role::Pawn => false,
            _ => is_unguarded || is_greater,
        }
    };
    line.turns()[fork].mv.to == taking.from
        && attacked.has(taking.to)
        && (attacked - taking.to.bitboard()).into_iter().any(is_threatened)
}
