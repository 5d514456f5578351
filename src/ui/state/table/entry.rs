//! The cursor, and the stones in hand. Every verdict comes from `rules`.

use super::{Effects, Mode, Table};
use crate::{
    rules::{BitBoard, Board, Carry, Color, Midturn, Move, Push, Square},
    ui::{action::Direction, state::cycle},
};

/// How far the turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Idle,
    /// `digit` is the last one typed, which the next may make a number with.
    Carrying {
        from: Square,
        stones: u8,
        digit: u8,
    },
    /// The move is made, and the cursor is on the pawn of `push`.
    Pushing {
        mv: Move,
        push: Push,
    },
    /// The pushed pawn's owner picks its promotion.
    Choosing {
        mv: Move,
        push: Push,
    },
}

impl Table {
    pub fn entry(&self) -> Entry {
        self.entry
    }

    /// The state of a turn whose move is made and whose push is not.
    pub fn midturn(&self) -> Option<Midturn> {
        match self.entry {
            Entry::Pushing { mv, .. } | Entry::Choosing { mv, .. } => Some(self.position().after_move(mv)),
            Entry::Idle | Entry::Carrying { .. } => None,
        }
    }

    /// The men as the screen shows them.
    pub fn board(&self) -> Board {
        self.midturn().map_or(*self.position().board(), |midturn| *midturn.board())
    }

    /// Where the stones in hand can go.
    pub fn targets(&self) -> BitBoard {
        let mut targets = BitBoard::EMPTY;
        if let Entry::Carrying { from, stones, .. } = self.entry {
            let carry = Carry::of(stones, self.position().board().height(from));
            self.position().for_each_move(|mv| {
                if (mv.from, mv.carry) == (from, carry) {
                    targets |= mv.to.bitboard();
                }
            });
        }
        targets
    }

    /// Unless two people play there is one cursor, which stays on its tower as the turns go by.
    fn cursor_index(&self) -> usize {
        match (&self.mode, self.computer()) {
            (Mode::Play(_), None) => self.position().mover() as usize,
            (_, Some(computer)) => !computer.side as usize,
            (_, None) => 0,
        }
    }

    pub fn cursor(&self) -> Square {
        match self.entry {
            Entry::Pushing { push, .. } | Entry::Choosing { push, .. } => push.from,
            Entry::Idle | Entry::Carrying { .. } => self.cursors[self.cursor_index()],
        }
    }

    pub(super) fn point_at(&mut self, square: Square) {
        match (self.push_at(square), &mut self.entry) {
            (Some(pointed), Entry::Pushing { push, .. }) => *push = pointed,
            (_, Entry::Pushing { .. } | Entry::Choosing { .. }) => {}
            _ => self.cursors[self.cursor_index()] = square,
        }
    }

    /// The push whose pawn is on `square`, or would go there.
    pub(super) fn push_at(&self, square: Square) -> Option<Push> {
        self.midturn()?.pushes().find(|push| push.from == square || push.to == square)
    }

    /// The pushes from left to right on the screen.
    pub(super) fn pushes_in_order(&self, midturn: &Midturn) -> Vec<Push> {
        let mut pushes: Vec<_> = midturn.pushes().collect();
        pushes.sort_by_key(|push| (push.from.file(), push.from.rank()));
        if self.near_side() == Color::Black {
            pushes.reverse();
        }
        pushes
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let square = if let Some(midturn) = self.midturn() {
            let pushes = self.pushes_in_order(&midturn);
            let index = pushes.iter().position(|push| push.from == self.cursor()).unwrap_or(0);
            pushes.get(cycle(index, direction.sign(), pushes.len())).map(|push| push.from)
        } else {
            let sign = if self.near_side() == Color::White { direction.sign() as i8 } else { -direction.sign() as i8 };
            match direction {
                Direction::Left | Direction::Right => self.cursor().try_offset(sign, 0),
                Direction::Up | Direction::Down => self.cursor().try_offset(0, -sign),
            }
        };
        self.point_at(square.unwrap_or(self.cursor()));
    }

