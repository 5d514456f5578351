//! Telling a slip of the finger from a word.

use super::{
    notation::move_text,
    signs::{is_link, is_mark, meant},
    spelling::Spelling,
};
use crate::rules::Position;

const LONGEST: usize = 24;

/// Whether `word` is nearly a move that is legal in `position`: a letter off, or two if it has a digit, or with
/// something stuck to it.
pub(super) fn is_slip(word: &str, position: &Position) -> bool {
    let plain = |text: &str| -> String {
        let letters = text.chars().map(meant).filter(|&letter| !is_link(letter) && !is_mark(letter));
        letters.map(|letter| if letter == '0' { 'o' } else { letter.to_ascii_lowercase() }).collect()
    };
    let (whole, has_digit) = (plain(word), word.contains(|letter: char| letter.is_ascii_digit()));
    let mv = whole.split('/').next().unwrap_or_default();
    let most_errors = 1 + usize::from(has_digit && mv.len() > 2 || word.chars().any(is_link));
    let mut is_near = false;
    position.for_each_move(|legal| {
        let spellings = [plain(&move_text(position, legal)), format!("{}{}", legal.from, legal.to)];
        is_near |= word.len() <= LONGEST
            && spellings
                .iter()
                .any(|legal| strsim::osa_distance(mv, legal) <= most_errors || has_digit && whole.contains(legal));
    });
    is_near && word.contains(char::is_alphanumeric)
}

/// Whether `text` starts with a move that a space has got into, as `N 3` and `Q c8` do.
pub(super) fn is_split(text: &str, position: &Position) -> bool {
    let mut words = text.split([' ', ',', '\n']);
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    let (joined, mv) = ([first, second].concat(), second.split('/').next().unwrap_or(second));
    let lost_letter = first.len() == 1 && mv.len() <= 3 && !mv.ends_with(|last: char| !last.is_ascii_digit());
    (lost_letter || Spelling::parse(&joined).is_some()) && is_slip(&joined, position)
}

/// Whether `words` have a turn's signs and no word, on a `line` that names a square.
pub(super) fn is_garbled(words: &str, line: &str) -> bool {
    words.contains(|letter: char| letter.is_ascii_digit() || letter == '/')
        && words.split(|letter: char| !letter.is_alphabetic()).all(|word| word.chars().count() < 3)
        && line.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}
