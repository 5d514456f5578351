//! Recognising one word. Each function looks at the start of its text and returns the length of what it found.

use super::{
    parse_spelling::parse_spelling,
    signs::{count, digits, en_passant, is_blank, is_dash, is_dot, is_link, is_mark, skip_blanks},
    spelling::Spelling,
    token::{Dots, TokenKind},
};
use crate::{
    game::{Glyph, Tag},
    rules::{Color, Score},
};

/// More than a turn takes, with all that can be glued to it.
const LONGEST_WORD: usize = 40;

/// The tags that people write by hand.
const USUAL_TAGS: [Tag; 9] = [
    Tag::Event,
    Tag::Site,
    Tag::Date,
    Tag::Round,
    Tag::Player(Color::White),
    Tag::Player(Color::Black),
    Tag::Result,
    Tag::Variant,
    Tag::Fen,
];

#[inline]
fn ends_word(letter: char) -> bool {
    match letter {
        'a'..='z' | 'A'..='Z' | '0'..='9' => false,
        '\n' | '{' | '}' | '(' | ')' | '[' | ']' | ';' | ',' | '$' | '"' | '|' | '`' | '_' => true,
        _ => is_blank(letter),
    }
}

fn at_word_end(text: &str) -> bool {
    text.chars().next().is_none_or(|letter| ends_word(letter) || letter == '*')
}

/// The word at the start of `text`, which is not empty. `None` says nothing, as dots and `e.p.` do. A number may end
/// with a parenthesis only if `has_bracket_numbers`.
pub(super) fn word(text: &str, has_bracket_numbers: bool) -> (Option<TokenKind>, usize) {
    let known = match text.chars().next() {
        Some('0'..='9' | '½') => result(text).or_else(|| number(text, has_bracket_numbers)),
        Some('$') => numbered_glyph(text),
        Some('.' | '…') => return (None, text.len() - text.trim_start_matches(is_dot).len()),
        _ => None,
    };
    let castling = spaced_castling(text);
    if let (Some((kind, len)), None) = (known, castling) {
        return (Some(kind), len);
    }
    let word = &text[..castling.unwrap_or_else(|| word_len(text))];
    if let Some((kind, len)) = turn(word) {
        return (Some(kind), len);
    }
    match sign(word) {
        Some(TokenKind::Words) if is_misspelt(word, &text[word.len()..]) => (Some(TokenKind::Misspelt), word.len()),
        Some(TokenKind::Words) => (Some(TokenKind::Words), with_smile(text, word.len())),
        kind => (kind, word.len()),
    }
}

/// The length of the smile that `text` starts with. Its bracket is no bracket.
pub(super) fn smile(text: &str) -> Option<usize> {
    let mouth = text.strip_prefix([':', ';'])?.trim_start_matches('-');
    let rest = mouth.strip_prefix(['(', ')'])?;
    (!rest.starts_with(char::is_alphanumeric)).then(|| text.len() - rest.len())
}

/// The length of a word of `len` bytes with the smile that is glued to it, as in `good:)`.
fn with_smile(text: &str, len: usize) -> usize {
    let Some(eyes) = text[..len].rfind(':') else { return len };
    smile(&text[eyes..]).map_or(len, |smile_len| eyes + smile_len)
}

/// A word goes on over a number of stones, and over the spaces around a slash.
fn word_len(text: &str) -> usize {
    let mut len = 0;
    loop {
        len += text[len..].bytes().take_while(u8::is_ascii_alphanumeric).count();
        len += text[len..].find(ends_word).unwrap_or(text.len() - len);
        let next = skip_blanks(&text[len..]);
        let gap = text.len() - len - next.len();
        if let Some((_, count_len)) = count(next) {
            len += gap + count_len;
            continue;
        }
        let goes_on_after_slash = text[..len].ends_with('/') && !at_word_end(next);
        if gap > 0 && (next.starts_with('/') || goes_on_after_slash) {
            len += gap;
            continue;
        }
        let first_sign_len = text.chars().next().map_or(0, char::len_utf8);
        return len.max(first_sign_len);
    }
}

/// `0 - 0` or `O - O - O`.
fn spaced_castling(text: &str) -> Option<usize> {
    let is_castling_o = |letter| matches!(letter, '0' | 'O' | 'o' | 'О');
    let next_o = |text| skip_blanks(skip_blanks(text).strip_prefix(is_dash)?).strip_prefix(is_castling_o);
    let after_first = text.strip_prefix(is_castling_o).filter(|rest| rest.starts_with(is_blank))?;
    let after_second = next_o(after_first)?;
    let after_last = next_o(after_second).unwrap_or(after_second);
    let rest = after_last.trim_start_matches(|letter| is_mark(letter) && !is_blank(letter));
    at_word_end(rest).then(|| text.len() - rest.len())
}

