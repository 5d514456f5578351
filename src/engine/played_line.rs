//! A line of play with all its positions, and what it does to the material.

use std::ops::Sub;

use super::{
    evaluation::material::worth,
    exchange::{exchange, gain},
};
use crate::rules::{BitBoard, Board, Carry, Color, Move, Position, Role, Square, Turn};

/// Less than this is no pawn, but the difference between a bishop and a knight.
pub const LEAST_GAIN: i32 = 80;

/// A man, and a square that he stands on or goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub role: Role,
    pub square: Square,
}

impl Man {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        Some(Self { role: board.top(square)?.role(), square })
    }

    /// The greatest of those on `squares`.
    pub fn greatest(board: &Board, squares: BitBoard) -> Option<Self> {
        squares.into_iter().filter_map(|square| Self::on(board, square)).max_by_key(|man| worth(man.role))
    }

    pub fn pawn(square: Square) -> Self {
        Self { role: Role::Pawn, square }
    }
}

#[derive(Clone)]
pub struct PlayedLine {
    pub turns: Vec<Turn>,
    /// Before each turn, and after the last.
    positions: Vec<Position>,
}

/// For each role, by how many free men a side has come out ahead. A captive counts as lost.
#[derive(Clone, Copy)]
pub struct Balance([i32; Role::ALL.len()]);

