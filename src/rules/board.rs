use cozy_chess::{
    BitBoard, Color, File, Square, get_bishop_rays, get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_rays,
};

use super::{Role, Stone, bishop_attacks, pawn, rook_attacks};

pub const MAX_STONES: usize = 32;

/// Where every stone is. Two boards that look the same are equal, however they came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    colors: [BitBoard; 2],
    roles: [BitBoard; 7],
    /// The squares that hold more than one stone.
    towers: BitBoard,
    tops: [Option<Stone>; 64],
    /// In order of square, then level; `None` from `buried_count` on.
    buried: [Option<(Square, Stone)>; MAX_STONES - 1],
    buried_count: u8,
}

impl Board {
    pub(super) const EMPTY: Self = Self {
        colors: [BitBoard::EMPTY; 2],
        roles: [BitBoard::EMPTY; 7],
        towers: BitBoard::EMPTY,
        tops: [None; 64],
        buried: [None; MAX_STONES - 1],
        buried_count: 0,
    };

    #[inline]
    pub fn occupied(&self) -> BitBoard {
        self.colors[0] | self.colors[1]
    }

    /// The squares that `color` holds, by having the top stone (R2).
    #[inline]
    pub fn side(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    #[inline]
    pub fn role(&self, role: Role) -> BitBoard {
        self.roles[role as usize]
    }

    #[inline]
    pub fn men(&self, color: Color, role: Role) -> BitBoard {
        self.side(color) & self.role(role)
    }

    #[inline]
    pub fn towers(&self) -> BitBoard {
        self.towers
    }

    #[inline]
    pub fn top(&self, square: Square) -> Option<Stone> {
        self.tops[square as usize]
    }

    /// The king's square. A board without one is refused before it becomes a position.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.men(color, Role::King).next_square().unwrap_or(Square::A1)
    }

    /// Every covered stone, by square and from the bottom up.
    #[inline]
    pub fn buried(&self) -> impl DoubleEndedIterator<Item = (Square, Stone)> {
        self.buried[..usize::from(self.buried_count)].iter().flatten().copied()
    }

    /// Counts the stones on top and the buried ones together.
    pub fn stone_count(&self) -> usize {
        self.occupied().len() as usize + self.buried().count()
    }

    /// The covered stones of one square, from the top down.
    #[inline]
    pub fn beneath(&self, square: Square) -> impl Iterator<Item = Stone> {
        let from_the_top = self.buried().rev().skip_while(move |&(at, _)| at > square);
        from_the_top.take_while(move |&(at, _)| at == square).map(|(_, stone)| stone)
    }

    /// All the stones of one square, from the top down.
    pub fn tower(&self, square: Square) -> impl Iterator<Item = Stone> {
        self.top(square).into_iter().chain(self.beneath(square))
    }

    /// The stones of `side` that are not captive under an enemy.
    pub fn free_stones(&self, side: Color) -> impl Iterator<Item = Stone> {
        self.side(side).into_iter().flat_map(|square| self.tower(square)).filter(move |stone| stone.color() == side)
    }

    /// Visits the stones of one square with how deep each lies. It is quicker than `tower` for a lone stone.
    #[inline(always)]
    pub fn for_each_stone(&self, square: Square, mut visit: impl FnMut(usize, Stone)) {
        if let Some(top) = self.top(square) {
            visit(0, top);
        }
        if self.towers.has(square) {
            for (depth, stone) in (1..).zip(self.beneath(square)) {
                visit(depth, stone);
            }
        }
    }

    #[inline]
    pub fn height(&self, square: Square) -> u8 {
        if self.towers.has(square) { 1 + self.beneath(square).count() as u8 } else { self.top(square).is_some().into() }
    }

    /// The board while the top `stones` of `square` are in the air.
    pub fn without_top(mut self, square: Square, stones: u8) -> Self {
        for _ in 0..stones {
            self.lift(square);
        }
        self
    }

    /// Sets `stone` on top of whatever is on `square`.
    #[inline(always)]
    pub(super) fn put(&mut self, square: Square, stone: Stone) {
        if let Some(covered) = self.remove_top(square) {
            self.bury(square, pawn::covered(covered));
        }
        self.set_top(square, pawn::on_top(stone, square));
    }

    /// Takes the top stone off `square`.
    #[inline(always)]
    pub(super) fn lift(&mut self, square: Square) -> Option<Stone> {
        let stone = self.remove_top(square);
        if self.towers.has(square)
            && let Some(uncovered) = self.unbury(square)
        {
            self.set_top(square, pawn::on_top(uncovered, square));
        }
        stone
    }

    /// Moves the top `stones` of `from` onto `to`, in their order.
    #[inline(always)]
    pub(super) fn carry(&mut self, from: Square, to: Square, stones: u8) {
        if let Some(top) = self.lift(from) {
            if stones > 1 {
                self.carry_rest(from, to, stones - 1);
            }
            self.put(to, top);
        }
    }