/// The turn that `word` starts with, if all that is glued to it is an evaluation or a result.
fn turn(word: &str) -> Option<(TokenKind, usize)> {
    let whole = parse_spelling(word).map(|spelling| (TokenKind::Turn(spelling), word.len()));
    let may_end_in_evaluation = word.ends_with(|last: char| is_dash(last) || last == '=');
    if (whole.is_some() && !may_end_in_evaluation) || word.len() > LONGEST_WORD {
        return whole;
    }
    for (len, letter) in word.char_indices() {
        if len > 1
            && !letter.is_ascii_alphabetic()
            && is_evaluation_or_result(&word[len..])
            && let Some(spelling) = parse_spelling(&word[..len])
        {
            return Some((TokenKind::Turn(spelling), len));
        }
    }
    whole
}

/// Whether `tail` is a sign such as `+-`, a result, or the one and then the other.
fn is_evaluation_or_result(tail: &str) -> bool {
    let (signs, rest) = tail.split_at(tail.find(['0', '1', '½']).unwrap_or(tail.len()));
    let signs_fit = match signs {
        "" => true,
        // It may as well be left from a promotion.
        "=" => false,
        _ => matches!(sign(signs), Some(TokenKind::Glyph(glyph)) if glyph.suffix().is_none()),
    };
    signs_fit && (rest.is_empty() || result(rest).is_some())
}

/// A word that is no turn: `None` if it says nothing.
fn sign(word: &str) -> Option<TokenKind> {
    let plain: String = word.chars().take(5).map(|sign| if is_dash(sign) { '-' } else { sign }).collect();
    let symbol = match plain.as_str() {
        "±" => "+/-",
        "∓" => "-/+",
        "⩲" | "+/=" => "+=",
        "⩱" | "=/+" => "=+",
        other => other,
    };
    if let Some(glyph) = Glyph::from_symbol(symbol) {
        return Some(TokenKind::Glyph(glyph));
    }
    if matches!(symbol, "--" | "Z0" | "@@@@") {
        return Some(TokenKind::NullMove);
    }
    let unmarked = word.trim_end_matches(is_mark);
    let is_decoration = matches!(symbol, "x" | "•" | ">") || unmarked.is_empty();
    let is_en_passant = en_passant(unmarked) == Some(unmarked.len());
    if is_decoration || is_en_passant { None } else { Some(TokenKind::Words) }
}

fn numbered_glyph(text: &str) -> Option<(TokenKind, usize)> {
    let (number, _) = digits(text.strip_prefix('$')?);
    Some((TokenKind::Glyph(Glyph(number.parse().ok()?)), 1 + number.len()))
}

pub(super) fn result(text: &str) -> Option<(TokenKind, usize)> {
    /// One side's points, in halves.
    fn points(text: &str) -> Option<(u8, &str)> {
        let forms = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
        forms.into_iter().find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
    }
    let (white, rest) = points(text)?;
    // Half a point alone on its line is a draw, but `0.5` may as well be an evaluation.
    let ends_line = skip_blanks(rest).chars().next().is_none_or(|next| next == '\n');
    let is_lone_half = white == 1 && !text.starts_with('0') && ends_line;
    let (black, rest) = match skip_blanks(rest).strip_prefix(|letter| is_dash(letter) || letter == ':') {
        Some(rest) => points(skip_blanks(rest))?,
        None if is_lone_half => (1, rest),
        None => return None,
    };
    let rest = rest.trim_start_matches(['.', '!']);
    if !at_word_end(rest) {
        return None;
    }
    let score = match (white, black) {
        (2, 0) => Score::Win(Color::White),
        (0, 2) => Score::Win(Color::Black),
        (1, 1) => Score::Draw,
        _ => return None,
    };
    Some((TokenKind::Result(Some(score)), text.len() - rest.len()))
}

fn number(text: &str, has_bracket_numbers: bool) -> Option<(TokenKind, usize)> {
    let (number, after) = digits(text);
    // `12.03.2024` is a date, but `5.0-0` is castling.
    let is_decimal = after.strip_prefix('.').is_some_and(|rest| {
        let is_castling = rest.strip_prefix('0').is_some_and(|rest| skip_blanks(rest).starts_with(is_dash));
        rest.starts_with(|next: char| next.is_ascii_digit()) && !is_castling
    });
    let is_whole_word = at_word_end(after) || after.starts_with(is_dot);
    if is_decimal || !is_whole_word {
        return None;
    }
    if number == "0000" {
        return Some((TokenKind::NullMove, number.len()));
    }
    let has_bracket = has_bracket_numbers && after.starts_with(')');
    let rest = after[usize::from(has_bracket)..].trim_start_matches(|letter| is_dot(letter) || is_blank(letter));
    let signs = after[..after.len() - rest.len()].trim_end_matches(is_blank);
    let dots = if signs.contains('…') || signs.matches('.').count() > 1 {
        Dots::Several
    } else if signs.is_empty() {
        Dots::None
    } else {
        Dots::One
    };
    Some((TokenKind::Number { number: number.parse().ok()?, dots }, number.len() + signs.len()))
}

