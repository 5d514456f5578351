//! Which moves and pushes to try first.

use std::cmp::Reverse;

use super::{evaluate::worth, value::MAX_PLY};
use crate::rules::{Carry, Color, Midturn, Move, Position, Push, Role, Square};

const REMEMBERED: i32 = 1 << 30;
const WINNING: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
/// History fades so as to stay within this.
const MOST_HISTORY: i32 = 1 << 14;

/// What the search has learnt about which moves and pushes tend to be good.
pub(super) struct Ordering {
    /// For each ply, the last two quiet moves that refuted something.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By mover, whether the move splits, origin and target.
    history: Vec<i32>,
    /// By the pawn's owner and its square.
    push_history: [[i32; 64]; 2],
}

/// The material that `mv` takes or makes.
pub(super) fn gain(position: &Position, mv: Move) -> i32 {
    position.victim(mv).map_or(0, |victim| worth(victim.role()))
        + position.promotion(mv).map_or(0, |officer| worth(officer) - worth(Role::Pawn))
}

/// What `mv` stands to lose if it is taken back.
pub(super) fn risk(position: &Position, mv: Move) -> i32 {
    let board = position.board();
    let is_guarded = !board.attackers(mv.to, !position.mover(), board.occupied() - mv.from.bitboard()).is_empty();
    board.top(mv.from).filter(|_| is_guarded).map_or(0, |leader| worth(leader.role()))
}

fn history_index(mover: Color, mv: Move) -> usize {
    (mover as usize) << 13 | usize::from(mv.carry == Carry::All) << 12 | (mv.from as usize) << 6 | mv.to as usize
}

fn learn(history: &mut i32, bonus: i32) {
    *history += bonus - *history * bonus.abs() / MOST_HISTORY;
}

impl Ordering {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], history: vec![0; 1 << 14], push_history: [[0; 64]; 2] }
    }

    /// Higher goes first.
    pub fn priority(&self, position: &Position, mv: Move, remembered: Option<Move>, ply: usize) -> i32 {
        match gain(position, mv) {
            _ if remembered == Some(mv) => REMEMBERED,
            0 if self.killers[ply].contains(&Some(mv)) => KILLER,
            0 => self.history[history_index(position.mover(), mv)],
            gain => match risk(position, mv) {
                risk if risk <= gain + 50 => WINNING + 8 * gain - risk,
                risk => gain - risk,
            },
        }
    }

    /// Whether a move of this `priority` has nothing to speak for it but its history.
    pub fn is_ordinary(priority: i32) -> bool {
        priority < KILLER
    }

    /// The pushes of `midturn`: the `favourite` pawn's, and then by history and by how far from promoting they are.
    pub fn pushes(&self, midturn: &Midturn, favourite: Option<Square>) -> Vec<Push> {
        let owner = midturn.owner();
        let mut pushes: Vec<_> = midturn.pushes().collect();
        pushes.sort_unstable_by_key(|push| {
            let advance = push.to.rank().relative_to(owner) as i32;
            let merit = self.push_history[owner as usize][push.from as usize] - 16 * advance * advance;
            (favourite != Some(push.from), push.promotes(), Reverse(merit))
        });
        pushes
    }

    /// Notes that `mv` refuted a line which the quiet moves `failed` did not.
    pub fn reward(
        &mut self,
        position: &Position,
        mv: Move,
        failed: impl Iterator<Item = Move>,
        depth: i32,
        ply: usize,
    ) {
        if gain(position, mv) > 0 {
            return;
        }
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        let bonus = (16 * depth * depth).min(MOST_HISTORY / 8);
        learn(&mut self.history[history_index(position.mover(), mv)], bonus);
        failed.for_each(|mv| learn(&mut self.history[history_index(position.mover(), mv)], -bonus));
    }

    /// Notes that `push` did better than the pushes that were tried before it.
    pub fn reward_push(&mut self, owner: Color, push: Push, worse: &[Push], depth: i32) {
        let (history, bonus) = (&mut self.push_history[owner as usize], (8 * depth * depth).min(MOST_HISTORY / 8));
        learn(&mut history[push.from as usize], bonus);
        worse.iter().for_each(|push| learn(&mut history[push.from as usize], -bonus));
    }
}

/// The moves of every ply that is being searched, in one buffer.
#[derive(Default)]
pub(super) struct MoveStack(pub Vec<(i32, Move)>);

impl MoveStack {
    /// Brings the best of the moves from `index` on to `index`. Most searches end after a few, so nothing is sorted.
    pub fn select(&mut self, index: usize) -> Option<(i32, Move)> {
        let rest = self.0.get_mut(index..)?;
        let best = (0..rest.len()).min_by_key(|&other| Reverse(rest[other].0))?;
        rest.swap(0, best);
        Some(rest[0])
    }
}
