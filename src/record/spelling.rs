//! What a written turn says, before any position is known.

use super::scan;
use crate::{
    game::Glyph,
    rules::{File, Rank, Role, Square, Wing},
};

/// A turn as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spelling {
    pub mv: WrittenMove,
    pub push: Option<Step>,
    pub glyph: Option<Glyph>,
    pub claims_mate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrittenMove {
    Castling(Wing),
    Step(Step),
}

/// One man's way from square to square, with as much as the writer cared to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub origin: Origin,
    /// The other reading of a first letter that is both a man and a file, as in `bxc3`.
    pub second_reading: Option<Origin>,
    pub to: Square,
    pub stones: Option<u8>,
    pub promotion: Option<Role>,
    /// Whether it is two squares and a sign between them, as in `e2-e4`.
    pub is_bare: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Origin {
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
}

impl Origin {
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

impl Spelling {
    pub fn parse(word: &str) -> Option<Self> {
        let (mv, push) = match word.split_once('/') {
            Some((mv, push)) => (mv, Some(Symbols::of(push)?.step().filter(Step::could_be_push)?)),
            None => (word, None),
        };
        let symbols = Symbols::of(mv)?;
        let mv = symbols.castling().map(WrittenMove::Castling).or_else(|| symbols.step().map(WrittenMove::Step))?;
        Some(Self { mv, push, glyph: glyph_in(word), claims_mate: word.contains('#') })
    }

    pub fn step(self) -> Option<Step> {
        match self.mv {
            WrittenMove::Step(step) => Some(step),
            WrittenMove::Castling(_) => None,
        }
    }

    /// This word as the push of the word before it, if it has the shape of one.
    pub fn as_push(self) -> Option<Step> {
        self.step().filter(|step| self.push.is_none() && step.could_be_push())
    }
}

impl Step {
    /// The readings of the origin, the exact one first.
    pub fn origins(&self) -> impl Iterator<Item = Origin> + use<> {
        [self.origin].into_iter().chain(self.second_reading)
    }

