//! Making a turn part by part, by the cursor or the mouse. Every verdict comes from `rules`.

use super::cursor::Cursor;
use crate::{
    rules::{BitBoard, Carry, Color, Move, Position, Push, Risk, Square, Turn, TurnError},
    ui::commands::{Direction, TurnEntryCommand},
};

/// How far the turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPhase {
    Idle,
    Carrying(HeldStones),
    /// The move is made, and the cursor is on the pawn of the push.
    Pushing(Move, Push),
    /// The pushed pawn's owner picks its promotion.
    Choosing(Move, Push),
}

/// The stones that have been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldStones {
    pub from: Square,
    pub stones: u8,
    /// The last digit typed, which the next may make a number with, or else 0.
    digit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEntryAction {
    Command(TurnEntryCommand),
    Press(Square),
    Drag(Square),
    Release(Square),
    Carry(u8),
    /// The first part of a turn.
    Move(Move),
    /// Both parts. A promotion in the push is only a suggestion to the pawn's owner.
    Offer(Move, Push),
    /// The same, with the risk of the push accepted.
    Push(Move, Push),
    /// The move is made and the push is not, as when the pusher thinks again before the owner has chosen.
    ShowPush(Move, Push),
    Finish(Turn),
}

/// What the entry comes to, or what it has to know before it can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEntryOutcome {
    Turn(Turn),
    Refused(TurnError),
    Promotion(Move),
    Risky(Move, Push),
    OwnersChoice(Move, Push),
}

pub struct TurnEntry {
    phase: TurnPhase,
    cursor: Cursor,
    /// Where the mouse button went down, unless that picked a man up.
    press: Option<Square>,
}

impl TurnPhase {
    /// The move, once it is made.
    pub fn made(self) -> Option<Move> {
        match self {
            Self::Pushing(mv, _) | Self::Choosing(mv, _) => Some(mv),
            Self::Idle | Self::Carrying(_) => None,
        }
    }
}

impl HeldStones {
    pub fn new(from: Square, stones: u8) -> Self {
        Self { from, stones, digit: 0 }
    }

    /// With one stone more, or one fewer, of a tower of `height`.
    fn changed(self, direction: Direction, height: u8) -> Self {
        Self::new(self.from, self.stones.saturating_add_signed(direction as i8).clamp(1, height))
    }

    /// With the number that typing `digit` makes: 1 and then 2 is twelve, in a tower that high.
    fn after_digit(self, digit: u8, height: u8) -> Self {
        let joined = 10 * self.digit + digit;
        if (10..=height).contains(&joined) {
            Self::new(self.from, joined)
        } else {
            Self { stones: digit, digit, ..self }
        }
    }

    pub fn move_to(self, to: Square, position: &Position) -> Move {
        Move { carry: Carry::of(self.stones, position.board().height(self.from)), ..Move::new(self.from, to) }
    }

    pub fn targets(self, position: &Position) -> BitBoard {
        let mut targets = BitBoard::EMPTY;
        position.for_each_move(|mv| {
            if (Move { promotion: None, ..mv }) == self.move_to(mv.to, position) {
                targets |= mv.to.bitboard();
            }
        });
        targets
    }
}

impl TurnEntryAction {
    /// Whether it only moves the cursor, which is allowed even when a turn is not.
    pub fn only_points(self) -> bool {
        matches!(
            self,
            Self::Command(TurnEntryCommand::Cursor(..) | TurnEntryCommand::NextStop(_))
                | Self::Drag(_)
                | Self::Release(_)
        )
    }
}

impl TurnEntry {
    pub fn new(cursor: Cursor) -> Self {
        Self { phase: TurnPhase::Idle, cursor, press: None }
    }

    pub fn phase(&self) -> TurnPhase {
        self.phase
    }

    pub fn cursor(&self, position: &Position) -> Square {
        match self.phase {
            TurnPhase::Pushing(_, push) | TurnPhase::Choosing(_, push) => push.from,
            TurnPhase::Idle | TurnPhase::Carrying(_) => self.cursor.of(position.mover()),
        }
    }

    pub fn clear(&mut self) {
        self.phase = TurnPhase::Idle;
    }

    /// `near` is the side that sits at the bottom of the screen.
    pub fn act(&mut self, action: TurnEntryAction, position: &Position, near: Color) -> Option<TurnEntryOutcome> {
        match action {
            TurnEntryAction::Command(command) => return self.command(command, position, near),
            TurnEntryAction::Press(square) => return self.press(square, position),
            TurnEntryAction::Drag(square) => self.drag(square, position),
            TurnEntryAction::Release(square) => return self.release(square, position),
            TurnEntryAction::Carry(stones) => return self.carry(position, |hand| HeldStones::new(hand.from, stones)),
            TurnEntryAction::Move(mv) => return self.make_move(mv, position),
            TurnEntryAction::Offer(mv, push) => return Some(self.offer(mv, push, position)),
            TurnEntryAction::Push(mv, push) => return Some(self.push(mv, push, position)),
            TurnEntryAction::ShowPush(mv, push) => self.phase = TurnPhase::Pushing(mv, push),
            TurnEntryAction::Finish(turn) => return Some(self.finish(turn, position)),
        }
        None
    }

