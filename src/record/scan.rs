//! Recognising one word. Each function looks at the start of its text and returns the length of what it found.

use super::spelling::{self, Spelling};
use crate::{
    game::Glyph,
    rules::{Color, Score},
};

/// A word of a line that holds moves, apart from PGN's brackets and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A move number. With more than one dot, it says that Black is to move.
    Number {
        number: u32,
        for_black: bool,
    },
    Turn(Spelling),
    Glyph(Glyph),
    /// `None` is `*`.
    Result(Option<Score>),
    /// `White resigned`, or the like.
    Resigned(Color),
    /// Dots, a dash, `e.p.` or a check mark by itself: they say nothing.
    Filler,
    Unknown,
}

/// White space within a line, visible or not.
pub(super) fn is_blank(letter: char) -> bool {
    letter != '\n' && letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐' | '‑' | '‒' | '–' | '—' | '−')
}

fn is_dot(letter: char) -> bool {
    matches!(letter, '.' | '…')
}

fn ends_word(letter: char) -> bool {
    matches!(letter, '\n' | '{' | '}' | '(' | ')' | '[' | ']' | ';' | ',' | '$') || is_blank(letter)
}

fn at_word_end(text: &str) -> bool {
    text.chars().next().is_none_or(ends_word)
}

pub(super) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// `text` up to the end of its line.
pub(super) fn line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

pub(super) fn at_line_end(text: &str) -> bool {
    skip_blanks(text).chars().next().is_none_or(|letter| letter == '\n')
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The word at the start of `text`, which is not empty.
pub(super) fn token(text: &str) -> (Token, usize) {
    let known = match text.chars().next() {
        Some('0'..='9' | '½') => result(text).or_else(|| number(text)),
        Some('*') => Some((Token::Result(None), 1)),
        Some('$') => numbered_glyph(text),
        Some('.' | '…') => Some((Token::Filler, text.len() - text.trim_start_matches(is_dot).len())),
        _ => None,
    };
    known.unwrap_or_else(|| {
        let word = &text[..word_len(text)];
        match Spelling::parse(word) {
            Some(spelling) => (Token::Turn(spelling), word.len()),
            None => resignation(text).unwrap_or((sign(word), word.len())),
        }
    })
}

/// A word goes on over a number of stones, and over the spaces around a slash.
fn word_len(text: &str) -> usize {
    let mut len = 0;
    loop {
        len += text[len..].find(ends_word).unwrap_or(text.len() - len);
        let next = skip_blanks(&text[len..]);
        let gap = text.len() - len - next.len();
        if let Some((_, count_len)) = count(next) {
            len += gap + count_len;
        } else if gap > 0 && (next.starts_with('/') || text[..len].ends_with('/') && !at_word_end(next)) {
            len += gap;
        } else {
            return len.max(text.chars().next().map_or(0, char::len_utf8));
        }
    }
}

/// A number of stones: `(3)`.
pub(super) fn count(text: &str) -> Option<(u8, usize)> {
    let (number, rest) = digits(skip_blanks(text.strip_prefix('(')?));
    let rest = skip_blanks(rest).strip_prefix(')').filter(|_| !number.is_empty())?;
    Some((number.parse().unwrap_or(u8::MAX), text.len() - rest.len()))
}

pub(super) fn en_passant(text: &str) -> Option<usize> {
    let found = |form: &&str| text.get(..form.len()).is_some_and(|start| start.eq_ignore_ascii_case(form));
    ["e.p.", "e.p", "ep"].into_iter().find(found).map(str::len)
}

fn sign(word: &str) -> Token {
    let plain: String = word.chars().take(5).map(|letter| if is_dash(letter) { '-' } else { letter }).collect();
    let symbol = match plain.as_str() {
        "±" => "+/-",
        "∓" => "-/+",
        "⩲" | "+/=" => "+=",
        "⩱" | "=/+" => "=+",
        other => other,
    };
    let unmarked = word.trim_end_matches(spelling::is_mark);
    match Glyph::from_symbol(symbol) {
        Some(glyph) => Token::Glyph(glyph),
        None if matches!(symbol, "" | "-" | "x" | "|") || unmarked.is_empty() => Token::Filler,
        None if en_passant(unmarked) == Some(unmarked.len()) => Token::Filler,
        None => Token::Unknown,
    }
}

fn numbered_glyph(text: &str) -> Option<(Token, usize)> {
    let (number, _) = digits(text.strip_prefix('$')?);
    Some((Token::Glyph(Glyph(number.parse().ok()?)), 1 + number.len()))
}

fn result(text: &str) -> Option<(Token, usize)> {
    /// One side's points, in halves.
    fn points(text: &str) -> Option<(u8, &str)> {
        let forms = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
        forms.into_iter().find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
    }
    let (white, rest) = points(text)?;
    let rest = skip_blanks(rest).strip_prefix(|letter| is_dash(letter) || letter == ':')?;
    let (black, rest) = points(skip_blanks(rest))?;
    let rest = rest.trim_start_matches(['.', '!']);
    let score = match (white, black) {
        _ if !at_word_end(rest) => return None,
        (2, 0) => Score::Win(Color::White),
        (0, 2) => Score::Win(Color::Black),
        (1, 1) => Score::Draw,
        _ => return None,
    };
    Some((Token::Result(Some(score)), text.len() - rest.len()))
}

fn number(text: &str) -> Option<(Token, usize)> {
    let (number, after) = digits(text);
    // `12.03.2024` is a date, but `5.0-0` is castling.
    let is_decimal = after.strip_prefix('.').is_some_and(|rest| {
        !digits(rest).0.is_empty() && !rest.strip_prefix('0').is_some_and(|rest| rest.starts_with(is_dash))
    });
    if is_decimal || !at_word_end(after) && !after.starts_with(is_dot) {
        return None;
    }
    let after = after.strip_prefix(')').unwrap_or(after);
    let rest = after.trim_start_matches(|letter| is_dot(letter) || is_blank(letter));
    let dots = after[..after.len() - rest.len()].trim_end_matches(is_blank);
    let for_black = dots.contains('…') || dots.bytes().filter(|&byte| byte == b'.').count() > 1;
    Some((Token::Number { number: number.parse().ok()?, for_black }, text.len() - after.len() + dots.len()))
}

fn resignation(text: &str) -> Option<(Token, usize)> {
    fn next_word(text: &str) -> (String, &str) {
        let (word, rest) = text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
        (word.to_lowercase(), rest)
    }
    let (side, rest) = next_word(text);
    let loser = match side.as_str() {
        "white" | "белые" => Color::White,
        "black" | "чёрные" | "черные" => Color::Black,
        _ => return None,
    };
    let (verb, rest) = next_word(skip_blanks(rest));
    let len = text.len() - rest.trim_start_matches(['.', '!', ',']).len();
    matches!(verb.as_str(), "resigned" | "resigns" | "сдались").then_some((Token::Resigned(loser), len))
}

/// The name of the tag that `text` starts, and what follows its opening quote.
pub(super) fn tag_start(text: &str) -> Option<(&str, &str)> {
    let text = skip_blanks(text.strip_prefix('[')?);
    let (name, rest) = text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))?);
    let value = skip_blanks(rest).strip_prefix(['"', '“'])?;
    (!name.is_empty()).then_some((name, value))
}

