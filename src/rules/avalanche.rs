//! What Avalanche adds: after the move, a push of one of the opponent's pawns.

use cozy_chess::{BitBoard, Color, File, Rank, Square, get_bishop_rays};

use super::{Board, Move, Position, Push, Role, Stone, TurnError, Variant, board::ahead, pawn::is_last_rank};

/// The moment after a move, at which a push may be due. Without pushes, it is simply the end of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Midturn {
    /// The position if the turn ended here.
    moved: Position,
    pushable: BitBoard,
}

/// What a push does to the pusher's own king, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    Safe,
    /// The pawn's owner can win by promoting it with check (A6).
    PromotesWithCheck,
    /// The push loses at once (A5).
    Forfeit,
}

impl Position {
    /// A2: every turn has a push, but for White's first in the balanced game.
    #[inline]
    pub fn push_follows(&self) -> bool {
        match self.variant {
            Variant::Avalanche => self.move_number != 1 || !self.is_opening_array(),
            Variant::AvalancheOriginal => true,
            Variant::Russian | Variant::Tavreli | Variant::Chess => false,
        }
    }

    fn is_opening_array(&self) -> bool {
        // Counting the pawns at home settles nearly every case without building a board.
        let pawns_at_home = Rank::Second.bitboard() | Rank::Seventh.bitboard();
        self.mover == Color::White
            && self.board.role(Role::Pawn) == pawns_at_home
            && self.board == Self::start(self.variant).board
    }

    /// A5: whether the last turn left its own player's king attacked.
    #[inline(always)]
    pub fn is_forfeit(&self) -> bool {
        self.is_forfeited_by(!self.mover)
    }

    #[inline(always)]
    pub(super) fn is_forfeited_by(&self, pusher: Color) -> bool {
        self.variant.has_pushes() && !self.board.checkers(pusher).is_empty()
    }

    /// The first part of a turn. `mv` must be legal.
    #[inline(always)]
    pub fn after_move(&self, mv: Move) -> Midturn {
        let mut midturn = Midturn { moved: *self, pushable: BitBoard::EMPTY };
        midturn.moved.make_move(mv);
        if self.push_follows() {
            midturn.pushable = midturn.moved.board.free_pawns(!self.mover);
        }
        midturn
    }

    /// The turn with its move left out. No rule allows that; a search uses it to see what is threatened.
    pub fn after_pass(&self) -> Midturn {
        let pushable = if self.push_follows() { self.board.free_pawns(!self.mover) } else { BitBoard::EMPTY };
        Midturn { moved: Self { mover: !self.mover, en_passant: None, ..*self }, pushable }
    }

    /// Ends a turn whose move has been made, so that the pawn's owner is already the mover.
    #[inline(always)]
    pub(super) fn make_push(&mut self, push: Push) {
        self.board.remove_top(push.from);
        self.board.set_top(push.to, Stone::new(self.mover, push.promotion.unwrap_or(Role::Pawn)));
        self.unmoved -= push.from.bitboard();
        self.quiet_turns = 0;
    }
}

impl Board {
    /// A1: the pawns of `owner` that have an empty square ahead.
    #[inline(always)]
    pub fn free_pawns(&self, owner: Color) -> BitBoard {
        self.men(owner, Role::Pawn) & ahead(!self.occupied(), !owner)
    }

    /// The squares that pushes can take the pawn of `owner` on `square` to, while nothing else moves.
    #[inline(always)]
    pub fn road(&self, square: Square, owner: Color) -> BitBoard {
        let upright = |squares: BitBoard| if owner == Color::White { squares } else { squares.flip_ranks() };
        let squares_ahead = (File::A.bitboard().0 << 8) << square.relative_to(owner) as u32;
        let blockers = squares_ahead & upright(self.occupied()).0;
        let below_first_blocker = blockers.wrapping_sub(1) & !blockers;
        upright(BitBoard(squares_ahead & below_first_blocker))
    }
}

impl Push {
    /// Whether the pawn reaches its last rank, so that its owner has a choice to make (A6).
    #[inline]
    pub fn promotes(self) -> bool {
        is_last_rank(self.to, if self.to > self.from { Color::White } else { Color::Black })
    }

    /// This push once for each choice that the pawn's owner has, or once as it is.
    #[inline]
    pub fn choices(self) -> impl Iterator<Item = Self> {
        promotions(self.promotes()).map(move |promotion| Self { promotion, ..self })
    }
}