    fn command(&mut self, command: TurnEntryCommand, position: &Position, near: Color) -> Option<TurnEntryOutcome> {
        let cursor = self.cursor(position);
        let height = |hand: HeldStones| position.board().height(hand.from);
        match command {
            TurnEntryCommand::Cursor(right, up) => self.point_at(Cursor::step(cursor, right, up, near), position),
            TurnEntryCommand::NextStop(direction) => {
                self.point_at(Cursor::next_stop(cursor, self.stops(position), direction, near), position)
            }
            TurnEntryCommand::Choose => return self.choose(cursor, position),
            TurnEntryCommand::Stones(direction) => {
                return self.carry(position, |hand| hand.changed(direction, height(hand)));
            }
            TurnEntryCommand::Digit(digit) => {
                return self.carry(position, |hand| hand.after_digit(digit, height(hand)));
            }
            TurnEntryCommand::PutBack => self.put_back(position),
        }
        None
    }

    /// The squares that there is a point in choosing now.
    fn stops(&self, position: &Position) -> BitBoard {
        match self.phase {
            TurnPhase::Idle => {
                let mut men = BitBoard::EMPTY;
                position.for_each_move(|mv| men |= mv.from.bitboard());
                men
            }
            TurnPhase::Carrying(hand) => hand.targets(position),
            TurnPhase::Pushing(mv, _) | TurnPhase::Choosing(mv, _) => {
                position.after_move(mv).pushes().map(|push| push.from).collect()
            }
        }
    }

    pub fn point_at(&mut self, square: Square, position: &Position) {
        match self.phase {
            TurnPhase::Idle | TurnPhase::Carrying(_) => self.cursor.set(position.mover(), square),
            TurnPhase::Pushing(mv, push) => {
                self.phase = TurnPhase::Pushing(mv, push_at(square, mv, position).unwrap_or(push))
            }
            TurnPhase::Choosing(..) => {}
        }
    }

    /// Picks up, puts down or pushes.
    fn choose(&mut self, square: Square, position: &Position) -> Option<TurnEntryOutcome> {
        match self.phase {
            TurnPhase::Idle => self.pick_up(square, position),
            TurnPhase::Carrying(hand) if hand.from == square => {
                self.phase = TurnPhase::Idle;
                None
            }
            TurnPhase::Carrying(hand) if is_another_choice(hand, square, position) => self.pick_up(square, position),
            TurnPhase::Carrying(hand) => self.make_move(meant_move(hand, square, position), position),
            TurnPhase::Pushing(mv, push) if push.from == square => Some(self.offer(mv, push, position)),
            TurnPhase::Pushing(mv, _) => position.after_move(mv).push_from(square).err().map(TurnEntryOutcome::Refused),
            TurnPhase::Choosing(mv, push) => Some(TurnEntryOutcome::OwnersChoice(mv, push)),
        }
    }

    fn pick_up(&mut self, from: Square, position: &Position) -> Option<TurnEntryOutcome> {
        if let Err(error) = position.judge_pickup(from) {
            return Some(TurnEntryOutcome::Refused(error));
        }
        self.phase = TurnPhase::Carrying(HeldStones::new(from, position.board().height(from)));
        None
    }

    /// Takes back whatever part of the turn has been made.
    pub fn put_back(&mut self, position: &Position) {
        if let TurnPhase::Carrying(HeldStones { from, .. }) | TurnPhase::Pushing(Move { from, .. }, _) = self.phase {
            self.cursor.set(position.mover(), from);
        }
        self.phase = TurnPhase::Idle;
    }

    /// Changes the number of stones in hand. Empty hands take up the tower under the cursor.
    fn carry(
        &mut self,
        position: &Position,
        recount: impl FnOnce(HeldStones) -> HeldStones,
    ) -> Option<TurnEntryOutcome> {
        let cursor = self.cursor(position);
        if self.phase == TurnPhase::Idle
            && position.board().towers().has(cursor)
            && let Some(refusal) = self.pick_up(cursor, position)
        {
            return Some(refusal);
        }
        let TurnPhase::Carrying(hand) = self.phase else { return None };
        let hand = recount(hand);
        if let Err(error) = position.judge_carry(hand.from, hand.stones) {
            return Some(TurnEntryOutcome::Refused(error));
        }
        self.phase = TurnPhase::Carrying(hand);
        None
    }