    /// Apart from `carry` only so that the common case of one stone can be inlined.
    #[inline(never)]
    fn carry_rest(&mut self, from: Square, to: Square, stones: u8) {
        self.carry(from, to, stones);
    }

    #[inline(always)]
    pub(super) fn set_top(&mut self, square: Square, stone: Stone) {
        self.tops[square as usize] = Some(stone);
        self.toggle(square, stone);
    }

    #[inline(always)]
    pub(super) fn remove_top(&mut self, square: Square) -> Option<Stone> {
        let stone = self.tops[square as usize].take()?;
        self.toggle(square, stone);
        Some(stone)
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, stone: Stone) {
        self.colors[stone.color() as usize] ^= square.bitboard();
        self.roles[stone.role() as usize] ^= square.bitboard();
    }

    #[inline]
    fn bury(&mut self, square: Square, stone: Stone) {
        let mut slot = usize::from(self.buried_count);
        while slot > 0 && self.buried[slot - 1].is_some_and(|(at, _)| at > square) {
            self.buried[slot] = self.buried[slot - 1];
            slot -= 1;
        }
        self.buried[slot] = Some((square, stone));
        self.buried_count += 1;
        self.towers |= square.bitboard();
    }

    fn unbury(&mut self, square: Square) -> Option<Stone> {
        let is_here = |entry: &Option<(Square, Stone)>| entry.is_some_and(|(at, _)| at == square);
        let mut slot = usize::from(self.buried_count);
        let mut moving = None;
        // Each later stone moves down a slot, until the one that is wanted comes out.
        while slot > 0 && !is_here(&moving) {
            slot -= 1;
            moving = std::mem::replace(&mut self.buried[slot], moving);
        }
        self.buried_count -= 1;
        if slot == 0 || !is_here(&self.buried[slot - 1]) {
            self.towers ^= square.bitboard();
        }
        moving.map(|(_, stone)| stone)
    }

    #[inline]
    pub(super) fn leapers(&self) -> BitBoard {
        self.role(Role::Knight) | self.role(Role::Amazon)
    }

    #[inline]
    pub(super) fn diagonal_sliders(&self) -> BitBoard {
        self.role(Role::Bishop) | self.role(Role::Queen) | self.role(Role::Amazon)
    }

    #[inline]
    pub(super) fn straight_sliders(&self) -> BitBoard {
        self.role(Role::Rook) | self.role(Role::Queen) | self.role(Role::Amazon)
    }

    /// The men of `by` that attack `square`, if `occupied` blocks the lines.
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Color, occupied: BitBoard) -> BitBoard {
        let side = self.side(by);
        let mut attackers = get_pawn_attacks(square, !by) & self.role(Role::Pawn)
            | get_knight_moves(square) & self.leapers()
            | get_king_moves(square) & self.role(Role::King);
        if !(get_bishop_rays(square) & side).is_disjoint(self.diagonal_sliders()) {
            attackers |= bishop_attacks(square, occupied) & self.diagonal_sliders();
        }
        if !(get_rook_rays(square) & side).is_disjoint(self.straight_sliders()) {
            attackers |= rook_attacks(square, occupied) & self.straight_sliders();
        }
        attackers & side
    }

    /// The men that attack the king of `color`.
    #[inline(always)]
    pub fn checkers(&self, color: Color) -> BitBoard {
        self.attackers(self.king(color), !color, self.occupied())
    }

    #[inline(always)]
    pub fn pawn_attacks(&self, by: Color) -> BitBoard {
        let pawns = ahead(self.men(by, Role::Pawn), by);
        west(pawns) | east(pawns)
    }

    /// Those of `squares` that `by` does not attack, if `occupied` blocks the lines.
    #[inline(always)]
    pub fn unattacked(&self, squares: BitBoard, by: Color, occupied: BitBoard) -> BitBoard {
        let side = self.side(by);
        let mut safe = squares - self.pawn_attacks(by) - get_king_moves(self.king(by));
        for square in side & self.leapers() {
            safe -= get_knight_moves(square);
        }
        // Most sliders point elsewhere, which is cheaper to see than what blocks them.
        for square in side & self.diagonal_sliders() {
            if !get_bishop_rays(square).is_disjoint(squares) {
                safe -= bishop_attacks(square, occupied);
            }
        }
        for square in side & self.straight_sliders() {
            if !get_rook_rays(square).is_disjoint(squares) {
                safe -= rook_attacks(square, occupied);
            }
        }
        safe
    }
}

/// `squares`, one rank further the way that the pawns of `color` go.
#[inline(always)]
pub fn ahead(squares: BitBoard, color: Color) -> BitBoard {
    match color {
        Color::White => BitBoard(squares.0 << 8),
        Color::Black => BitBoard(squares.0 >> 8),
    }
}

#[inline(always)]
pub(super) fn west(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1)
}

#[inline(always)]
pub(super) fn east(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1)
}
