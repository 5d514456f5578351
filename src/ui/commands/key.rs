//! A key is crossterm's `KeyCode`. With Control held, a letter is the control character that a terminal sends for it.

use crossterm::event::KeyCode;

pub const fn ctrl(letter: u8) -> KeyCode {
    KeyCode::Char((letter & 0x1f) as char)
}

/// The character that `key` types, if it types one.
pub fn typed_by(key: KeyCode) -> Option<char> {
    key.as_char().filter(|letter| !letter.is_control())
}

/// The Latin character on the same key as a Russian letter.
pub fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЖ";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM:";
    RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == typed).map_or(typed, |(_, latin)| latin)
}

/// As it is printed on a keyboard.
pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(code @ ..' ') => format!("Ctrl-{}", char::from(code as u8 | b'@')),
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
