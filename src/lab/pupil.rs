//! Scripted players who stand in for beginners.

use fastrand::Rng;

use crate::{
    engine::evaluation::material::{stake, worth},
    rules::{Carry, Move, Position, Risk, Role, Turn},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pupil {
    /// He takes what he can, and guards nothing.
    Grabber,
    /// She also sees, two times in three, whether the man that she moves can be taken at once, and does not
    /// climb her own men or split a tower for nothing.
    Child,
}

impl Pupil {
    /// Both give mate in one, and make no push that forfeits while there is another.
    pub fn turn(self, position: &Position, rng: &mut Rng) -> Option<Turn> {
        let is_careful = self == Self::Child && rng.u8(..3) > 0;
        let mut turns = position.turns();
        turns.retain(|turn| turn.push.and_then(|push| push.promotion).is_none_or(|role| role == Role::Queen));
        rng.shuffle(&mut turns);
        turns.into_iter().max_by_key(|&turn| {
            let after = position.after(turn);
            let is_safe = turn.push.is_none_or(|push| position.after_move(turn.mv).risk(push) == Risk::Safe);
            let risk = if is_careful { loss(&after, turn.mv) } else { 0 };
            let is_plain = turn.mv.carry == Carry::All && !position.board().side(position.mover()).has(turn.mv.to);
            (is_safe, after.is_checkmate(), gain(position, turn.mv) - risk, is_plain && self == Self::Child)
        })
    }
}

fn gain(position: &Position, mv: Move) -> i32 {
    let taken = if position.victim(mv).is_some() { stake(position.board(), mv.to) } else { 0 };
    taken + position.promotion(mv).map_or(0, worth)
}

fn loss(after: &Position, mv: Move) -> i32 {
    let board = after.board();
    if board.attackers(mv.to, after.mover(), board.occupied()).is_empty() { 0 } else { stake(board, mv.to) }
}
