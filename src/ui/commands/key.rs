//! A key is crossterm's `KeyCode`. With Control held, a letter is the control character that a terminal sends for it.
//! With Alt held, it is the control character 128 above that.

use crossterm::event::KeyCode;

/// The bits that a letter shares with its control character.
const LETTER_BITS: u8 = 0x1f;
const ALT_BIT: u8 = 0x80;
const DELETE: u8 = 0x7f;

pub const fn ctrl(letter: u8) -> KeyCode {
    KeyCode::Char((letter & LETTER_BITS) as char)
}

pub const fn alt(letter: u8) -> KeyCode {
    KeyCode::Char((ALT_BIT | (letter & LETTER_BITS)) as char)
}

pub const ALT_BACKSPACE: KeyCode = alt(DELETE);

/// `key` with Alt held, if that can be bound. As in a shell, the arrows with Alt stand for Alt-B and Alt-F.
pub fn with_alt(key: KeyCode) -> Option<KeyCode> {
    match key {
        KeyCode::Left => Some(alt(b'b')),
        KeyCode::Right => Some(alt(b'f')),
        KeyCode::Backspace => Some(ALT_BACKSPACE),
        // Some terminals send this for Backspace.
        KeyCode::Char(_) if key == ctrl(b'h') => Some(ALT_BACKSPACE),
        KeyCode::Char(letter) => ascii_letter(letter).map(alt),
        _ => None,
    }
}

/// The Latin letter on the key that types `typed`, if it has one.
pub fn ascii_letter(typed: char) -> Option<u8> {
    u8::try_from(latin(typed)).ok().filter(u8::is_ascii_alphabetic)
}

/// The character that `key` types, if it types one.
pub fn typed_by(key: KeyCode) -> Option<char> {
    key.as_char().filter(|letter| !letter.is_control())
}

/// Whether a turn can begin with `key`: in Latin letters, by their keys on a Russian layout, or in Russian notation.
pub fn begins_turn(key: KeyCode) -> bool {
    let Some(letter) = typed_by(key) else { return false };
    "abcdefghknoqr/".contains(latin(letter).to_ascii_lowercase()) || "еЕХ".contains(letter)
}

/// The Latin character on the same key as a Russian letter.
pub fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзхъфывапролдячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЖ";
    const LATIN: &str = "qwertyuiop[]asdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM:";
    match RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == typed) {
        Some((_, latin)) => latin,
        None => typed,
    }
}

/// As it is printed on a keyboard.
pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(code @ ..' ') => format!("Ctrl-{}", capital_of(code)),
        ALT_BACKSPACE => "Alt-Backspace".into(),
        KeyCode::Char(code @ '\u{80}'..'\u{a0}') => format!("Alt-{}", capital_of(code)),
        KeyCode::Char(letter) => letter.into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        _ => format!("{key:?}"),
    }
}

/// The letter that [`ctrl`] or [`alt`] has made `code` of.
fn capital_of(code: char) -> char {
    char::from(b'@' + (code as u8 & LETTER_BITS))
}
