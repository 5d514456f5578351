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
    let step = with_russian_letters(text).or_else(|| symbols?.step()).or_else(|| after_foreign_letter(text))?;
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
fn after_foreign_letter(word: &str) -> Option<WrittenStep> {
    let letter = word.bytes().next().filter(u8::is_ascii_uppercase)?;
    let step = Symbols::of(&word[1..])?.step().filter(|step| step.origin.role.is_none() && !step.lacks_rank)?;
    Some(WrittenStep { foreign_letter: Some(letter), origin: Origin { role: Some(Role::King), ..step.origin }, ..step })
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
    is_castling_o: bool,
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
            // Cyrillic, from here on, but for the Latin O and the zero of castling.
            'а' | 'А' => file(File::A),
            'е' | 'Е' => file(File::E),
            'с' | 'С' => Self { role: Some(Role::Bishop), ..file(File::C) },
            'O' | 'o' | '0' | 'О' | 'о' => Self { is_castling_o: true, ..blank },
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
        self.slots[..self.len].iter().all(|symbol| symbol.is_castling_o).then_some(wing)
    }

    /// The symbols as a step: its origin, its target square, and perhaps the man that a pawn becomes.
    fn step(&self) -> Option<WrittenStep> {
        if let Some(step) = self.pawn_capture_by_files() {
            return Some(step);
        }
        let (symbols, promotion) = match &self.slots[..self.len] {
            [rest @ .., last] if last.rank.is_none() => (rest, Some(last.role?)),
            all => (all, None),
        };
        let [before_target @ .., next_to_last, last] = symbols else { return None };
        let to = Square::new(next_to_last.file?, last.rank?);
        // A capital at the start stands out only if the target's file is a small letter.
        let initial = symbols[0].letter;
        let capital = (initial.is_ascii_uppercase() && next_to_last.letter.is_lowercase()).then_some(initial as u8);

        if let Some(origin) = read_origin(None, before_target)
            && origin.square().is_some()
        {
            let may_be_bishop = capital == Some(b'B') && matches!(self.link, None | Some('x'));
            let is_linked_pair = self.link.is_some() && !may_be_bishop && promotion.is_none();
            return Some(WrittenStep { may_be_bishop, is_linked_pair, ..self.step_to(to, origin, promotion) });
        }

        let (origin, second_reading) = readings(before_target)?;
        let names_usual_man = !matches!(origin.role, None | Some(Role::Amazon));
        let foreign_letter = if names_usual_man || origin.square().is_some() { None } else { capital };
        Some(WrittenStep { second_reading, foreign_letter, ..self.step_to(to, origin, promotion) })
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
            is_linked_pair: false,
            lacks_rank: false,
            foreign_letter: None,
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

/// The likelier reading of the `symbols` before a target, and the other if there are two. The first symbol may be a
/// man's letter or a file, and a capital is taken for the man first.
fn readings(symbols: &[Symbol]) -> Option<(Origin, Option<Origin>)> {
    let as_file = read_origin(None, symbols);
    let as_man = match symbols {
        [Symbol { role: Some(role), .. }, rest @ ..] => read_origin(Some(*role), rest),
        _ => None,
    };
    match (as_man, as_file) {
        (Some(man), Some(file)) if symbols[0].letter.is_uppercase() => Some((man, Some(file))),
        (Some(man), Some(file)) => Some((file, Some(man))),
        (Some(only), None) | (None, Some(only)) => Some((only, None)),
        (None, None) => None,
    }
}

/// The origin that has `role`, and the file, the rank or the square that `symbols` spell.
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
