//! Any arrangement of the men, and the one check that makes a position of it.

use cozy_chess::{BitBoard, Color, Rank, Square};

use super::{
    Board, Position, Role, Stone, Variant, Wing,
    board::{MAX_STONES, ahead},
    pawn,
};

/// What a FEN or an editor describes, be it playable or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) variant: Variant,
    pub(super) board: Board,
    pub(super) mover: Color,
    /// The corners that a right to castle is claimed for.
    pub(super) castling: BitBoard,
    /// The squares of pawns that seem never to have moved, but have left and come back (R8).
    pub(super) returned: BitBoard,
    pub(super) en_passant: Option<Square>,
    pub(super) quiet_turns: u32,
    pub(super) move_number: u32,
}

/// Why a setup is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    TooManyStones,
    Kings(Color),
    CoveredKing(Square),
    PawnOnLastRank(Square),
    PawnOnFirstRank(Square),
    Castling(Right),
    WaitingSideInCheck(Color),
}

impl SetupError {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::CoveredKing(square) | Self::PawnOnLastRank(square) | Self::PawnOnFirstRank(square) => Some(square),
            Self::Castling(right) => Some(right.corner()),
            Self::TooManyStones | Self::Kings(_) | Self::WaitingSideInCheck(_) => None,
        }
    }
}

/// A right to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Right(pub Color, pub Wing);

impl Right {
    pub const ALL: [Self; 4] = [
        Self(Color::White, Wing::King),
        Self(Color::White, Wing::Queen),
        Self(Color::Black, Wing::King),
        Self(Color::Black, Wing::Queen),
    ];

    /// As FEN writes it.
    pub fn letter(self) -> char {
        Stone::new(self.0, if self.1 == Wing::King { Role::King } else { Role::Queen }).letter()
    }

    pub(super) fn corner(self) -> Square {
        self.1.rook_move(self.0).from
    }

    fn has_its_men(self, board: &Board) -> bool {
        let is_lowest = |square, role| board.tower(square).last() == Some(Stone::new(self.0, role));
        is_lowest(self.1.king_move(self.0).from, Role::King) && is_lowest(self.corner(), Role::Rook)
    }
}

