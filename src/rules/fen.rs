//! FEN, with the four additions of Russian Chess: `(PnB)`, `P=N`, `N~` and `P*`.

use std::{
    fmt::{self, Write},
    iter::Peekable,
    str::Chars,
};

use cozy_chess::{Color, File, Rank, Square};

use super::{
    Position, Right, Role, Setup, SetupError, Stone, Variant,
    pawn::{self, is_last_rank},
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
    CoveredPromotion(Square),
    Unplayable(SetupError),
}

impl From<SetupError> for FenError {
    fn from(error: SetupError) -> Self {
        Self::Unplayable(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenField {
    Mover,
    Castling,
    EnPassant,
    QuietTurns,
    MoveNumber,
}

impl Position {
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        Ok(Setup::from_fen(variant, fen)?.try_into()?)
    }
}

impl Setup {
    /// Any fields after the men may be left off. A web address has underscores for the spaces.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        let mut fields = fen.split(|sign: char| sign.is_whitespace() || sign == '_').filter(|field| !field.is_empty());
        let [men, mover, castling, en_passant, quiet_turns, move_number] =
            ["", "w", "-", "-", "0", "1"].map(|default| fields.next().unwrap_or(default));
        if fields.next().is_some() {
            return Err(FenError::Fields);
        }
        let number = |text: &str, field| text.parse::<u32>().map_err(|_| FenError::Field(field));
        let mut setup = Self {
            mover: mover.parse().map_err(|_| FenError::Field(FenField::Mover))?,
            quiet_turns: number(quiet_turns, FenField::QuietTurns)?,
            // Some programs count the moves from 0.
            move_number: number(move_number, FenField::MoveNumber)?.max(1),
            ..Self::empty(variant)
        };
        setup.read_men(men)?;
        let rights = if castling == "-" { "" } else { castling };
        for letter in rights.chars() {
            let right = Right::ALL.into_iter().find(|right| right.letter() == letter);
            let right = right.ok_or(FenError::Field(FenField::Castling))?;
            setup.castling |= right.corner().bitboard();
        }
        if en_passant != "-" {
            setup.en_passant = Some(en_passant.parse().map_err(|_| FenError::Field(FenField::EnPassant))?);
        }
        Ok(setup)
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
                    let square = Square::new(File::try_index(file).ok_or(FenError::Shape)?, rank);
                    self.read_square(square, &mut symbols)?;
                    file += 1;
                }
            }
            if file != File::NUM {
                return Err(FenError::Shape);
            }
        }
        Ok(())
    }

    /// A board turns its stones over as the rules say, so what they would not leave has to be refused here.
    fn read_square(&mut self, square: Square, symbols: &mut Peekable<Chars>) -> Result<(), FenError> {
        let is_tower = self.read_addition('(', symbols)?;
        let top = loop {
            let stone = self.read_stone(square, symbols)?;
            self.stack(square, stone)?;
            if !is_tower || symbols.next_if_eq(&')').is_some() {
                break stone;
            }
            if stone.is_promoted() {
                return Err(FenError::CoveredPromotion(square));
            }
        };
        if top.officer().is_some() && is_last_rank(square, top.color()) {
            return Err(SetupError::PawnOnLastRank(square).into());
        }
        Ok(())
    }

    fn read_stone(&mut self, square: Square, symbols: &mut Peekable<Chars>) -> Result<Stone, FenError> {
        let letter = symbols.next().ok_or(FenError::Symbol('('))?;
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match Role::from_letter(letter).ok_or(FenError::Symbol(letter))? {
            Role::Pawn => {
                let mut pawn = pawn::pawn_of_file(self.variant, color, square.file());
                if self.read_addition('=', symbols)? {
                    let officer = symbols.next().and_then(Role::from_letter);
                    let officer = officer.filter(|role| !matches!(role, Role::Pawn | Role::King));
                    pawn = Stone::pawn_tied_to(color, officer.ok_or(FenError::Symbol('='))?);
                }
                if self.read_addition('*', symbols)? && self.board.top(square).is_none() {
                    self.returned |= square.bitboard();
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

    fn write_square(&self, f: &mut fmt::Formatter, square: Square) -> fmt::Result {
        let stones: Vec<_> = self.board.tower(square).collect();
        let (open, close) = if stones.len() > 1 { ("(", ")") } else { ("", "") };
        f.write_str(open)?;
        for (level, &stone) in stones.iter().rev().enumerate() {
            f.write_char(stone.letter())?;
            let implied = pawn::pawn_of_file(self.variant, stone.color(), square.file());
            if stone.is_promoted() {
                f.write_char('~')?;
            } else if stone.officer().is_some() && stone != implied {
                write!(f, "={}", stone.flipped().letter())?;
            } else if level == 0 && self.returned.has(square) && self.pawns_at_home().has(square) {
                f.write_char('*')?;
            }
        }
        f.write_str(close)
    }
}

/// The position's FEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Setup::from(*self).fmt(f)
    }
}

impl fmt::Display for Setup {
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
        let castling: String = Right::ALL.into_iter().filter(|&it| self.has_right(it)).map(Right::letter).collect();
        let castling = if castling.is_empty() { "-" } else { &castling };
        let en_passant = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        write!(f, "{} {castling} {en_passant} {} {}", self.mover, self.quiet_turns, self.move_number)
    }
}

fn write_gap(f: &mut fmt::Formatter, squares: usize) -> fmt::Result {
    if squares > 0 { write!(f, "{squares}") } else { Ok(()) }
}
