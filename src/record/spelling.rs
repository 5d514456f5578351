//! What a written turn says, before any position is known.

use super::signs::{count, en_passant, is_blank, is_link, is_mark};
use crate::{
    game::Glyph,
    rules::{File, Rank, Role, Square, Wing},
};

/// A turn as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spelling {
    pub mv: WrittenMove,
    pub push: Option<WrittenStep>,
    pub glyph: Option<Glyph>,
    pub claims_mate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrittenMove {
    Castling(Wing),
    Step(WrittenStep),
}

/// One man's way from square to square, with as much as the writer cared to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenStep {
    pub origin: Origin,
    /// The other reading of a first letter that is both a man and a file, as in `bxc3`.
    pub second_reading: Option<Origin>,
    /// Whether it is like `B1d3`: two squares, unless that is the very SAN of a bishop's move.
    pub may_be_bishop: bool,
    pub to: Square,
    pub stones: Option<u8>,
    pub promotion: Option<Letter>,
    /// A Russian letter before two squares. The squares decide, since the two namings disagree.
    pub russian_letter: Option<Letter>,
    /// Whether it is two squares and a sign between them, as in `e2-e4`.
    pub is_bare: bool,
    /// Whether it is a pawn's capture by its files alone, as in `ed`. The rank of `to` then says nothing.
    pub lacks_rank: bool,
    /// A first capital that is not known for a man, or is also a file: it may be another language's letter.
    pub odd_letter: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Origin {
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
}

/// The men that a letter stands for in chess and in tavreli: `Л` is the rook in one and the bishop in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Letter(pub Role, Role);

impl Letter {
    /// Those of two letters come first.
    const RUSSIAN: [(&str, Self); 10] = [
        ("Кр", Self::only(Role::King)),
        ("Вл", Self::only(Role::King)),
        ("Кн", Self::only(Role::Queen)),
        ("Ф", Self::only(Role::Queen)),
        ("Л", Self(Role::Rook, Role::Bishop)),
        ("Р", Self::only(Role::Rook)),
        ("С", Self::only(Role::Bishop)),
        ("К", Self::only(Role::Knight)),
        ("В", Self::only(Role::Knight)),
        ("Х", Self::only(Role::Amazon)),
    ];

    const fn only(role: Role) -> Self {
        Self(role, role)
    }

    pub fn fits(self, role: Role) -> bool {
        self.0 == role || self.1 == role
    }
}

impl Origin {
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

impl Spelling {
    pub fn parse(word: &str) -> Option<Self> {
        let (mv, push) = match word.split_once('/') {
            Some((mv, push)) => (
                mv,
                Some(Symbols::of(push.strip_prefix('/').unwrap_or(push))?.step().filter(WrittenStep::could_be_push)?),
            ),
            None => (word, None),
        };
        let symbols = Symbols::of(mv);
        let castling = symbols.as_ref().and_then(Symbols::castling).map(WrittenMove::Castling);
        let mv = castling.or_else(|| {
            with_russian_letters(mv).or_else(|| symbols?.step()).or_else(|| after_odd_letter(mv)).map(WrittenMove::Step)
        })?;
        Some(Self { mv, push, glyph: glyph_in(word), claims_mate: word.contains('#') })
    }

    pub fn step(self) -> Option<WrittenStep> {
        match self.mv {
            WrittenMove::Step(step) => Some(step),
            WrittenMove::Castling(_) => None,
        }
    }

    /// This word and `target` as the two halves of one move: `c1 - d2`.
    pub fn leading_to(self, target: Self) -> Option<Self> {
        let (from, to) = (self.step()?, target.step().filter(|to| to.origin == Origin::default())?);
        let origin = Origin { role: from.origin.role, file: Some(from.to.file()), rank: Some(from.to.rank()) };
        Some(Self { mv: WrittenMove::Step(WrittenStep { origin, stones: from.stones.or(to.stones), ..to }), ..target })
    }