/// A tag's name, its value as written, and its length. People leave quotes and backslashes in values unescaped, so
/// the value ends at the first quote before a `]`, and an escaped one serves if there is no other.
pub(super) fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let (name, value) = tag_start(text)?;
    let is_curly = text[..text.len() - value.len()].ends_with('“');
    let (mut found, mut is_escaped) = (None, false);
    for (at, letter) in value.char_indices().take_while(|&(_, letter)| letter != '\n') {
        if (letter == '"' || is_curly && letter == '”')
            && let Some(rest) = skip_blanks(&value[at + letter.len_utf8()..]).strip_prefix(']')
        {
            found = Some((name, &value[..at], text.len() - rest.len()));
            if !is_escaped {
                break;
            }
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    found
}

/// The length of `text` up to the parenthesis that closes the remark that it is in, or up to the next game's tags.
pub(super) fn remark_len(text: &str) -> usize {
    remark_len_until(text, |next_line| tag(next_line).is_some())
}

/// The remark that `text` is in, and what follows its parenthesis, if that is on this line.
pub(super) fn remark_on_line(text: &str) -> Option<(&str, &str)> {
    let (remark, rest) = text.split_at(remark_len_until(text, |_| true));
    Some((remark, rest.strip_prefix(')')?))
}

fn remark_len_until(text: &str, stops_before: impl Fn(&str) -> bool) -> usize {
    let mut depth = 0_usize;
    let is_end = |&(at, sign): &(usize, &str)| {
        match sign {
            "(" => depth += 1,
            ")" if depth == 0 => return true,
            ")" => depth -= 1,
            _ => return stops_before(&text[at + 1..]),
        }
        false
    };
    text.match_indices(['(', ')', '\n']).find(is_end).map_or(text.len(), |(at, _)| at)
}