    fn could_be_push(&self) -> bool {
        self.stones.is_none() && matches!(self.origin.role, None | Some(Role::Pawn))
    }
}

fn glyph_in(word: &str) -> Option<Glyph> {
    let is_mark = |byte: &u8| matches!(byte, b'!' | b'?');
    let start = word.bytes().position(|byte| is_mark(&byte))?;
    let len = word[start..].bytes().take_while(is_mark).count();
    Glyph::from_symbol(&word[start..start + len.min(2)])
}

/// What a character can mean in a turn. Some letters have two meanings.
#[derive(Clone, Copy, Default)]
pub(super) struct Symbol {
    pub role: Option<Role>,
    pub file: Option<File>,
    rank: Option<Rank>,
    is_ring: bool,
    is_capital: bool,
}

impl Symbol {
    pub fn of(letter: char) -> Option<Self> {
        let blank = Self { is_capital: letter.is_uppercase(), ..Self::default() };
        let man = |role| Self { role: Some(role), ..blank };
        let file = |file| Self { file: Some(file), ..blank };
        Some(match letter {
            '1'..='8' => Self { rank: Rank::try_from(letter).ok(), ..blank },
            'c'..='h' | 'C'..='H' => file(File::try_from(letter.to_ascii_lowercase()).ok()?),
            'a' | 'A' => Self { role: Some(Role::Amazon), ..file(File::A) },
            'b' | 'B' => Self { role: Some(Role::Bishop), ..file(File::B) },
            'K' | 'k' | '♔' | '♚' => man(Role::King),
            'Q' | 'q' | '♕' | '♛' | 'Ф' | 'ф' => man(Role::Queen),
            'R' | 'r' | '♖' | '♜' | 'Л' | 'л' => man(Role::Rook),
            'N' | 'n' | '♘' | '♞' | 'К' | 'к' => man(Role::Knight),
            'P' | 'p' | '♙' | '♟' => man(Role::Pawn),
            '♗' | '♝' => man(Role::Bishop),
            // Cyrillic, from here on, but for the Latin rings and the zero.
            'а' | 'А' => file(File::A),
            'е' | 'Е' => file(File::E),
            'с' | 'С' => Self { role: Some(Role::Bishop), ..file(File::C) },
            'O' | 'o' | '0' | 'О' | 'о' => Self { is_ring: true, ..blank },
            _ => return None,
        })
    }
}

/// Whether `letter` stands between the squares of a move.
pub(super) fn is_link(letter: char) -> bool {
    matches!(letter, 'x' | 'X' | 'х' | 'Х' | '×' | ':') || scan::is_dash(letter)
}

/// Whether `letter` may be missing, spare or misplaced without changing the turn.
pub(super) fn is_mark(letter: char) -> bool {
    matches!(letter, '+' | '#' | '!' | '?' | '*' | '=' | '†' | '‡' | '\u{fe0e}' | '\u{fe0f}') || scan::is_blank(letter)
}

/// One part of a turn, without its marks.
#[derive(Default)]
struct Symbols {
    /// Enough for the longest: man, file, rank, file, rank and promotion.
    slots: [Symbol; 6],
    len: usize,
    stones: Option<u8>,
    is_linked: bool,
}

impl Symbols {
    fn of(part: &str) -> Option<Self> {
        let mut symbols = Self::default();
        let mut rest = part.trim_end_matches('.');
        while let Some(letter) = rest.chars().next() {
            let mut len = letter.len_utf8();
            if symbols.len >= 3
                && let Some(suffix) = scan::en_passant(rest)
            {
                len = suffix;
            } else if let Some(symbol) = Symbol::of(letter) {
                *symbols.slots.get_mut(symbols.len)? = symbol;
                symbols.len += 1;
                // The capital С is the bishop, unless a rank makes it the file of a square.
                if letter == 'С' && !rest[len..].starts_with(|next: char| next.is_ascii_digit()) {
                    symbols.slots[symbols.len - 1].file = None;
                }
                // The Russian king is Кр, in which either letter may be its Latin twin.
                if matches!(letter, 'К' | 'к' | 'K')
                    && let Some(second) = rest[len..].chars().next().filter(|it| matches!(it, 'р' | 'Р' | 'p'))
                {
                    symbols.slots[symbols.len - 1].role = Some(Role::King);
                    len += second.len_utf8();
                }
            } else if let Some((stones, count_len)) = scan::count(rest) {
                symbols.stones.replace(stones).is_none().then_some(())?;
                len = count_len;
            } else if symbols.len > 0 && is_link(letter) {
                symbols.is_linked |= symbols.len == 2;
            } else if !is_mark(letter) || symbols.len == 0 && !scan::is_blank(letter) {
                return None;
            }
            rest = &rest[len..];
        }
        Some(symbols)
    }

    fn castling(&self) -> Option<Wing> {
        let wing = match self.len {
            2 => Wing::King,
            3 => Wing::Queen,
            _ => return None,
        };
        self.slots[..self.len].iter().all(|symbol| symbol.is_ring).then_some(wing)
    }

    fn step(&self) -> Option<Step> {
        let (symbols, promotion) = match &self.slots[..self.len] {
            [rest @ .., last] if last.rank.is_none() => (rest, Some(last.role?)),
            all => (all, None),
        };
        let [origin @ .., file, rank] = symbols else { return None };
        let to = Square::new(file.file?, rank.rank?);

        let as_square = read_origin(None, origin);
        let as_man = origin.split_first().and_then(|(first, rest)| read_origin(Some(first.role?), rest));
        // A capital is a man, but B1-C3 and B1C3 are two squares typed in capitals.
        let is_two_squares = as_square.and_then(Origin::square).is_some() && (self.is_linked || file.is_capital);
        let man_first = origin.first().is_some_and(|first| first.is_capital) && !is_two_squares;
        let (first, second) = if man_first { (as_man, as_square) } else { (as_square, as_man) };
        let origin = first.or(second)?;
        let is_bare = self.is_linked && origin.role.is_none() && origin.square().is_some() && promotion.is_none();
        Some(Step { origin, second_reading: first.and(second), to, stones: self.stones, promotion, is_bare })
    }
}

fn read_origin(role: Option<Role>, symbols: &[Symbol]) -> Option<Origin> {
    match symbols {
        [] => Some(Origin { role, ..Origin::default() }),
        [only] if only.file.is_some() || only.rank.is_some() && role.is_some() => {
            Some(Origin { role, file: only.file, rank: only.rank })
        }
        [file, rank] => Some(Origin { role, file: Some(file.file?), rank: Some(rank.rank?) }),
        _ => None,
    }
}
