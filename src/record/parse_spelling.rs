//! One word → its [`Spelling`], if it has the shape of a turn.

use super::{
    signs::{count, en_passant, is_blank, is_link, is_mark},
    spelling::{Letter, Origin, Spelling, WrittenMove, WrittenStep},
};
use crate::{
    game::Glyph,
    rules::{File, Rank, Role, Square, Wing},
};

pub(super) fn parse_spelling(word: &str) -> Option<Spelling> {
    let (mv, push) = match word.split_once('/') {
        Some((mv, push)) => (mv, Some(parse_push(push)?)),
        None => (word, None),
    };
    let mv = parse_move(mv)?;
    Some(Spelling { mv, push, glyph: glyph_in(word), claims_mate: word.contains('#') })
}

fn parse_move(text: &str) -> Option<WrittenMove> {
    let symbols = Symbols::of(text);
    if let Some(wing) = symbols.as_ref().and_then(Symbols::castling) {
        return Some(WrittenMove::Castling(wing));
    }
    let step = with_russian_letters(text).or_else(|| symbols?.step()).or_else(|| after_odd_letter(text))?;
    Some(WrittenMove::Step(step))
}

/// `text` follows a slash, which may be doubled.
fn parse_push(text: &str) -> Option<WrittenStep> {
    let step = Symbols::of(text.strip_prefix('/').unwrap_or(text))?.step()?;
    step.could_be_push().then_some(step)
}

/// `Лc1-d2` and `c7-c8=Л`, in either naming.
fn with_russian_letters(word: &str) -> Option<WrittenStep> {
    if word.is_ascii() {
        return None;
    }
    let (word, promotion) = split_russian_promotion(word.trim_end_matches(|sign| is_mark(sign) || sign == '.'));
    let step = russian_letter_and_squares(word).or_else(|| Symbols::of(word)?.step())?;
    Some(WrittenStep { promotion: promotion.or(step.promotion), ..step })
}

/// `word` without the Russian letter that it ends in, and that letter.
fn split_russian_promotion(word: &str) -> (&str, Option<Letter>) {
    for (sign, letter) in Letter::RUSSIAN {
        // With no `=` before it, Х is the sign of a climb.
        if let Some(rest) = word.strip_suffix(sign)
            && (sign != "Х" || rest.ends_with('='))
        {
            return (rest, Some(letter));
        }
    }
    (word, None)
}

fn russian_letter_and_squares(word: &str) -> Option<WrittenStep> {
    Letter::RUSSIAN.into_iter().find_map(|(sign, letter)| {
        let step = Symbols::of(word.strip_prefix(sign)?)?.step()?;
        let is_two_squares = step.origin.square().is_some() && step.origin.role.is_none();
        is_two_squares.then_some(WrittenStep { russian_letter: Some(letter), ..step })
    })
}

/// `Sf3`, `Td1`.
fn after_odd_letter(word: &str) -> Option<WrittenStep> {
    let letter = word.bytes().next().filter(u8::is_ascii_uppercase)?;
    let step = Symbols::of(&word[1..])?.step().filter(|step| step.origin.role.is_none() && !step.lacks_rank)?;
    Some(WrittenStep { odd_letter: Some(letter), origin: Origin { role: Some(Role::King), ..step.origin }, ..step })
}

fn glyph_in(word: &str) -> Option<Glyph> {
    let is_mark = |byte: &u8| matches!(byte, b'!' | b'?');
    let start = word.bytes().position(|byte| is_mark(&byte))?;
    let len = word[start..].bytes().take_while(is_mark).count();
    Glyph::from_symbol(&word[start..start + len.min(2)])
}

/// What a character can mean in a turn. Some letters have two meanings.
#[derive(Clone, Copy, Default)]
struct Symbol {
    letter: char,
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    is_ring: bool,
}

