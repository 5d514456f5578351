//! What the board points out. Each mark has a sign as well as a colour.

use super::look::Tint;
use crate::{
    rules::{Color, Move, Push, Risk, Square, Turn},
    ui::state::{Entry, Hint, Table},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub tint: Tint,
    pub sign: Option<char>,
}

pub(super) struct Marks([Mark; 64]);

impl Marks {
    pub fn of(table: &Table) -> Self {
        let mut marks = Self([Mark::default(); 64]);
        let position = table.position();
        match table.entry() {
            Entry::Pushing { mv, .. } | Entry::Choosing { mv, .. } => {
                marks.trace(mv);
                let midturn = position.after_move(mv);
                for push in midturn.pushes() {
                    let is_safe = midturn.risk(push) == Risk::Safe;
                    let (tint, sign) = if is_safe { (Tint::Target, arrow(table, push)) } else { (Tint::Danger, '!') };
                    marks.set(push.to, tint, sign);
                }
            }
            Entry::Idle | Entry::Carrying { .. } => marks.settled(table),
        }
        if let Entry::Carrying { from, .. } = table.entry() {
            marks.set(from, Tint::Origin, '=');
            for to in table.targets() {
                match position.board().top(to) {
                    _ if position.victim(Move::new(from, to)).is_some() => marks.set(to, Tint::Enemy, '×'),
                    Some(_) => marks.set(to, Tint::Own, '+'),
                    None => marks.set(to, Tint::Target, '•'),
                }
            }
        }
        if let Some(Hint::Given(Turn { mv, push })) = table.hint() {
            let move_squares = [mv.from, mv.to].into_iter().filter(|_| table.midturn().is_none());
            let is_on_track = table.midturn().is_none_or(|midturn| midturn == position.after_move(mv));
            let push_squares = push.filter(|_| is_on_track).into_iter().flat_map(|push| [push.from, push.to]);
            move_squares.chain(push_squares).for_each(|square| marks.set(square, Tint::Hint, '*'));
        }
        marks
    }

    pub fn at(&self, square: Square) -> Mark {
        self.0[square as usize]
    }

    fn set(&mut self, square: Square, tint: Tint, sign: char) {
        self.0[square as usize] = Mark { tint, sign: Some(sign) };
    }

    fn trace(&mut self, mv: Move) {
        self.set(mv.from, Tint::LastTurn, '·');
        self.set(mv.to, Tint::LastTurn, '›');
    }

    /// Both parts of the last turn, and any king in check.
    fn settled(&mut self, table: &Table) {
        if let Some((_, turn)) = table.game().tree().origin(table.at()) {
            self.trace(turn.mv);
            if let Some(push) = turn.push {
                self.trace(Move::new(push.from, push.to));
                self.set(push.from, Tint::LastTurn, arrow(table, push));
            }
        }
        let board = table.position().board();
        for side in Color::ALL.into_iter().filter(|&side| !board.checkers(side).is_empty()) {
            self.set(board.king(side), Tint::Danger, '!');
        }
    }
}

/// The way that `push` goes on the screen.
fn arrow(table: &Table, push: Push) -> char {
    if (push.to > push.from) == (table.near_side() == Color::White) { '↑' } else { '↓' }
}
