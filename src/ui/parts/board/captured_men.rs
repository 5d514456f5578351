//! What each side has won of the other's.

use std::cmp::Reverse;

use super::GameBoard;
use crate::rules::{Board, Color, Role};

/// As players count it, in pawns.
fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::Amazon => 12,
        Role::King => 0,
    }
}

/// The enemy's men that `side` has captured or, with towers, holds captive now. The greatest come first.
pub fn won_by(board: &GameBoard, side: Color) -> Vec<Role> {
    let tree = board.tree();
    let mut men: Vec<_> = if board.game.variant().has_towers() {
        captives(board.position().board(), side).collect()
    } else {
        let turns = tree.ancestry(board.at()).filter_map(|node| tree.origin(node));
        let victims = turns.filter_map(|(before, turn)| tree.position(before).victim(turn.mv));
        victims.filter(|stone| stone.color() != side).map(|stone| stone.role()).collect()
    };
    men.sort_by_key(|&role| Reverse(role as u8));
    men
}

fn captives(board: &Board, side: Color) -> impl Iterator<Item = Role> {
    let held = board.buried().filter(move |&(square, stone)| stone.color() != side && board.side(side).has(square));
    held.map(|(_, stone)| stone.role())
}

/// By how many pawns `side` is ahead, counting all its stones but the captives.
pub fn lead(board: &Board, side: Color) -> i32 {
    let free = |side| board.free_stones(side).map(|stone| worth(stone.role())).sum::<i32>();
    free(side) - free(!side)
}