impl Setup {
    pub fn empty(variant: Variant) -> Self {
        Self {
            variant,
            board: Board::EMPTY,
            mover: Color::White,
            castling: BitBoard::EMPTY,
            returned: BitBoard::EMPTY,
            en_passant: None,
            quiet_turns: 0,
            move_number: 1,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mover(&self) -> Color {
        self.mover
    }

    pub fn has_right(&self, right: Right) -> bool {
        self.castling.has(right.corner())
    }

    /// The pawns that look as if they had their double step, and have not.
    pub fn returned_pawns(&self) -> BitBoard {
        self.returned & self.pawns_at_home()
    }

    pub fn switch_mover(&mut self) {
        self.mover = !self.mover;
        self.en_passant = None;
    }

    pub fn switch_right(&mut self, right: Right) {
        self.castling ^= right.corner().bitboard();
    }

    /// The stone that a man of `role` is when he is first put on `square`.
    pub fn new_stone(&self, side: Color, role: Role, square: Square) -> Stone {
        match role {
            Role::Pawn => pawn::pawn_of_file(self.variant, side, square.file()),
            Role::Amazon => Stone::pawn_tied_to(side, role).flipped(),
            _ => Stone::new(side, role),
        }
    }

    /// Sets `stone` on top of what is on `square`, or without towers, in its place.
    pub fn put(&mut self, square: Square, stone: Stone) -> Result<(), SetupError> {
        if !self.variant.has_towers() {
            self.lift(square);
        }
        self.stack(square, stone)?;
        self.note_change(square);
        Ok(())
    }

    pub(super) fn stack(&mut self, square: Square, stone: Stone) -> Result<(), SetupError> {
        if self.board.stone_count() == MAX_STONES {
            return Err(SetupError::TooManyStones);
        }
        self.board.put(square, stone);
        Ok(())
    }

    /// Takes the top stone off `square`.
    pub fn lift(&mut self, square: Square) {
        if self.board.lift(square).is_some() {
            self.note_change(square);
        }
    }

    /// Sets the top `stones` of `from` on `to`, as they stand.
    pub fn carry(&mut self, from: Square, to: Square, stones: u8) {
        if from == to || !(1..=self.board.height(from)).contains(&stones) {
            return;
        }
        if !self.variant.has_towers() {
            self.lift(to);
        }
        self.board.carry(from, to, stones);
        self.note_change(from);
    }

    /// Ties the pawn on top of `square` to the next officer, or makes the officer there a promoted pawn, or a born one
    /// again. Returns the stone, if it has such a choice.
    pub fn next_officer(&mut self, square: Square) -> Option<Stone> {
        if !self.variant.has_towers() {
            return None;
        }
        let top = self.board.top(square)?;
        let side = top.color();
        let role = top.role();
        let stone = match (role, top.officer()) {
            (Role::King | Role::Amazon, _) => return None,
            (Role::Pawn, Some(Role::Amazon) | None) => Stone::pawn_tied_to(side, Role::Knight),
            (Role::Pawn, Some(officer)) => Stone::pawn_tied_to(side, Role::ALL[officer as usize + 1]),
            _ => {
                if top.is_promoted() {
                    Stone::new(side, role)
                } else {
                    Stone::pawn_tied_to(side, role).flipped()
                }
            }
        };
        self.board.remove_top(square);
        self.board.set_top(square, stone);
        self.note_change(square);
        Some(stone)
    }

    /// Forgets whatever depended on the men as they stood.
    fn note_change(&mut self, square: Square) {
        let kept = Right::ALL.into_iter().filter(|&right| self.has_right(right) && right.has_its_men(&self.board));
        self.castling = kept.map(Right::corner).collect();
        if !self.board.occupied().has(square) {
            self.returned -= square.bitboard();
        }
        self.en_passant = None;
        self.quiet_turns = 0;
    }

    /// The same men under other rules. Another family has other pawns, so it gets only those that are on top.
    pub fn in_variant(self, variant: Variant) -> Self {
        if variant.has_towers() == self.variant.has_towers() {
            return Self { variant, ..self };
        }
        let mut setup = Self { variant, board: Board::EMPTY, returned: BitBoard::EMPTY, ..self };
        for square in Square::ALL {
            let Some(top) = self.board.top(square) else { continue };
            let role = if top.role() == Role::Amazon { Role::Queen } else { top.role() };
            setup.board.put(square, setup.new_stone(top.color(), role, square));
        }
        setup
    }

    /// The squares whose lowest stone looks like a pawn that never left them.
    pub(super) fn pawns_at_home(&self) -> BitBoard {
        let is_at_home = |side: Color, square: Square| {
            let lowest =
                if self.board.towers().has(square) { self.board.tower(square).last() } else { self.board.top(square) };
            lowest == Some(pawn::pawn_of_file(self.variant, side, square.file()))
        };
        let home = |side| Rank::Second.relative_to(side).bitboard().into_iter().filter(move |&it| is_at_home(side, it));
        Color::ALL.into_iter().flat_map(home).collect()
    }

    fn check_men(&self) -> Result<(), SetupError> {
        if let Some((square, _)) = self.board.buried().find(|(_, stone)| stone.role() == Role::King) {
            return Err(SetupError::CoveredKing(square));
        }
        for side in Color::ALL {
            let pawn_on =
                |rank: Rank| (self.board.men(side, Role::Pawn) & rank.relative_to(side).bitboard()).next_square();
            if let Some(square) = pawn_on(Rank::Eighth) {
                return Err(SetupError::PawnOnLastRank(square));
            }
            if !self.variant.has_towers()
                && let Some(square) = pawn_on(Rank::First)
            {
                return Err(SetupError::PawnOnFirstRank(square));
            }
        }
        if let Some(side) = Color::ALL.into_iter().find(|&side| self.board.men(side, Role::King).len() != 1) {
            return Err(SetupError::Kings(side));
        }
        // In Avalanche this is a finished forfeit, but no push can bring the two kings together.
        let checkers = self.board.checkers(!self.mover);
        let is_forfeit = self.variant.has_pushes() && checkers.is_disjoint(self.board.role(Role::King));
        if checkers.is_empty() || is_forfeit { Ok(()) } else { Err(SetupError::WaitingSideInCheck(!self.mover)) }
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        let Setup { variant, board, mover, quiet_turns, move_number, .. } = setup;
        setup.check_men()?;
        if let Some(right) = Right::ALL.into_iter().find(|&it| setup.has_right(it) && !it.has_its_men(&board)) {
            return Err(SetupError::Castling(right));
        }
        let unmoved = (setup.pawns_at_home() - setup.returned) | setup.castling;
        let mut position = Self { board, unmoved, variant, mover, en_passant: None, quiet_turns, move_number };
        let behind_pawns = ahead(board.men(!mover, Role::Pawn), mover) - board.occupied();
        if let Some(skipped) = setup.en_passant
            && behind_pawns.has(skipped)
            && skipped.rank() == Rank::Sixth.relative_to(mover)
        {
            position.offer_en_passant(skipped);
        }
        Ok(position)
    }
}

impl From<Position> for Setup {
    fn from(Position { board, unmoved, variant, mover, en_passant, quiet_turns, move_number }: Position) -> Self {
        let castling = unmoved & BitBoard::CORNERS;
        let returned = BitBoard::EMPTY;
        let setup = Self { variant, board, mover, castling, returned, en_passant, quiet_turns, move_number };
        Self { returned: setup.pawns_at_home() - unmoved, ..setup }
    }
}
