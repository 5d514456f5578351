//! Keeping names and comments text.
//!
//! PGN has no way to write `}` in a comment or a line break in a tag. Cairn writes such characters as HTML does
//! (`&#125;`), which any other reader takes for plain text.

use std::fmt::Write;

/// Whether `symbol` would steer a terminal instead of showing in it.
fn is_unprintable(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` made safe to show: what would steer a terminal becomes a space or `�`.
pub fn printable(text: &str) -> String {
    let replace = |symbol: char| {
        if !is_unprintable(symbol) {
            symbol
        } else if symbol.is_whitespace() {
            ' '
        } else {
            char::REPLACEMENT_CHARACTER
        }
    };
    text.chars().map(replace).collect()
}

/// Writes as a number each character that is unprintable, or for which `is_special(before, symbol, after)`.
fn escape(text: &str, is_special: impl Fn(&str, char, &str) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, symbol) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + symbol.len_utf8()..];
        let looks_escaped = symbol == '&' && after.starts_with('#');
        if is_unprintable(symbol) || looks_escaped || is_special(before, symbol, after) {
            let _ = write!(escaped, "&#{};", u32::from(symbol));
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split("&#");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let numbered =
            piece.split_once(';').and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match numbered {
            Some((symbol, rest)) => {
                plain.push(symbol);
                plain.push_str(rest);
            }
            None => plain.extend(["&#", piece]),
        }
    }
    plain
}

pub(super) fn write_tag_value(value: &str) -> String {
    escape(value, |_, _, _| false).replace('\\', r"\\").replace('"', "\\\"")
}

pub(super) fn read_tag_value(written: &str) -> String {
    let mut value = String::with_capacity(written.len());
    let mut symbols = written.chars().peekable();
    while let Some(symbol) = symbols.next() {
        let escaped = if symbol == '\\' { symbols.next_if(|next| matches!(next, '"' | '\\')) } else { None };
        value.push(escaped.unwrap_or(symbol));
    }
    if value.contains("&#") { unescape(&value) } else { value }
}

/// Lines are wrapped at will, so only a single space between two words is left as it is.
pub(super) fn write_comment(comment: &str) -> String {
    escape(comment, |before, symbol, after| match symbol {
        ' ' => before.is_empty() || after.is_empty() || before.ends_with(' '),
        '[' => after.starts_with("%clk"),
        _ => symbol == '}' || symbol.is_whitespace(),
    })
}

/// Lines are joined, and a blank line starts a paragraph.
pub(super) fn read_comment(written: &str) -> String {
    let lines: Vec<_> = written.trim().lines().collect();
    let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
    let joined = |lines: &[&str]| lines.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ");
    unescape(&paragraphs.map(joined).collect::<Vec<_>>().join("\n"))
}
