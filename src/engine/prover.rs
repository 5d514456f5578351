//! Proving a quick win, with no line left out. The search prunes too much to be sure of finding one.

use std::sync::atomic::AtomicBool;

use super::{
    Limits, ScoredLine, Value,
    limits::{NodeCounter, SearchStopped},
};
use crate::rules::{Midturn, Move, Position, Push, Turn};

const MOST_PLIES: u8 = 8;

/// The longest win, in the winner's own turns, that can be proved while a player waits.
pub const MOST_PROVED_TURNS: u8 = 3;

/// The most single turns that a win in `turns` of the winner's own takes. A forfeit is the loser's turn.
pub fn plies_of_win(position: &Position, turns: u8) -> u8 {
    let with_replies = turns.saturating_mul(2);
    if position.variant().has_pushes() { with_replies } else { with_replies.saturating_sub(1) }
}

pub struct WinProver<'a> {
    counter: NodeCounter<'a>,
    /// For each number of plies left, the move that last did what its side wanted.
    killers: [Option<Move>; MOST_PLIES as usize + 1],
}

impl<'a> WinProver<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { counter: NodeCounter::start(limits, stop), killers: Default::default() }
    }

    pub fn nodes(&self) -> u64 {
        self.counter.nodes
    }

    /// The quickest win that starts with one of `candidates` and is complete within `plies` single turns, against
    /// the longest defence. A mate takes an odd number, and a forced forfeit an even one.
    pub fn quickest_win(
        &mut self,
        position: &Position,
        candidates: &[Turn],
        plies: u8,
    ) -> Result<Option<ScoredLine>, SearchStopped> {
        for plies in 1..=plies.min(MOST_PLIES) {
            for &turn in candidates {
                if self.wins(position, turn, plies)? {
                    return self.line(position, turn, plies).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// Whether `turn` wins within `plies` single turns, itself included, whatever a pushed pawn becomes.
    pub fn wins(&mut self, position: &Position, turn: Turn, plies: u8) -> Result<bool, SearchStopped> {
        let plies = plies.clamp(1, MOST_PLIES);
        self.ending_succeeds(&position.after_move(turn.mv), turn.push, Aim::Win, plies)
    }

    /// Whether the mover, by `turn`, has still not lost after `plies` single turns, itself included.
    pub(super) fn survives(&mut self, position: &Position, turn: Turn, plies: u8) -> Result<bool, SearchStopped> {
        self.ending_succeeds(&position.after_move(turn.mv), turn.push, Aim::Survive, plies.clamp(1, MOST_PLIES))
    }

    /// Whether the mover achieves `aim` over the next `plies`.
    fn succeeds(&mut self, position: &Position, aim: Aim, plies: u8) -> Result<bool, SearchStopped> {
        self.counter.count_node()?;
        if position.is_forfeit() {
            return Ok(true);
        }
        if plies == 0 {
            return Ok(aim == Aim::Survive && (!position.in_check() || position.has_move()));
        }
        let killer = self.killers[usize::from(plies)].filter(|&mv| position.judge(mv).is_ok());
        let is_drawn = position.is_drawable();
        if !is_drawn
            && let Some(mv) = killer
            && self.move_succeeds(position, mv, aim, plies)?
        {
            return Ok(true);
        }
        let mut moves = smallvec::SmallVec::<[Move; 128]>::new();
        position.for_each_move(|mv| moves.push(mv));
        if moves.is_empty() || is_drawn {
            let is_mated = moves.is_empty() && position.in_check();
            return Ok(aim == Aim::Survive && !is_mated);
        }
        for mv in moves {
            if Some(mv) != killer && self.move_succeeds(position, mv, aim, plies)? {
                self.killers[usize::from(plies)] = Some(mv);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn move_succeeds(&mut self, position: &Position, mv: Move, aim: Aim, plies: u8) -> Result<bool, SearchStopped> {
        let midturn = position.after_move(mv);
        for push in midturn.push_options() {
            if self.ending_succeeds(&midturn, push, aim, plies)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn ending_succeeds(
        &mut self,
        midturn: &Midturn,
        push: Option<Push>,
        aim: Aim,
        plies: u8,
    ) -> Result<bool, SearchStopped> {
        for (_, next) in midturn.positions_after(push) {
            if self.succeeds(&next, aim.opposite(), plies - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The line of `turn`, which wins in `plies` and no sooner.
    fn line(&mut self, position: &Position, turn: Turn, plies: u8) -> Result<ScoredLine, SearchStopped> {
        let mut line = ScoredLine { turn, replies: Vec::new(), value: Value::win_at(plies.into()) };
        let mut longest = 0;
        for (push, next) in position.after_move(turn.mv).positions_after(turn.push) {
            let replies = self.longest_defence(&next, plies - 1)?;
            if replies.len() >= longest {
                longest = replies.len() + 1;
                line.turn.push = push;
                line.replies = replies;
            }
        }
        Ok(line)
    }

    /// The rest of a game that the mover loses within `plies`.
    fn longest_defence(&mut self, position: &Position, plies: u8) -> Result<Vec<Turn>, SearchStopped> {
        let mut longest = Vec::new();
        for Turn { mv, push } in position.movers_turns() {
            let mut lines = Vec::new();
            for (push, next) in position.after_move(mv).positions_after(push) {
                let defence = [Turn { mv, push }].into_iter();
                if next.is_forfeit() {
                    lines.push(defence.collect());
                } else if let Some(rest) = self.quickest_win(&next, &next.movers_turns(), plies - 1)? {
                    lines.push(defence.chain(rest.turns()).collect());
                }
            }
            // A pushed pawn's promotion is the winner's choice.
            if let Some(line) = lines.into_iter().min_by_key(Vec::len)
                && line.len() > longest.len()
            {
                longest = line;
            }
            if longest.len() == usize::from(plies) {
                break;
            }
        }
        Ok(longest)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Win,
    /// Not to have lost yet.
    Survive,
}

impl Aim {
    fn opposite(self) -> Self {
        if self == Self::Win { Self::Survive } else { Self::Win }
    }
}