/// Whether `word`, which is no turn, looks like one. `rest` follows it.
fn is_misspelt(word: &str, rest: &str) -> bool {
    // `Be careful` is a sentence.
    let next = skip_blanks(rest).split(ends_word).next().unwrap_or_default();
    let opens_sentence = next.contains(char::is_alphabetic) && !has_digit(next);
    is_garbled(word) || starts_with_turn(word) || is_undecoded(word) || (!opens_sentence && is_man_and_file(word))
}

fn has_digit(word: &str) -> bool {
    word.contains(|sign: char| sign.is_ascii_digit())
}

/// `Nc66` and `P-K4`, but neither `Round2` nor `2nd`.
fn is_garbled(word: &str) -> bool {
    let starts_with_letter = word.starts_with(|first: char| first.is_alphabetic() || !first.is_ascii());
    let mixes_letters_and_digits = has_digit(word) && word.contains(char::is_alphabetic);
    let mut runs_of_letters = word.split(|sign: char| !sign.is_alphabetic());
    starts_with_letter && mixes_letters_and_digits && !runs_of_letters.any(is_plain_word)
}

/// Whether `letters` are too many for a turn, and have a small letter that names no file.
fn is_plain_word(letters: &str) -> bool {
    let count = letters.chars().filter(|&letter| !is_link(letter)).count();
    count > 3 && letters.contains(|letter: char| letter.is_lowercase() && letter > 'h')
}

/// `Qxf7mate`.
fn starts_with_turn(word: &str) -> bool {
    let starts = word.char_indices().take(LONGEST_WORD).map(|(at, _)| &word[..at]);
    starts.filter(|start| has_digit(start) || start.contains(is_dash)).any(|start| parse_spelling(start).is_some())
}

/// `Î-Î` or `Ѕ-Ѕ`, which is what the wrong encoding makes of castling and of a draw.
fn is_undecoded(word: &str) -> bool {
    let is_one_sign = |part: &str| !part.is_ascii() && part.chars().count() == 1;
    word.contains(is_dash) && word.split(is_dash).all(is_one_sign)
}

/// `Qc`.
fn is_man_and_file(word: &str) -> bool {
    if word.starts_with(char::is_lowercase) || word.len() > LONGEST_WORD {
        return false;
    }
    let step = parse_spelling(&format!("{word}1")).and_then(Spelling::step);
    step.is_some_and(|step| step.foreign_letter.is_none() && step.origin.role.is_some() && step.origin.file.is_none())
}

/// The length of the FEN that `text` starts with. It runs to the end of the line, or to a move number.
pub(super) fn fen(text: &str) -> Option<usize> {
    let is_sign = |sign: char| sign.is_ascii_alphanumeric() || "/()=~*".contains(sign);
    let men = text.split(|sign| !is_sign(sign)).next().filter(|men| men.matches('/').count() >= 6)?;
    let rest = text[men.len()..].split(['\n', '"', '`', '|', '{', ')', ']']).next()?;
    let fields = match rest.split_once('.') {
        None => rest,
        Some((sentence, after)) if skip_blanks(after).is_empty() => sentence,
        Some((with_number, _)) => with_number.trim_end_matches(|sign: char| sign.is_ascii_digit()),
    };
    Some(men.len() + fields.trim_end().len())
}

/// The name of the tag that `text` starts, and what follows its opening quote.
pub(super) fn tag_start(text: &str) -> Option<(&str, &str)> {
    let text = skip_blanks(text.strip_prefix('[')?);
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '_' | '-'))?);
    let value = skip_blanks(rest).strip_prefix(['"', '“'])?;
    (!name.is_empty()).then_some((name, value))
}

/// `[White Ann]`.
pub(super) fn is_unquoted_tag(line: &str) -> bool {
    let inside = line.trim_end().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let name = inside.and_then(|inside| inside.split_once(is_blank)).map(|(name, _)| name);
    name.is_some_and(|name| USUAL_TAGS.iter().any(|tag| tag.is_named(name)))
}

/// A tag's name, its value as written, and its length. People leave quotes and backslashes in values unescaped, so
/// the value ends at the first quote before a `]`, and an escaped one serves if there is no other.
pub(super) fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let (name, value) = tag_start(text)?;
    let is_curly = text[..text.len() - value.len()].ends_with('“');
    let mut found = None;
    let mut is_escaped = false;
    for (at, letter) in value.char_indices().take_while(|&(_, letter)| letter != '\n') {
        let is_quote = letter == '"' || (is_curly && letter == '”');
        if is_quote && let Some(rest) = skip_blanks(&value[at + letter.len_utf8()..]).strip_prefix(']') {
            found = Some((name, &value[..at], text.len() - rest.len()));
            if !is_escaped {
                break;
            }
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    found
}
