//! One capture in a line, with what the exchange on its square comes to.

use crate::{
    engine::{
        evaluation::material::worth,
        exchange::exchange,
        played_line::{LEAST_GAIN, Man, PlayedLine},
    },
    rules::{Position, Square},
};

/// Later than this many single turns, a line is too unsure to build a reason on.
pub const REACH: usize = 6;

#[derive(Clone, Copy)]
pub struct Capture {
    /// Its index in the line.
    pub turn: usize,
    pub victim: Man,
    /// On the square that he leaves.
    pub taker: Man,
    /// What the captures in a row on this square win for the taker's side, those before it included.
    pub net: i32,
    /// Where the victim stood when the line began.
    origin: Option<Man>,
}

impl Capture {
    pub fn at(line: &PlayedLine, turn: usize) -> Option<Self> {
        let (before, mv) = (line.after(turn), line.turns.get(turn)?.mv);
        let victim = Man::on(before.board(), mv.to).filter(|_| before.victim(mv).is_some())?;
        let takes_there = |&index: &usize| {
            line.turns.get(index).is_some_and(|it| it.mv.to == mv.to && line.after(index).victim(it.mv).is_some())
        };
        let first = (0..=turn).rev().take_while(takes_there).last()?;
        let last = (turn..).take_while(takes_there).last()?;
        let lead = |turns| line.cut(turns).balance(before.mover()).hundredths();
        let net = lead(last + 1) - lead(first);
        // Further on in a line or an exchange, the line may fail to take back, so the capture has to win on its own too.
        let net = if turn > 1 || turn > first { net.min(exchange(before, mv)) } else { net };
        let origin = top_man(line, turn, mv.to, 0);
        Some(Self { turn, victim, taker: line.departure(turn)?, net, origin })
    }

    /// Those of the side that plays the turn at `first`, within reach.
    pub fn from(line: &PlayedLine, first: usize) -> impl Iterator<Item = Self> {
        (first..REACH).step_by(2).filter_map(|turn| Self::at(line, turn))
    }

    pub fn is_gain(self) -> bool {
        self.net >= LEAST_GAIN
    }

    /// Whether it is the next move after the turn at `first`, or its side gives check until then.
    pub fn is_forced(self, line: &PlayedLine, first: usize) -> bool {
        (first + 2..self.turn).step_by(2).all(|turn| line.after(turn + 1).in_check())
    }

    /// Whether the same man goes in `other` too, within reach or a move later, and for not much more in return.
    pub fn is_in(self, other: &PlayedLine) -> bool {
        let loss = self.net.min(worth(self.victim.role));
        let is_alike = |it: Self| it.origin == self.origin && (!self.is_gain() || 2 * it.net >= loss);
        (0..REACH.max(self.turn + 4)).filter_map(|turn| Self::at(other, turn)).any(is_alike)
    }
}

/// Whether `man`, whose side is to move, has a move that loses nothing. A line may leave him be, but nobody has to.
pub fn can_flee(position: &Position, man: Man) -> bool {
    let mut can = false;
    position.for_each_move(|mv| can |= mv.from == man.square && exchange(position, mv) > -LEAST_GAIN);
    can
}

/// Whether `man`, who is on top of his square after `turns`, was already there after `since` turns.
pub fn has_stood(line: &PlayedLine, man: Man, since: usize, turns: usize) -> bool {
    top_man(line, turns, man.square, since) == Some(man)
}

/// The man who is on top of `square` after `from` turns, as he stood after `to` turns.
pub fn top_man(line: &PlayedLine, from: usize, square: Square, to: usize) -> Option<Man> {
    let level = line.after(from).board().height(square).checked_sub(1)?;
    line.trace(from, (square, level), to).map(|(man, _)| man)
}