    /// This word as the push of the word before it, if it has the shape of one.
    pub fn as_push(self) -> Option<WrittenStep> {
        self.step().filter(|step| self.push.is_none() && step.could_be_push())
    }
}

impl WrittenStep {
    /// The readings of the origin, the exact one first.
    pub fn origins(&self) -> impl Iterator<Item = Origin> + use<> {
        [self.origin].into_iter().chain(self.second_reading)
    }

    fn could_be_push(&self) -> bool {
        self.stones.is_none() && !self.lacks_rank && matches!(self.origin.role, None | Some(Role::Pawn))
    }
}

/// `Лc1-d2` and `c7-c8=Л`, in either naming.
fn with_russian_letters(word: &str) -> Option<WrittenStep> {
    if word.is_ascii() {
        return None;
    }
    let word = word.trim_end_matches(|sign| is_mark(sign) || sign == '.');
    // With no `=` before it, Х is the sign of a climb.
    let last = Letter::RUSSIAN.into_iter().find_map(|(sign, letter)| {
        Some((word.strip_suffix(sign).filter(|rest| sign != "Х" || rest.ends_with('='))?, Some(letter)))
    });
    let (word, promotion) = last.unwrap_or((word, None));
    let long = Letter::RUSSIAN.into_iter().find_map(|(sign, letter)| {
        let step = Symbols::of(word.strip_prefix(sign)?)?.step()?;
        (step.origin.square().is_some() && step.origin.role.is_none())
            .then_some(WrittenStep { russian_letter: Some(letter), ..step })
    });
    let step = long.or_else(|| Symbols::of(word)?.step())?;
    Some(WrittenStep { promotion: promotion.or(step.promotion), ..step })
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
                *symbols.slots.get_mut(symbols.len)? = symbol;
                symbols.len += 1;
                // The capital С is the bishop, unless a rank makes it the file of a square.
                if letter == 'С' && !rest[len..].starts_with(|next: char| next.is_ascii_digit()) {
                    symbols.slots[symbols.len - 1].file = None;
                }
                // The Russian king is Кр, in which either letter may be its Latin twin.
                if matches!(letter, 'К' | 'к' | 'K')
                    && let Some(second) = rest[len..].chars().next().filter(|&it| matches!(it, 'р' | 'Р' | 'p'))
                {
                    symbols.slots[symbols.len - 1].role = Some(Role::King);
                    len += second.len_utf8();
                }
            } else if let Some((stones, count_len)) = count(rest) {
                symbols.stones.replace(stones).is_none().then_some(())?;
                len = count_len;
            } else if symbols.len > 0 && is_link(letter) {
                symbols.link = symbols.link.or((symbols.len == 2).then_some(letter));
            } else if !is_mark(letter) || symbols.len == 0 && !is_blank(letter) {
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

        let as_square = read_origin(None, origin);
        let is_two_squares = as_square.and_then(Origin::square).is_some();
        let as_man = if is_two_squares { None } else { origin.split_first() };
        let as_man = as_man.and_then(|(first, rest)| read_origin(Some(first.role?), rest));
        let man_first = origin.first().is_some_and(|first| first.letter.is_uppercase());
        let (first, second) = if man_first { (as_man, as_square) } else { (as_square, as_man) };
        let is_like_san =
            symbols[0].letter == 'B' && file.letter.is_lowercase() && matches!(self.link, None | Some('x'));
        let origin = first.or(second)?;
        let is_bare = self.link.is_some() && is_two_squares && !is_like_san && promotion.is_none();
        let is_odd = |first: &&Symbol| {
            first.letter.is_ascii_uppercase()
                && file.letter.is_lowercase()
                && origin.square().is_none()
                && matches!(origin.role, None | Some(Role::Amazon))
        };
        Some(WrittenStep {
            second_reading: first.and(second),
            may_be_bishop: is_two_squares && is_like_san,
            is_bare,
            odd_letter: symbols.first().filter(is_odd).map(|first| first.letter as u8),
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
        (is_small && (from.file? as u8).abs_diff(to.file() as u8) == 1).then_some(step)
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