/// A turn by which a side gets ahead by one man for good.
#[derive(Clone, Copy)]
pub struct Gain {
    /// Its index in the line.
    pub turn: usize,
    pub kind: GainKind,
    /// Where the stone is before that turn, and how many lie under it.
    place: (Square, u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GainKind {
    Capture,
    Promotion,
    /// A captive is freed, by a climb on his tower.
    Rescue,
    /// The same, by a split of that tower.
    Uncovering,
}

impl PlayedLine {
    pub fn new(start: &Position, turns: &[Turn]) -> Self {
        let mut positions = vec![*start];
        for (index, &turn) in turns.iter().enumerate() {
            positions.push(positions[index].after(turn));
        }
        Self { turns: turns.to_vec(), positions }
    }

    /// The position after so many turns, or else the last.
    pub fn after(&self, turns: usize) -> &Position {
        &self.positions[turns.min(self.turns.len())]
    }

    pub fn end(&self) -> &Position {
        self.after(usize::MAX)
    }

    /// The man who makes the turn at `index`, on the square that he leaves.
    pub fn departure(&self, index: usize) -> Option<Man> {
        Man::on(self.after(index).board(), self.turns.get(index)?.mv.from)
    }

    /// The same, on the square that he goes to.
    pub fn arrival(&self, index: usize) -> Option<Man> {
        Some(Man { square: self.turns.get(index)?.mv.to, ..self.departure(index)? })
    }

    /// Whether the next turn takes the man who makes the turn at `index`.
    pub fn is_taken_after(&self, index: usize) -> bool {
        matches!(self.turns.get(index..), Some([turn, next, ..]) if next.mv.to == turn.mv.to)
    }

    pub fn cut(&self, turns: usize) -> Self {
        Self::new(self.after(0), &self.turns[..turns.min(self.turns.len())])
    }

    /// The line up to its first quiet position after so many `turns`, or whole if it is shorter and ends quiet.
    pub fn quiet_after(&self, turns: usize) -> Option<Self> {
        let length = self.turns.len();
        (turns.min(length)..=length).find(|&turns| is_quiet(self.after(turns))).map(|turns| self.cut(turns))
    }

    /// The line up to its last quiet position, if its mover is ahead there, and stays so to the end.
    pub fn settled_ahead(&self) -> Option<Self> {
        let (side, end) = (self.after(0).mover(), self.end());
        let quiet = self.cut((1..=self.turns.len()).rfind(|&turns| is_quiet(self.after(turns)))?);
        let mut best = 0;
        // A line that stops at a check has not shown that the checker is safe.
        end.for_each_move(|mv| best = best.max(if end.in_check() { gain(end, mv) } else { exchange(end, mv) }));
        let at_end = self.balance(side).hundredths() + if end.mover() == side { best } else { -best };
        (at_end >= LEAST_GAIN.max(quiet.balance(side).hundredths() - worth(Role::Pawn))).then_some(quiet)
    }

    /// What `side` can still win at the end of a settled line: a pawn, or nothing.
    pub fn pending(&self, side: Color) -> i32 {
        if self.end().mover() == side && !prey(self.end()).is_empty() { worth(Role::Pawn) } else { 0 }
    }

    pub fn balance(&self, side: Color) -> Balance {
        let growth = |side, role| self.count(usize::MAX, side, role) - self.count(0, side, role);
        Balance(Role::ALL.map(|role| growth(side, role) - growth(!side, role)))
    }

    fn count(&self, turns: usize, side: Color, role: Role) -> i32 {
        self.after(turns).board().free_stones(side).filter(|stone| stone.role() == role).count() as i32
    }

    /// The turns by which `winner` gets ahead in men of `role`, and stays so.
    pub fn gains(&self, winner: Color, role: Role) -> impl Iterator<Item = Gain> {
        let is_lasting = move |turn: usize, side: Color, sign: i32| {
            let floor = (sign * self.count(turn, side, role)).max(sign * self.count(0, side, role));
            (turn + 1..=self.turns.len()).all(|later| sign * self.count(later, side, role) > floor)
        };
        (0..self.turns.len()).filter_map(move |turn| {
            let taken = is_lasting(turn, !winner, -1).then(|| self.capture(turn, !winner, role)).flatten();
            let added = || is_lasting(turn, winner, 1).then(|| self.addition(turn, winner, role)).flatten();
            taken.or_else(added).map(|(kind, place)| Gain { turn, kind, place })
        })
    }

    fn capture(&self, turn: usize, loser: Color, role: Role) -> Option<(GainKind, (Square, u8))> {
        let place = self.find(turn, self.turns[turn].mv.to, loser, role)?;
        (self.after(turn).mover() != loser).then_some((GainKind::Capture, place))
    }

    fn addition(&self, turn: usize, winner: Color, role: Role) -> Option<(GainKind, (Square, u8))> {
        let (before, Turn { mv, push }) = (self.after(turn), self.turns[turn]);
        let find = |kind, square, role| Some((kind, self.find(turn, square, winner, role)?));
        match (before.mover() == winner, push) {
            (true, _) if before.promotion(mv) == Some(role) => find(GainKind::Promotion, mv.from, Role::Pawn),
            _ if self.promotes_by_uncovering(turn, winner, role) => find(GainKind::Promotion, mv.from, Role::Pawn),
            (true, _) => find(GainKind::Rescue, mv.to, role),
            (false, Some(push)) => find(GainKind::Promotion, push.from, Role::Pawn),
            (false, None) => find(GainKind::Uncovering, mv.from, role),
        }
    }

    /// The first turn in which a pawn of `side` moves or is pushed to the last rank, and that pawn before it.
    pub fn promoting_pawn(&self, side: Color) -> Option<(usize, Man)> {
        self.turns.iter().zip(&self.positions).enumerate().find_map(|(index, (turn, before))| {
            let from = match before.mover() == side {
                true => before.promotion(turn.mv).map(|_| turn.mv.from),
                false => turn.push.filter(|push| push.promotes()).map(|push| push.from),
            };
            Some((index, Man::pawn(from?)))
        })
    }

    /// Whether a pawn of `side` promotes, in any way, by the turn at `last`.
    pub fn promotes_by(&self, side: Color, last: usize) -> bool {
        let is_uncovering = |turn| Role::ALL.into_iter().any(|role| self.promotes_by_uncovering(turn, side, role));
        self.promoting_pawn(side).is_some_and(|(turn, _)| turn <= last)
            || (0..self.turns.len()).take(last + 1).any(is_uncovering)
    }

    fn promotes_by_uncovering(&self, turn: usize, side: Color, role: Role) -> bool {
        let uncovered = self.after(turn + 1).board().top(self.turns[turn].mv.from);
        uncovered.is_some_and(|stone| stone.is_promoted() && stone.color() == side && stone.role() == role)
    }

    /// The officer whom the man of `gain` had himself just taken, on the square where he falls.
    pub fn own_victim(&self, gain: Gain) -> Option<Man> {
        let (before, square) = (gain.turn.checked_sub(1)?, gain.place.0);
        let victim = self.after(before).victim(self.turns[before].mv).filter(|_| self.turns[before].mv.to == square)?;
        Some(Man { role: victim.role(), square }).filter(|man| man.role != Role::Pawn)
    }

    /// The highest such stone on `square` before `turn`.
    fn find(&self, turn: usize, square: Square, side: Color, role: Role) -> Option<(Square, u8)> {
        let board = self.after(turn).board();
        let depth = board.tower(square).position(|stone| stone.color() == side && stone.role() == role)?;
        Some((square, board.height(square) - 1 - depth as u8))
    }

    /// The man of `gain` as he stood after the first `turns` of the line, and whether he was buried there.
    pub fn man_of(&self, gain: Gain, turns: usize) -> Option<(Man, bool)> {
        self.trace(gain.turn, gain.place, turns.min(gain.turn))
    }

    /// Follows the stone that is at `place` after `from` turns back to where it was after `to` turns.
    pub fn trace(&self, from: usize, place: (Square, u8), to: usize) -> Option<(Man, bool)> {
        let stone_at = |turns, (square, level): (Square, u8)| {
            let board = self.after(turns).board();
            let depth = board.height(square).checked_sub(level + 1)?;
            Some((board.tower(square).nth(depth.into())?, depth > 0))
        };
        let (mut square, mut level) = place;
        for (Turn { mv, push }, before) in self.turns.iter().zip(&self.positions).take(from).skip(to).rev() {
            let base = if before.variant().has_towers() { before.board().height(mv.to) } else { 0 };
            let height = before.board().height(mv.from);
            match push {
                Some(push) if push.to == square => square = push.from,
                _ if mv.to == square && level >= base => {
                    (square, level) = (mv.from, level - base + height - mv.carry.stones(height));
                }
                _ => {}
            }
        }
        // A man who has promoted or castled meanwhile is not followed.
        let (stone, is_buried) = stone_at(to, (square, level))?;
        (stone == stone_at(from, place)?.0).then_some((Man { role: stone.role(), square }, is_buried))
    }

    /// The greatest man that the turn at `index` threatens to win with the man who moves.
    pub fn newly_attacked(&self, index: usize) -> Option<Man> {
        let (after, to) = (self.after(index + 1), self.turns.get(index)?.mv.to);
        let (board, again) = (after.board(), after.without_turn()?);
        let attacked = board.top(to)?.attacks(to, board.occupied()) & (prey(&again) - prey(self.after(index)));
        Man::greatest(board, attacked)
    }

    /// Whether the turn at `index` pushes a pawn that its own move has unblocked, so that the push could have been avoided.
    pub fn unblocks_push(&self, index: usize) -> bool {
        self.turns.get(index).is_some_and(|turn| turn.push.is_some_and(|push| push.to == turn.mv.from))
    }

    /// How many of the first `most` turns of `side` give check.
    pub fn checks(&self, side: Color, most: usize) -> usize {
        self.positions[1..].iter().filter(|it| it.mover() != side).take(most).filter(|it| it.in_check()).count()
    }
}

/// Whether no more than a pawn can change hands: no check, nothing more to win at once, and no two officers in danger.
/// In Avalanche some pawn is nearly always loose, so a stricter test would seldom be met.
pub fn is_quiet(position: &Position) -> bool {
    let officers = |position: &Position| winnable(position, 2 * LEAST_GAIN).len();
    position.without_turn().is_some_and(|passed| officers(position) == 0 && officers(&passed) <= 1)
}

/// The squares on which the mover wins material.
pub fn prey(position: &Position) -> BitBoard {
    winnable(position, LEAST_GAIN)
}

fn winnable(position: &Position, least: i32) -> BitBoard {
    let mut squares = BitBoard::EMPTY;
    position.for_each_move(|mv| {
        let is_free = || mv.carry == Carry::All && gain(position, mv) >= least && !can_take_back(position, mv);
        if exchange(position, mv) >= least || is_free() {
            squares |= mv.to.bitboard();
        }
    });
    squares
}

/// An exchange counts a guard who is pinned. This does not.
fn can_take_back(position: &Position, capture: Move) -> bool {
    let mut can = false;
    position.after(capture.into()).for_each_move(|mv| can |= mv.to == capture.to);
    can
}

impl Balance {
    pub fn hundredths(self) -> i32 {
        Role::ALL.into_iter().zip(self.0).map(|(role, men)| worth(role) * men).sum()
    }

    /// A knight for a bishop is even.
    pub fn of(self, role: Role) -> i32 {
        let minors = self.0[Role::Knight as usize] + self.0[Role::Bishop as usize];
        match role {
            Role::Knight | Role::Bishop => self.0[role as usize].clamp(minors.min(0), minors.max(0)),
            _ => self.0[role as usize],
        }
    }

    /// The greatest man that the side is ahead by, if it is ahead in all.
    pub fn prize(self) -> Option<Role> {
        Role::ALL.into_iter().rfind(|&role| self.of(role) > 0).filter(|_| self.hundredths() >= LEAST_GAIN)
    }

    /// The greatest man that `prize` has cost, if that makes it an exchange. One pawn for an officer does not.
    pub fn price_of(self, prize: Role) -> Option<Role> {
        let price = Role::ALL.into_iter().rfind(|&role| self.of(role) < 0)?;
        let whole = if price == Role::Pawn { 3 * worth(prize) / 5 } else { worth(prize) - LEAST_GAIN };
        (self.hundredths() < whole).then_some(price)
    }
}

impl Sub for Balance {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|role| self.0[role] - other.0[role]))
    }
}
