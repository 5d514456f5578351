//! The schoolbook worth of the men. It orders moves and weighs exchanges; the networks have learned their own.

use crate::rules::{Board, Color, Role, Square};

const OFFICERS: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Amazon];

/// In hundredths of a pawn.
pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 310,
        Role::Bishop => 320,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::Amazon => 1300,
        Role::King => 0,
    }
}

/// The phase of a board with all its officers.
pub const FULL_PHASE: i32 = 24;

/// How far from an ending the board is, by its officers.
#[inline(always)]
pub fn phase(board: &Board) -> i32 {
    let count = |role| board.role(role).len() as i32;
    let majors = 2 * count(Role::Rook) + 4 * (count(Role::Queen) + count(Role::Amazon));
    (count(Role::Knight) + count(Role::Bishop) + majors).min(FULL_PHASE)
}

/// What changes hands with `square`. Whoever takes a tower captures the enemy's stones in it and frees its own.
#[inline]
pub fn stake(board: &Board, square: Square) -> i32 {
    let mut stake = 0;
    board.for_each_stone(square, |_, stone| stake += worth(stone.role()));
    stake
}

/// The worth of the officers of `side` that are free to move.
pub fn officers(board: &Board, side: Color) -> i32 {
    OFFICERS.into_iter().map(|role| worth(role) * board.men(side, role).len() as i32).sum()
}
