//! Bytes → text.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1251, WINDOWS_1252};

pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The text of a file, with every line ended by `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let guess = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None if looks_cyrillic(bytes) => WINDOWS_1251,
        None => WINDOWS_1252,
    };
    let (text, _) = guess.decode_with_bom_removal(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

/// A Russian word is all high bytes, and a square typed in Russian has a digit; a Western word has an accent or two.
fn looks_cyrillic(bytes: &[u8]) -> bool {
    // Lower bytes are signs such as ½ and the dashes, and 0xD7 is ×, so they say nothing about the language.
    let is_high_letter = |&byte: &u8| byte >= 0xC0 && byte != 0xD7;
    let words = bytes.split(|byte| !byte.is_ascii_alphanumeric() && !is_high_letter(byte));
    let vote =
        |word: &[u8]| if word.iter().all(is_high_letter) || word.iter().any(u8::is_ascii_digit) { 1 } else { -1 };
    words.filter(|word| word.iter().any(is_high_letter)).map(vote).sum::<i64>() > 0
}
