//! Telling a line of moves from a line of prose.

use super::{
    scan::{self, Token},
    spelling::{self, Symbol},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Moves,
    Prose,
    /// Prose, unless a game is under way and `number`, if there is one, is the move that is due.
    Doubtful {
        number: Option<u32>,
    },
}

/// What kind of line `text` starts. It has no leading blanks, and runs on past the line's end.
pub(super) fn classify(text: &str) -> Line {
    let text = scan::skip_blanks(text.trim_start_matches(['.', '…']));
    if scan::at_line_end(text) || text.starts_with('[') || scan::count(text).is_some() {
        // A tag that is never closed is a slip, where `[Photo "Tea" by Ann]` is a caption.
        let is_tag = scan::tag(text).is_some() || scan::tag_start(text).is_some() && !scan::line(text).contains(']');
        return if is_tag { Line::Moves } else { Line::Prose };
    }
    if text.starts_with(['{', '(', ';']) {
        return Line::Moves;
    }
    let (token, len) = scan::token(text);
    let (word, rest) = (&text[..len], scan::skip_blanks(&text[len..]));
    match token {
        Token::Turn(_) | Token::Result(Some(_)) | Token::Resigned(_) => Line::Moves,
        Token::Glyph(_) if word.starts_with('$') => Line::Moves,
        // A line may be wrapped before a turn's last sign.
        Token::Glyph(_) | Token::Filler if word.starts_with(['e', '!', '?']) && holds_only_moves(scan::line(rest)) => {
            Line::Moves
        }
        // Anything else after a star makes it a bullet.
        Token::Result(None) if scan::at_line_end(rest) || rest.starts_with('{') || scan::tag(rest).is_some() => {
            Line::Moves
        }
        Token::Result(None) if starts_with_number(rest) && follows_number(after_token(rest)) => Line::Moves,
        Token::Number { number, .. } => {
            // A list may put each number on a line of its own; a year on a line of its own is a title.
            let wraps = number < 1000 || word.contains('.');
            let next = if wraps { rest.trim_start() } else { rest };
            if follows_number(rest) || next.starts_with('{') || matches!(scan::token(next).0, Token::Turn(_)) {
                Line::Moves
            } else {
                Line::Doubtful { number: Some(number) }
            }
        }
        Token::Unknown if scan::at_line_end(rest.trim_start_matches([',', ';'])) && could_be_mistyped(word) => {
            Line::Doubtful { number: None }
        }
        _ => Line::Prose,
    }
}

fn after_token(text: &str) -> &str {
    scan::skip_blanks(&text[scan::token(text).1..])
}

fn starts_with_number(text: &str) -> bool {
    matches!(scan::token(text).0, Token::Number { .. })
}

/// Whether `text`, coming after a number, shows it to be a move number.
fn follows_number(text: &str) -> bool {
    let text = text.trim_start_matches(|letter| matches!(letter, ',' | ';' | '|') || scan::is_blank(letter));
    let text = match text.strip_prefix('(') {
        Some(remark) => scan::remark_on_line(remark).map_or("", |(_, rest)| scan::skip_blanks(rest)),
        None if starts_with_number(text) => after_token(text),
        None => text,
    };
    match scan::token(text) {
        (Token::Turn(_) | Token::Result(_) | Token::Resigned(_), _) => true,
        // `1. Nf9 e5` is a slip, where `1. B12 tablets` is a list.
        (Token::Unknown, len) if could_be_mistyped(&text[..len]) => {
            matches!(scan::token(after_token(text)).0, Token::Turn(_))
        }
        _ => text.starts_with('{'),
    }
}

/// Whether `word` is near enough to a turn to be a slip of the finger, as `Nf`, `Nc66` and `Mf3` are.
fn could_be_mistyped(word: &str) -> bool {
    const LONGEST_TURN: usize = 16;
    let (mv, _) = word.split_once('/').unwrap_or((word, ""));
    let letters: Vec<_> = mv.trim_end_matches(spelling::is_mark).chars().take(LONGEST_TURN + 1).collect();
    let is_file = |&letter: &char| Symbol::of(letter).is_some_and(|symbol| symbol.file.is_some());
    let is_man = |&letter: &char| Symbol::of(letter).is_some_and(|symbol| symbol.role.is_some());
    let is_chess = |&letter: &char| Symbol::of(letter).is_some() || spelling::is_link(letter);
    match (letters.iter().position(char::is_ascii_digit), &letters[..]) {
        _ if letters.len() > LONGEST_TURN => false,
        (Some(1..=2), [first, ..]) => first.is_alphabetic() || is_man(first),
        (Some(start @ 3..=4), _) => letters[..start].iter().all(is_chess),
        (_, ['O' | 'o' | '0', dash, ..]) => scan::is_dash(*dash) && letters.iter().all(is_chess),
        (None, [first]) => is_man(first) || is_file(first),
        (None, [first, second]) => is_man(first) && is_file(second) || is_chess(first) && spelling::is_link(*second),
        (None, ['N' | 'K' | 'Q', from, to]) if is_file(from) => is_file(to),
        (None, [first, link, file]) => is_chess(first) && spelling::is_link(*link) && is_file(file),
        _ => false,
    }
}

/// Whether only numbers, turns and a result stand on `line`, so that a `;` before it is no comment.
pub(super) fn holds_only_moves(line: &str) -> bool {
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|letter| matches!(letter, ',' | ';') || scan::is_blank(letter));
        match scan::token(rest) {
            _ if rest.is_empty() => return true,
            (Token::Unknown | Token::Glyph(_) | Token::Resigned(_), _) => return false,
            (_, len) => rest = &rest[len..],
        }
    }
}

/// The length of what opens a doubtful line soundly: its move number, if it has one.
pub(super) fn sound_start(line: &str) -> usize {
    if starts_with_number(line) { line.len() - after_token(line).len() } else { 0 }
}