    /// A press picks up. All else happens on release, so that clicking and dragging work alike.
    fn press(&mut self, square: Square, position: &Position) -> Option<TurnEntryOutcome> {
        self.point_at(square, position);
        self.press = None;
        let picks_up = match self.phase {
            TurnPhase::Idle => true,
            TurnPhase::Carrying(hand) => hand.from != square && is_another_choice(hand, square, position),
            TurnPhase::Pushing(..) | TurnPhase::Choosing(..) => false,
        };
        if picks_up {
            return self.pick_up(square, position);
        }
        self.press = Some(square);
        None
    }

    /// An own man that is dragged away was meant to be moved, and not climbed.
    fn drag(&mut self, square: Square, position: &Position) {
        self.point_at(square, position);
        let (TurnPhase::Carrying(hand), Some(pressed)) = (self.phase, self.press) else { return };
        let is_other_own_man = pressed != hand.from && position.judge_pickup(pressed).is_ok();
        if is_other_own_man && pressed != square {
            self.press = None;
            self.pick_up(pressed, position);
        }
    }

    fn release(&mut self, square: Square, position: &Position) -> Option<TurnEntryOutcome> {
        let press = self.press.take();
        match self.phase {
            TurnPhase::Idle => None,
            TurnPhase::Carrying(hand) if hand.from != square => {
                self.make_move(meant_move(hand, square, position), position)
            }
            // The click that has picked the man up does not put him down again.
            TurnPhase::Carrying(_) if press != Some(square) => None,
            TurnPhase::Pushing(mv, _) => match (push_at(press?, mv, position), push_at(square, mv, position)) {
                (Some(pressed), Some(released)) if pressed == released => Some(self.offer(mv, pressed, position)),
                (Some(_), _) => Some(TurnEntryOutcome::Refused(TurnError::PushAstray)),
                (None, None) => self.choose(square, position),
                (None, Some(_)) => None,
            },
            TurnPhase::Carrying(_) | TurnPhase::Choosing(..) => self.choose(square, position),
        }
    }

    /// The cursor goes to the safest push, and of those, to the nearest.
    fn make_move(&mut self, mv: Move, position: &Position) -> Option<TurnEntryOutcome> {
        match position.judge(mv) {
            Ok(()) => {}
            Err(TurnError::PromotionDue) => return Some(TurnEntryOutcome::Promotion(mv)),
            Err(error) => return Some(TurnEntryOutcome::Refused(error)),
        }
        let midturn = position.after_move(mv);
        let distance = |push: Push| (push.from.file() as u8).abs_diff(mv.to.file() as u8);
        let best = midturn.pushes().min_by_key(|&push| (midturn.risk(push), distance(push), push.from.file()));
        let Some(push) = best else {
            return Some(self.finish(mv.into(), position));
        };
        self.phase = TurnPhase::Pushing(mv, push);
        None
    }

    /// Makes `push`, unless it is risky enough to need a question.
    fn offer(&mut self, mv: Move, push: Push, position: &Position) -> TurnEntryOutcome {
        self.phase = TurnPhase::Pushing(mv, push);
        if position.after_move(mv).risk(push) == Risk::Safe {
            self.push(mv, push, position)
        } else {
            TurnEntryOutcome::Risky(mv, push)
        }
    }

    fn push(&mut self, mv: Move, push: Push, position: &Position) -> TurnEntryOutcome {
        if !push.promotes() {
            return self.finish(Turn { mv, push: Some(push) }, position);
        }
        self.phase = TurnPhase::Choosing(mv, push);
        TurnEntryOutcome::OwnersChoice(mv, push)
    }

    fn finish(&mut self, turn: Turn, position: &Position) -> TurnEntryOutcome {
        self.phase = TurnPhase::Idle;
        self.point_at(turn.mv.to, position);
        TurnEntryOutcome::Turn(turn)
    }
}

/// The move that putting `hand` on `square` means. The king, put on its rook, castles.
fn meant_move(hand: HeldStones, square: Square, position: &Position) -> Move {
    position.castling_with(hand.from, square).unwrap_or_else(|| hand.move_to(square, position))
}

/// Whether `square` has an own man that `hand` cannot go to.
fn is_another_choice(hand: HeldStones, square: Square, position: &Position) -> bool {
    position.judge_pickup(square).is_ok() && position.judge(meant_move(hand, square, position)).is_err()
}

/// The push after `mv` whose pawn is on `square`, or would go there.
fn push_at(square: Square, mv: Move, position: &Position) -> Option<Push> {
    position.after_move(mv).pushes().find(|push| push.from == square || push.to == square)
}
