//! Takes picks, counts, pushes and choices, and yields a turn. Every verdict comes from `rules`.

use super::cursor::Cursor;
use crate::{
    rules::{BitBoard, Carry, Color, Move, Position, Push, Risk, Square, Turn, TurnError},
    ui::commands::EntryCommand,
};

/// How far the turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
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
    /// The last digit typed, which the next may make a number with.
    digit: u8,
    /// The click that picked these up may have meant to climb them. A second click does.
    pub climb: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryAction {
    Command(EntryCommand),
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
    /// The pusher thinks again, before the owner has chosen.
    Withdraw(Move, Push),
    Finish(Turn),
}

/// What the entry comes to, or what it has to know before it can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Turn(Turn),
    Refused(TurnError),
    Promotion(Move),
    Risky(Move, Push),
    OwnersChoice(Move, Push),
}

pub struct TurnEntry {
    stage: Stage,
    cursor: Cursor,
    /// Where the mouse button went down, unless that picked a man up.
    press: Option<Square>,
}

impl Stage {
    /// The move, once it is made.
    pub fn made(self) -> Option<Move> {
        match self {
            Self::Pushing(mv, _) | Self::Choosing(mv, _) => Some(mv),
            Self::Idle | Self::Carrying(_) => None,
        }
    }
}

