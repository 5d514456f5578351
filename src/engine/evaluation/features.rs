//! What a network is told about a position.
//!
//! Features come in planes of 64. In the planes of stones, the slot is the square as the stone's own side sees it; a turn
//! changes only a few of those. The planes of [side features](super::side_features) come first, and are worked out afresh.

use crate::rules::{BitBoard, Board, Color, Family, Role, Stone};

pub const PLANE: usize = 64;
pub const SIDE_PLANES: usize = 13;
/// In Russian Chess a pawn on top has a plane for each officer, so these follow the seven roles.
const MORE_PAWNS: usize = 4;
/// A buried pawn counts by whether it becomes more than a rook, which makes six kinds with the four officers.
const BURIED_KINDS: usize = 6;
/// A buried stone is held by its own side or by the enemy, and lies just under the top or deeper.
const BURIED_STATES: usize = 4;
const TOPS: usize = Role::ALL.len();

/// One fact about one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub side: Color,
    pub index: u16,
}

impl Feature {
    #[inline]
    pub(super) fn new(side: Color, plane: usize, slot: usize) -> Self {
        Self { side, index: (plane * PLANE + slot) as u16 }
    }
}

/// How many different features a side has.
pub const fn count(family: Family) -> usize {
    let stones = if family.usual().has_towers() { TOPS + MORE_PAWNS + BURIED_STATES * BURIED_KINDS } else { TOPS };
    (SIDE_PLANES + stones) * PLANE
}

/// Adds the feature of each stone on `squares`.
#[inline(always)]
pub fn of_stones(board: &Board, squares: BitBoard, features: &mut Vec<Feature>) {
    for square in squares & board.occupied() {
        board.for_each_stone(square, |depth, stone| {
            let side = stone.color();
            let plane = if depth == 0 { on_top(stone) } else { buried(stone, depth, board.side(side).has(square)) };
            features.push(Feature::new(side, SIDE_PLANES + plane, square.relative_to(side) as usize));
        });
    }
}

#[inline(always)]
fn on_top(stone: Stone) -> usize {
    match stone.officer() {
        None | Some(Role::Knight) => stone.role() as usize,
        Some(officer) => TOPS + officer as usize - Role::Bishop as usize,
    }
}

/// A buried man is not gone: it counts by who holds it, and by whether one split frees it.
#[inline]
fn buried(stone: Stone, depth: usize, is_held_by_own_side: bool) -> usize {
    let is_great_pawn = matches!(stone.officer(), Some(Role::Queen | Role::Amazon));
    let kind = if is_great_pawn { BURIED_KINDS - 1 } else { stone.role() as usize };
    let state = 2 * usize::from(is_held_by_own_side) + usize::from(depth == 1);
    TOPS + MORE_PAWNS + state * BURIED_KINDS + kind
}
