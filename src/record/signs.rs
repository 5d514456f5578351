//! What single characters can mean.

/// White space within a line, visible or not.
pub(super) fn is_blank(letter: char) -> bool {
    (letter != '\n' && letter.is_whitespace()) || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

pub(super) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐' | '‑' | '‒' | '–' | '—' | '−')
}

pub(super) fn is_dot(letter: char) -> bool {
    matches!(letter, '.' | '…')
}

/// Whether `letter` stands between the squares of a move.
pub(super) fn is_link(letter: char) -> bool {
    matches!(letter, 'x' | 'X' | 'х' | 'Х' | '×' | ':') || is_dash(letter)
}

/// Whether `letter` may be missing, spare or misplaced without changing the turn.
pub(super) fn is_mark(letter: char) -> bool {
    matches!(letter, '+' | '#' | '!' | '?' | '*' | '=' | '†' | '‡' | '\u{fe0e}' | '\u{fe0f}') || is_blank(letter)
}

/// `text` up to the end of its line.
pub(super) fn line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// The digits that `text` starts with, and the rest.
pub(super) fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A number of stones, as in `(3)`, and its length.
#[inline]
pub(super) fn count(text: &str) -> Option<(u8, usize)> {
    let (number, rest) = digits(skip_blanks(text.strip_prefix('(')?));
    if number.is_empty() {
        return None;
    }
    let rest = skip_blanks(rest).strip_prefix(')')?;
    Some((number.parse().unwrap_or(u8::MAX), text.len() - rest.len()))
}

/// The length of the `e.p.` that `text` starts with.
pub(super) fn en_passant(text: &str) -> Option<usize> {
    let found = |form: &&str| text.get(..form.len()).is_some_and(|start| start.eq_ignore_ascii_case(form));
    ["e.p.", "e.p", "ep"].into_iter().find(found).map(str::len)
}
