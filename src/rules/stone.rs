use std::{fmt, num::NonZeroU8};

use cozy_chess::{BitBoard, Color, Square, get_king_moves, get_knight_moves, get_pawn_attacks};

use super::{bishop_attacks, rook_attacks};

/// How a man moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    /// Queen and knight in one: what the king's pawn becomes in Russian Chess.
    Amazon,
    King,
}

impl Role {
    pub const ALL: [Self; 7] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::Amazon, Self::King];

    /// What a pawn may become where there is a choice.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    pub const fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'A', 'K'][self as usize]
    }

    /// As sentences choose by it, and as a review's commands have it.
    pub fn word(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "amazon", "king"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.word() == word)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}

/// A man. In Russian Chess a pawn is a stone of two faces, with its officer on the back.
///
/// One byte, because positions are copied at every step of a search. From the lowest bit: a set bit that leaves
/// room for `None`, the colour, three bits for the face that is up, and three for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stone(NonZeroU8);

impl Stone {
    const BLANK: u8 = 7;

    #[inline]
    pub fn new(color: Color, role: Role) -> Self {
        Self::with_faces(color, role as u8, Self::BLANK)
    }

    pub fn pawn_tied_to(color: Color, officer: Role) -> Self {
        Self::with_faces(color, Role::Pawn as u8, officer as u8)
    }

    #[inline]
    fn with_faces(color: Color, up: u8, down: u8) -> Self {
        Self(NonZeroU8::MIN | ((color as u8) << 1 | up << 2 | down << 5))
    }

    #[inline]
    pub fn color(self) -> Color {
        if self.0.get() & 2 == 0 { Color::White } else { Color::Black }
    }

    #[inline]
    pub fn role(self) -> Role {
        Self::face(self.0.get() >> 2 & 7).unwrap_or(Role::King)
    }

    /// The officer that this pawn will become, where it has no choice (R5).
    #[inline]
    pub fn officer(self) -> Option<Role> {
        self.back().filter(|&back| back != Role::Pawn)
    }

    /// Whether this is a pawn that has been flipped to its officer (R6).
    #[inline]
    pub fn is_promoted(self) -> bool {
        self.back() == Some(Role::Pawn)
    }

    /// The stone turned over, if there is anything on its back.
    pub(super) fn flipped(self) -> Self {
        self.back().map_or(self, |back| Self::with_faces(self.color(), back as u8, self.role() as u8))
    }

    #[inline]
    fn back(self) -> Option<Role> {
        Self::face(self.0.get() >> 5)
    }

    #[inline]
    fn face(bits: u8) -> Option<Role> {
        // A match, not a look-up in `Role::ALL`: it compiles to nothing.
        Some(match bits {
            0 => Role::Pawn,
            1 => Role::Knight,
            2 => Role::Bishop,
            3 => Role::Rook,
            4 => Role::Queen,
            5 => Role::Amazon,
            6 => Role::King,
            _ => return None,
        })
    }

    /// The squares that this stone attacks from the top of `square`.
    #[inline(always)]
    pub fn attacks(self, square: Square, occupied: BitBoard) -> BitBoard {
        let queen = || bishop_attacks(square, occupied) | rook_attacks(square, occupied);
        match self.role() {
            Role::Pawn => get_pawn_attacks(square, self.color()),
            Role::Knight => get_knight_moves(square),
            Role::Bishop => bishop_attacks(square, occupied),
            Role::Rook => rook_attacks(square, occupied),
            Role::Queen => queen(),
            Role::Amazon => queen() | get_knight_moves(square),
            Role::King => get_king_moves(square),
        }
    }

    #[inline]
    pub(super) fn bits(self) -> u8 {
        self.0.get()
    }

    /// The letter of FEN: a capital for White.
    pub fn letter(self) -> char {
        match self.color() {
            Color::White => self.role().letter(),
            Color::Black => self.role().letter().to_ascii_lowercase(),
        }
    }
}

impl fmt::Debug for Stone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} over {:?}", self.letter(), self.back())
    }
}
