//! FEN, with the four additions of Russian Chess: `(PnB)`, `P=N`, `N~` and `P*`.

use std::{
    fmt::{self, Write},
    iter::Peekable,
    str::Chars,
};

use cozy_chess::{BitBoard, Color, File, Rank, Square};

use super::{
    Board, Position, Role, Stone, Variant, Wing,
    board::{MAX_STONES, ahead},
    orthodox::is_last_rank,
    russian,
};

/// Why a FEN is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenError {
    Fields,
    Shape,
    Symbol(char),
    Field(FenField),
    NotRussian,
    BornAmazon,
    TooManyStones,
    Kings(Color),
    CoveredKing(Square),
    CoveredPromotion(Square),
    PawnOnLastRank(Square),
    PawnOnFirstRank(Square),
    Castling(char),
    WaitingSideInCheck(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenField {
    Mover,
    Castling,
    EnPassant,
    QuietTurns,
    MoveNumber,
}

const CASTLING: [(char, Color, Wing); 4] = [
    ('K', Color::White, Wing::King),
    ('Q', Color::White, Wing::Queen),
    ('k', Color::Black, Wing::King),
    ('q', Color::Black, Wing::Queen),
];

impl Position {
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        let fields: Vec<_> = fen.split_whitespace().take(7).collect();
        let &[men, mover, castling, en_passant, ref numbers @ ..] = &fields[..] else { return Err(FenError::Fields) };
        if numbers.len() > 2 {
            return Err(FenError::Fields);
        }
        let number = |index: usize, default, field| {
            numbers.get(index).map_or(Ok(default), |text| text.parse::<u32>().map_err(|_| FenError::Field(field)))
        };
        let mut position = Self {
            board: Board::EMPTY,
            unmoved: BitBoard::EMPTY,
            variant,
            mover: mover.parse().map_err(|_| FenError::Field(FenField::Mover))?,
            en_passant: None,
            quiet_turns: number(0, 0, FenField::QuietTurns)?,
            // Some programs count the moves from 0.
            move_number: number(1, 1, FenField::MoveNumber)?.max(1),
        };
        position.read_men(men)?;
        position.check_kings()?;
        position.read_castling(castling)?;
        position.read_en_passant(en_passant)?;
        Ok(position)
    }

    fn read_men(&mut self, men: &str) -> Result<(), FenError> {
        if men.split('/').count() != Rank::NUM {
            return Err(FenError::Shape);
        }
        for (&rank, row) in Rank::ALL.iter().rev().zip(men.split('/')) {
            let mut symbols = row.chars().peekable();
            let mut file = 0;
            while let Some(&symbol) = symbols.peek() {
                if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                    symbols.next();
                    file += gap as usize;
                } else {
                    self.read_square(Square::new(File::try_index(file).ok_or(FenError::Shape)?, rank), &mut symbols)?;
                    file += 1;
                }
            }
            if file != File::NUM {
                return Err(FenError::Shape);
            }
        }
        Ok(())
    }

    fn read_square(&mut self, square: Square, symbols: &mut Peekable<Chars>) -> Result<(), FenError> {
        let is_tower = self.read_addition('(', symbols)?;
        let top = loop {
            let stone = self.read_stone(square, symbols)?;
            if self.board.occupied().len() as usize + self.board.buried().count() == MAX_STONES {
                return Err(FenError::TooManyStones);
            }
            self.board.put(square, stone);
            match stone.role() {
                _ if !is_tower || symbols.next_if_eq(&')').is_some() => break stone,
                Role::King => return Err(FenError::CoveredKing(square)),
                _ if stone.is_promoted() => return Err(FenError::CoveredPromotion(square)),
                _ => {}
            }
        };
        match top.role() {
            Role::Pawn if is_last_rank(square, top.color()) => Err(FenError::PawnOnLastRank(square)),
            Role::Pawn if is_last_rank(square, !top.color()) && !self.variant.has_towers() => {
                Err(FenError::PawnOnFirstRank(square))
            }
            _ => Ok(()),
        }
    }

    fn read_stone(&mut self, square: Square, symbols: &mut Peekable<Chars>) -> Result<Stone, FenError> {
        let letter = symbols.next().ok_or(FenError::Symbol('('))?;
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match Role::from_letter(letter).ok_or(FenError::Symbol(letter))? {
            Role::Pawn => {
                let mut pawn = russian::pawn_of_file(self.variant, color, square.file());
                if self.read_addition('=', symbols)? {
                    let officer = symbols.next().and_then(Role::from_letter);
                    let officer = officer.filter(|role| !matches!(role, Role::Pawn | Role::King));
                    pawn = Stone::pawn_tied_to(color, officer.ok_or(FenError::Symbol('='))?);
                }
                let has_moved = self.read_addition('*', symbols)?;
                if !has_moved && self.board.top(square).is_none() && self.seems_unmoved(pawn, square) {
                    self.unmoved |= square.bitboard();
                }
                Ok(pawn)
            }
            role if role != Role::King && self.read_addition('~', symbols)? => {
                Ok(Stone::pawn_tied_to(color, role).flipped())
            }
            Role::Amazon if self.variant.has_towers() => Err(FenError::BornAmazon),
            Role::Amazon => Err(FenError::NotRussian),
            role => Ok(Stone::new(color, role)),
        }
    }

    /// Takes `symbol` if it comes next, which only Russian Chess allows.
    fn read_addition(&self, symbol: char, symbols: &mut Peekable<Chars>) -> Result<bool, FenError> {
        match symbols.next_if_eq(&symbol) {
            Some(_) if !self.variant.has_towers() => Err(FenError::NotRussian),
            found => Ok(found.is_some()),
        }
    }

    /// Whether `stone`, as the lowest on `square`, looks like a pawn that never left it.
    fn seems_unmoved(&self, stone: Stone, square: Square) -> bool {
        square.rank() == Rank::Second.relative_to(stone.color())
            && stone == russian::pawn_of_file(self.variant, stone.color(), square.file())
    }

    fn check_kings(&self) -> Result<(), FenError> {
        if let Some(color) = Color::ALL.into_iter().find(|&color| self.board.men(color, Role::King).len() != 1) {
            return Err(FenError::Kings(color));
        }
        // In Avalanche this is a finished forfeit, but no push can bring the two kings together.
        let checkers = self.board.checkers(!self.mover);
        let is_forfeit = self.variant.has_pushes() && checkers.is_disjoint(self.board.role(Role::King));
        if checkers.is_empty() || is_forfeit { Ok(()) } else { Err(FenError::WaitingSideInCheck(!self.mover)) }
    }

    fn read_castling(&mut self, field: &str) -> Result<(), FenError> {
        for letter in field.chars().filter(|_| field != "-") {
            let right = CASTLING.iter().find(|right| right.0 == letter);
            let &(_, color, wing) = right.ok_or(FenError::Field(FenField::Castling))?;
            let (king, rook) = (wing.king_move(color).from, wing.rook_move(color).from);
            let is_lowest = |square, role| self.board.tower(square).last() == Some(Stone::new(color, role));
            if !is_lowest(king, Role::King) || !is_lowest(rook, Role::Rook) {
                return Err(FenError::Castling(letter));
            }
            self.unmoved |= rook.bitboard();
        }
        Ok(())
    }

    fn read_en_passant(&mut self, field: &str) -> Result<(), FenError> {
        if field != "-" {
            let skipped: Square = field.parse().map_err(|_| FenError::Field(FenField::EnPassant))?;
            let behind_pawns = ahead(self.board.men(!self.mover, Role::Pawn), self.mover) - self.board.occupied();
            if behind_pawns.has(skipped) && skipped.rank() == Rank::Sixth.relative_to(self.mover) {
                self.offer_en_passant(skipped);
            }
        }
        Ok(())
    }

    fn write_square(&self, f: &mut fmt::Formatter, square: Square) -> fmt::Result {
        let stones: Vec<_> = self.board.tower(square).collect();
        let (open, close) = if stones.len() > 1 { ("(", ")") } else { ("", "") };
        f.write_str(open)?;
        for (level, &stone) in stones.iter().rev().enumerate() {
            f.write_char(stone.letter())?;
            let implied = russian::pawn_of_file(self.variant, stone.color(), square.file());
            if stone.is_promoted() {
                f.write_char('~')?;
            } else if stone.officer().is_some() && stone != implied {
                write!(f, "={}", stone.flipped().letter())?;
            } else if level == 0 && self.seems_unmoved(stone, square) && !self.unmoved.has(square) {
                f.write_char('*')?;
            }
        }
        f.write_str(close)
    }
}

/// The position's FEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for &rank in Rank::ALL.iter().rev() {
            let mut next_file = 0;
            for square in rank.bitboard() & self.board.occupied() {
                write_gap(f, square.file() as usize - next_file)?;
                self.write_square(f, square)?;
                next_file = square.file() as usize + 1;
            }
            write_gap(f, File::NUM - next_file)?;
            f.write_char(if rank == Rank::First { ' ' } else { '/' })?;
        }
        let rights = CASTLING.iter().filter(|(_, color, wing)| self.unmoved.has(wing.rook_move(*color).from));
        let castling: String = rights.map(|right| right.0).collect();
        let castling = if castling.is_empty() { "-" } else { &castling };
        let en_passant = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        write!(f, "{} {castling} {en_passant} {} {}", self.mover, self.quiet_turns, self.move_number)
    }
}

fn write_gap(f: &mut fmt::Formatter, squares: usize) -> fmt::Result {
    if squares > 0 { write!(f, "{squares}") } else { Ok(()) }
}