    /// Whether the players may make a turn now. If not, it says why; if so, a pause ends.
    pub(super) fn may_play(&mut self) -> bool {
        let refusal = match &self.mode {
            Mode::Replay(_) => "This is a replay. To play on from here, press m",
            _ if self.lesson_waits() => "Press Enter to go on with the lesson",
            _ if self.outcome().is_some() => "The game is over. Press m for a rematch, or u to go back and play on",
            _ if self.is_computer(self.acting_side()) && self.is_at_end() => "It is the computer's turn",
            _ if self.is_computer(self.acting_side()) => "It is the computer's turn here. Press U to go on",
            _ => {
                self.set_paused(false);
                return true;
            }
        };
        self.warn(refusal);
        false
    }

    /// Picks up, puts down or pushes.
    pub(super) fn choose(&mut self, square: Square, effects: &mut Effects) {
        if !self.may_play() {
            return;
        }
        match self.entry {
            Entry::Carrying { from, .. } if from == square => self.entry = Entry::Idle,
            Entry::Carrying { from, stones, .. } if !self.would_pick_up(square) => {
                let carry = Carry::of(stones, self.position().board().height(from));
                self.make_move(Move { carry, ..Move::new(from, square) }, effects);
            }
            Entry::Idle | Entry::Carrying { .. } => self.pick_up(square),
            Entry::Pushing { mv, .. } => match self.position().after_move(mv).push_from(square) {
                Ok(push) => self.offer_push(mv, push, effects),
                Err(illegal) => self.warn(crate::language::Language::English.say(&illegal.into())),
            },
            Entry::Choosing { mv, push } => self.ask_owner(mv, push, effects),
        }
    }

    /// Without towers, choosing another of one's own men takes that one up instead.
    pub(super) fn would_pick_up(&self, square: Square) -> bool {
        match self.entry {
            Entry::Idle => true,
            Entry::Carrying { from, .. } => {
                from != square && !self.game.variant().has_towers() && self.position().judge_pickup(square).is_ok()
            }
            Entry::Pushing { .. } | Entry::Choosing { .. } => false,
        }
    }

    pub(super) fn pick_up(&mut self, from: Square) {
        match self.position().judge_pickup(from) {
            Ok(_) => self.entry = Entry::Carrying { from, stones: self.position().board().height(from), digit: 0 },
            Err(illegal) => self.warn(crate::language::Language::English.say(&illegal.into())),
        }
    }

    /// Takes back whatever part of the turn a person has made.
    pub(super) fn put_back(&mut self) {
        if self.is_computer(self.position().mover()) {
            return;
        }
        if let Entry::Carrying { from, .. } | Entry::Pushing { mv: Move { from, .. }, .. } = self.entry {
            self.cursors[self.cursor_index()] = from;
        }
        self.entry = Entry::Idle;
    }

    /// The square, number and last digit of the stones in hand. Empty hands take up the tower under the cursor.
    fn in_hand(&mut self) -> Option<(Square, u8, u8)> {
        let is_on_tower = self.position().board().towers().has(self.cursor());
        if self.entry == Entry::Idle && is_on_tower && !self.is_replay() && self.may_play() {
            self.pick_up(self.cursor());
        }
        match self.entry {
            Entry::Carrying { from, stones, digit } if self.game.variant().has_towers() => Some((from, stones, digit)),
            _ => None,
        }
    }

    pub(super) fn carry(&mut self, stones: u8) {
        let Some((from, ..)) = self.in_hand() else { return };
        match self.position().judge_carry(from, stones) {
            Ok(()) => self.entry = Entry::Carrying { from, stones, digit: 0 },
            Err(illegal) => self.warn(crate::language::Language::English.say(&illegal.into())),
        }
    }

    pub(super) fn carry_more(&mut self, by: isize) {
        if let Some((from, stones, _)) = self.in_hand() {
            self.carry(stones.saturating_add_signed(by as i8).clamp(1, self.position().board().height(from)));
        }
    }

    /// `1` and then `2` is twelve, in a tower that high.
    pub(super) fn carry_digit(&mut self, typed: u8) {
        let Some((from, _, tens)) = self.in_hand() else { return };
        let joined = 10 * tens + typed;
        let stones = if joined <= self.position().board().height(from) { joined } else { typed };
        self.carry(stones);
        if let Entry::Carrying { digit, .. } = &mut self.entry {
            *digit = if stones == typed { typed } else { 0 };
        }
    }
}