impl Symbol {
    fn of(letter: char) -> Option<Self> {
        let blank = Self { letter, ..Self::default() };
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

    /// What it means with `after` behind it, and how many bytes of that belong to it.
    fn before(self, after: &str) -> (Self, usize) {
        match (self.letter, after.chars().next()) {
            // The Russian king is Кр, in which either letter may be its Latin twin.
            ('К' | 'к' | 'K', Some(second @ ('р' | 'Р' | 'p'))) => {
                (Self { role: Some(Role::King), ..self }, second.len_utf8())
            }
            // The capital С is the bishop, unless a rank makes it the file of a square.
            ('С', Some('0'..='9')) => (self, 0),
            ('С', _) => (Self { file: None, ..self }, 0),
            _ => (self, 0),
        }
    }
}

/// One part of a turn, without its marks.
#[derive(Default)]
struct Symbols {
    /// Enough for the longest: man, file, rank, file, rank and promotion.
    slots: [Symbol; 6],
    len: usize,
    stones: Option<u8>,
    /// The sign after its first two symbols.
    link: Option<char>,
}

impl Symbols {
    fn of(part: &str) -> Option<Self> {
        let mut symbols = Self::default();
        let mut rest = part.trim_end_matches('.');
        while let Some(letter) = rest.chars().next() {
            let mut len = letter.len_utf8();
            if symbols.len >= 3
                && let Some(suffix) = en_passant(rest)
            {
                len = suffix;
            } else if let Some(symbol) = Symbol::of(letter) {
                let (symbol, extra_len) = symbol.before(&rest[len..]);
                *symbols.slots.get_mut(symbols.len)? = symbol;
                symbols.len += 1;
                len += extra_len;
            } else if let Some((stones, count_len)) = count(rest) {
                if symbols.stones.is_some() {
                    return None;
                }
                symbols.stones = Some(stones);
                len = count_len;
            } else if symbols.len > 0 && is_link(letter) {
                if symbols.len == 2 {
                    symbols.link.get_or_insert(letter);
                }
            } else {
                let can_be_skipped = if symbols.len == 0 { is_blank(letter) } else { is_mark(letter) };
                if !can_be_skipped {
                    return None;
                }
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

    fn step(&self) -> Option<WrittenStep> {
        if let Some(step) = self.pawn_capture_by_files() {
            return Some(step);
        }
        let (symbols, promotion) = match &self.slots[..self.len] {
            [rest @ .., last] if last.rank.is_none() => (rest, Some(last.role?)),
            all => (all, None),
        };
        let [origin @ .., file, rank] = symbols else { return None };
        let to = Square::new(file.file?, rank.rank?);

        // What comes before the target may be read as a square or a file, or as a man's letter and the rest.
        let as_square = read_origin(None, origin);
        let is_two_squares = as_square.and_then(Origin::square).is_some();
        let as_man = match origin {
            [Symbol { role: Some(role), .. }, rest @ ..] if !is_two_squares => read_origin(Some(*role), rest),
            _ => None,
        };
        let man_first = origin.first().is_some_and(|first| first.letter.is_uppercase());
        let (first, second) = if man_first { (as_man, as_square) } else { (as_square, as_man) };
        let initial = symbols[0].letter;
        let is_like_san = initial == 'B' && file.letter.is_lowercase() && matches!(self.link, None | Some('x'));
        let origin = first.or(second)?;
        let is_bare = self.link.is_some() && is_two_squares && !is_like_san && promotion.is_none();
        let has_lone_capital = initial.is_ascii_uppercase() && file.letter.is_lowercase();
        let is_odd = has_lone_capital && origin.square().is_none() && matches!(origin.role, None | Some(Role::Amazon));
        Some(WrittenStep {
            second_reading: first.and(second),
            may_be_bishop: is_two_squares && is_like_san,
            is_bare,
            odd_letter: is_odd.then_some(initial as u8),
            ..self.step_to(to, origin, promotion)
        })
    }

    fn step_to(&self, to: Square, origin: Origin, promotion: Option<Role>) -> WrittenStep {
        WrittenStep {
            origin,
            second_reading: None,
            may_be_bishop: false,
            to,
            stones: self.stones,
            promotion: promotion.map(Letter::only),
            russian_letter: None,
            is_bare: false,
            lacks_rank: false,
            odd_letter: None,
        }
    }

    fn pawn_capture_by_files(&self) -> Option<WrittenStep> {
        let (from, to, promotion) = match self.slots[..self.len] {
            [from, to] => (from, to, None),
            [from, to, man] if man.letter.is_uppercase() => (from, to, Some(man.role?)),
            _ => return None,
        };
        let is_small = from.letter.is_lowercase() && to.letter.is_lowercase();
        let origin = Origin { file: from.file, ..Origin::default() };
        let to = Square::new(to.file?, Rank::First);
        let step = WrittenStep { lacks_rank: true, ..self.step_to(to, origin, promotion) };
        let are_neighbours = (from.file? as u8).abs_diff(to.file() as u8) == 1;
        (is_small && are_neighbours).then_some(step)
    }
}

fn read_origin(role: Option<Role>, symbols: &[Symbol]) -> Option<Origin> {
    match symbols {
        [] => Some(Origin { role, ..Origin::default() }),
        [only] if only.file.is_some() || (only.rank.is_some() && role.is_some()) => {
            Some(Origin { role, file: only.file, rank: only.rank })
        }
        [file, rank] => Some(Origin { role, file: Some(file.file?), rank: Some(rank.rank?) }),
        _ => None,
    }
}