/// The four choices of a pawn that promotes, or else the one way not to.
#[inline(always)]
pub(super) fn promotions(promotes: bool) -> impl Iterator<Item = Option<Role>> {
    const CHOICES: [Option<Role>; 4] = [Some(Role::Queen), Some(Role::Rook), Some(Role::Bishop), Some(Role::Knight)];
    let choices: &[_] = if promotes { &CHOICES } else { &[None] };
    choices.iter().copied()
}

impl Midturn {
    pub fn board(&self) -> &Board {
        &self.moved.board
    }

    /// The side whose pawn is pushed.
    pub fn owner(&self) -> Color {
        self.moved.mover
    }

    /// The position after the turn, if there is nothing to push (A4).
    #[inline]
    pub fn without_push(&self) -> Option<&Position> {
        self.pushable.is_empty().then_some(&self.moved)
    }

    /// A push for each pawn that can advance, with the owner's choice still open.
    #[inline]
    pub fn pushes(&self) -> impl Iterator<Item = Push> + use<> {
        let targets = ahead(self.pushable, self.owner());
        self.pushable.into_iter().zip(targets).map(|(from, to)| Push { from, to, promotion: None })
    }

    /// The pawns whose push opens a line to their own king.
    #[inline]
    pub fn checking_pushes(&self) -> BitBoard {
        let board = self.board();
        let owner = self.owner();
        let king = board.king(owner);
        let in_line = self.pushable & (get_bishop_rays(king) | king.rank().bitboard());
        let uncovers = |pawn: &Square| {
            let occupied = (board.occupied() - pawn.bitboard()) | ahead(pawn.bitboard(), owner);
            !board.attackers(king, !owner, occupied).is_subset(board.checkers(owner))
        };
        in_line.into_iter().filter(uncovers).collect()
    }

    /// The mover's ways to end the turn: each push, or else none at all.
    #[inline]
    pub fn push_options(&self) -> impl Iterator<Item = Option<Push>> + use<> {
        let no_push = if self.pushable.is_empty() { Some(None) } else { None };
        self.pushes().map(Some).chain(no_push)
    }

    /// What can come of one of the [`Self::push_options`]: the push with each of its owner's choices, and the position after it.
    #[inline(always)]
    pub fn positions_after(&self, option: Option<Push>) -> impl Iterator<Item = (Option<Push>, Position)> {
        promotions(option.is_some_and(Push::promotes)).map(move |promotion| {
            let push = option.map(|push| Push { promotion, ..push });
            (push, push.map_or_else(|| self.moved, |push| self.after_push(push)))
        })
    }

    /// The position after `push`, which must be legal and have its choice made.
    #[inline(always)]
    pub fn after_push(&self, push: Push) -> Position {
        let mut next = self.moved;
        next.make_push(push);
        next
    }

    /// Visits each way to end the turn: every push with every choice, or no push at all.
    #[inline(always)]
    pub(super) fn for_each_ending(&self, mut visit: impl FnMut(Option<Push>)) {
        if self.pushable.is_empty() {
            visit(None);
        }
        for push in self.pushes() {
            for choice in push.choices() {
                visit(Some(choice));
            }
        }
    }

    pub fn risk(&self, push: Push) -> Risk {
        let loses = |push| self.after_push(push).is_forfeit();
        if !push.choices().any(loses) {
            Risk::Safe
        } else if push.choices().all(loses) {
            Risk::Forfeit
        } else {
            Risk::PromotesWithCheck
        }
    }

    /// The push of the pawn on `from`, or why there is none.
    pub fn push_from(&self, from: Square) -> Result<Push, TurnError> {
        let owner = self.owner();
        match ahead(from.bitboard(), owner).next_square() {
            Some(to) if self.board().men(owner, Role::Pawn).has(from) => self.push_to(to),
            _ => Err(TurnError::PushDue(owner)),
        }
    }

    /// The push that brings a pawn to `to`, or why there is none.
    pub fn push_to(&self, to: Square) -> Result<Push, TurnError> {
        let owner = self.owner();
        self.pushes().find(|push| push.to == to).ok_or_else(|| {
            if !self.moved.variant.has_pushes() {
                TurnError::NoPushes
            } else if self.pushable != self.board().free_pawns(owner) {
                TurnError::PushOnFirstTurn
            } else if ahead(self.board().men(owner, Role::Pawn), owner).has(to) {
                TurnError::PushBlocked(to)
            } else {
                TurnError::NoPawnToPush { owner, to }
            }
        })
    }
}