impl HeldStones {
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

impl EntryAction {
    /// Whether it only moves the cursor, which is allowed even when a turn is not.
    pub fn only_points(self) -> bool {
        matches!(
            self,
            Self::Command(EntryCommand::Cursor(..) | EntryCommand::Round(_)) | Self::Drag(_) | Self::Release(_)
        )
    }
}

impl TurnEntry {
    pub fn new(cursor: Cursor) -> Self {
        Self { stage: Stage::Idle, cursor, press: None }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn cursor(&self, position: &Position) -> Square {
        match self.stage {
            Stage::Pushing(_, push) | Stage::Choosing(_, push) => push.from,
            Stage::Idle | Stage::Carrying(_) => self.cursor.of(position.mover()),
        }
    }

    pub fn clear(&mut self) {
        self.stage = Stage::Idle;
    }

    /// `near` is the side that sits at the bottom of the screen.
    pub fn act(&mut self, action: EntryAction, position: &Position, near: Color) -> Option<Reply> {
        match action {
            EntryAction::Command(command) => return self.command(command, position, near),
            EntryAction::Press(square) => return self.press(square, position),
            EntryAction::Drag(square) => self.point_at(square, position),
            EntryAction::Release(square) => return self.release(square, position),
            EntryAction::Carry(stones) => return self.carry(position, |_| (stones, 0)),
            EntryAction::Move(mv) => return self.make_move(mv, position),
            EntryAction::Offer(mv, push) => return Some(self.offer(mv, push, position)),
            EntryAction::Push(mv, push) => return Some(self.push(mv, push, position)),
            EntryAction::Withdraw(mv, push) => self.stage = Stage::Pushing(mv, push),
            EntryAction::Finish(turn) => return Some(self.finish(turn, position)),
        }
        None
    }

    fn command(&mut self, command: EntryCommand, position: &Position, near: Color) -> Option<Reply> {
        let cursor = self.cursor(position);
        match command {
            EntryCommand::Cursor(right, up) => self.point_at(Cursor::step(cursor, right, up, near), position),
            EntryCommand::Round(way) => self.point_at(Cursor::round(cursor, self.stops(position), way, near), position),
            EntryCommand::Choose => return self.choose(cursor, position),
            EntryCommand::Stones(way) => {
                let height = |hand: HeldStones| position.board().height(hand.from);
                return self
                    .carry(position, |hand| (hand.stones.saturating_add_signed(way as i8).clamp(1, height(hand)), 0));
            }
            // 1 and then 2 is twelve, in a tower that high.
            EntryCommand::Digit(digit) => {
                return self.carry(position, |hand| match 10 * hand.digit + digit {
                    joined @ 10.. if joined <= position.board().height(hand.from) => (joined, 0),
                    _ => (digit, digit),
                });
            }
            EntryCommand::PutBack => self.put_back(position),
        }
        None
    }

    /// The squares that there is a point in choosing now.
    fn stops(&self, position: &Position) -> BitBoard {
        match self.stage {
            Stage::Idle => {
                let mut men = BitBoard::EMPTY;
                position.for_each_move(|mv| men |= mv.from.bitboard());
                men
            }
            Stage::Carrying(hand) => hand.targets(position),
            Stage::Pushing(mv, _) | Stage::Choosing(mv, _) => {
                position.after_move(mv).pushes().map(|push| push.from).collect()
            }
        }
    }

    pub fn point_at(&mut self, square: Square, position: &Position) {
        match self.stage {
            Stage::Idle | Stage::Carrying(_) => self.cursor.set(position.mover(), square),
            Stage::Pushing(mv, push) => self.stage = Stage::Pushing(mv, push_at(square, mv, position).unwrap_or(push)),
            Stage::Choosing(..) => {}
        }
    }

    /// Picks up, puts down or pushes.
    fn choose(&mut self, square: Square, position: &Position) -> Option<Reply> {
        match self.stage {
            Stage::Idle => self.pick_up(square, None, position),
            Stage::Carrying(hand) if hand.from == square => {
                self.stage = Stage::Idle;
                None
            }
            Stage::Carrying(hand) => match aim(hand, square, position) {
                mv if position.judge_pickup(square).is_ok() && position.judge(mv).is_err() => {
                    self.pick_up(square, None, position)
                }
                mv => self.make_move(mv, position),
            },
            Stage::Pushing(mv, push) if push.from == square => Some(self.offer(mv, push, position)),
            Stage::Pushing(mv, _) => position.after_move(mv).push_from(square).err().map(Reply::Refused),
            Stage::Choosing(mv, push) => Some(Reply::OwnersChoice(mv, push)),
        }
    }

    fn pick_up(&mut self, from: Square, climb: Option<Move>, position: &Position) -> Option<Reply> {
        if let Err(error) = position.judge_pickup(from) {
            return Some(Reply::Refused(error));
        }
        self.stage = Stage::Carrying(HeldStones { from, stones: position.board().height(from), digit: 0, climb });
        None
    }

    /// Takes back whatever part of the turn has been made.
    pub fn put_back(&mut self, position: &Position) {
        if let Stage::Carrying(HeldStones { from, .. }) | Stage::Pushing(Move { from, .. }, _) = self.stage {
            self.cursor.set(position.mover(), from);
        }
        self.stage = Stage::Idle;
    }

    /// Sets the number of stones in hand, and the last digit. Empty hands take up the tower under the cursor.
    fn carry(&mut self, position: &Position, count: impl FnOnce(HeldStones) -> (u8, u8)) -> Option<Reply> {
        let cursor = self.cursor(position);
        if self.stage == Stage::Idle
            && position.board().towers().has(cursor)
            && let Some(refusal) = self.pick_up(cursor, None, position)
        {
            return Some(refusal);
        }
        let Stage::Carrying(hand) = self.stage else { return None };
        let (stones, digit) = count(hand);
        if let Err(error) = position.judge_carry(hand.from, stones) {
            return Some(Reply::Refused(error));
        }
        self.stage = Stage::Carrying(HeldStones { stones, digit, climb: None, ..hand });
        None
    }

    /// A press picks up. All else happens on release, so that clicking and dragging work alike.
    fn press(&mut self, square: Square, position: &Position) -> Option<Reply> {
        self.point_at(square, position);
        self.press = None;
        match self.stage {
            Stage::Idle => return self.pick_up(square, None, position),
            Stage::Carrying(hand) if hand.from != square && position.judge_pickup(square).is_ok() => {
                let legal = Some(aim(hand, square, position)).filter(|&mv| position.judge(mv).is_ok());
                if legal.is_none_or(|mv| position.castling(mv).is_none()) {
                    return self.pick_up(square, legal, position);
                }
            }
            Stage::Carrying(_) | Stage::Pushing(..) | Stage::Choosing(..) => {}
        }
        self.press = Some(square);
        None
    }

    fn release(&mut self, square: Square, position: &Position) -> Option<Reply> {
        let press = self.press.take();
        match self.stage {
            Stage::Idle => None,
            Stage::Carrying(hand) if hand.from != square => self.make_move(aim(hand, square, position), position),
            Stage::Carrying(_) if press != Some(square) => None,
            Stage::Carrying(HeldStones { climb: Some(climb), .. }) => self.make_move(climb, position),
            Stage::Pushing(mv, _) => match (push_at(press?, mv, position), push_at(square, mv, position)) {
                (Some(pressed), Some(released)) if pressed == released => Some(self.offer(mv, pressed, position)),
                (Some(_), _) => Some(Reply::Refused(TurnError::PushAstray)),
                (None, None) => self.choose(square, position),
                (None, Some(_)) => None,
            },
            Stage::Carrying(_) | Stage::Choosing(..) => self.choose(square, position),
        }
    }

    /// The cursor goes to the safest push, and of those, to the nearest.
    fn make_move(&mut self, mv: Move, position: &Position) -> Option<Reply> {
        match position.judge(mv) {
            Ok(()) => {}
            Err(TurnError::PromotionDue) => return Some(Reply::Promotion(mv)),
            Err(error) => return Some(Reply::Refused(error)),
        }
        let midturn = position.after_move(mv);
        let distance = |push: Push| (push.from.file() as u8).abs_diff(mv.to.file() as u8);
        let Some(push) = midturn.pushes().min_by_key(|&push| (midturn.risk(push), distance(push), push.from.file()))
        else {
            return Some(self.finish(mv.into(), position));
        };
        self.stage = Stage::Pushing(mv, push);
        None
    }

    fn offer(&mut self, mv: Move, push: Push, position: &Position) -> Reply {
        self.stage = Stage::Pushing(mv, push);
        if position.after_move(mv).risk(push) == Risk::Safe {
            self.push(mv, push, position)
        } else {
            Reply::Risky(mv, push)
        }
    }

    fn push(&mut self, mv: Move, push: Push, position: &Position) -> Reply {
        if !push.promotes() {
            return self.finish(Turn { mv, push: Some(push) }, position);
        }
        self.stage = Stage::Choosing(mv, push);
        Reply::OwnersChoice(mv, push)
    }

    fn finish(&mut self, turn: Turn, position: &Position) -> Reply {
        self.stage = Stage::Idle;
        self.point_at(turn.mv.to, position);
        Reply::Turn(turn)
    }
}

/// The move that putting `hand` on `square` means. The king, put on its rook, castles.
fn aim(hand: HeldStones, square: Square, position: &Position) -> Move {
    position.castling_with(hand.from, square).unwrap_or_else(|| hand.move_to(square, position))
}

/// The push after `mv` whose pawn is on `square`, or would go there.
fn push_at(square: Square, mv: Move, position: &Position) -> Option<Push> {
    position.after_move(mv).pushes().find(|push| push.from == square || push.to == square)
}
