use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Esc,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
}

impl Key {
    /// What the key may be meant as, the likeliest first: on a Russian layout, and then with Caps Lock on.
    pub(super) fn readings(self) -> [Self; 2] {
        match self {
            Self::Char(letter) => [latin(letter), latin(letter).to_ascii_lowercase()].map(Self::Char),
            Self::Ctrl(letter) => [Self::Ctrl(latin(letter).to_ascii_lowercase()); 2],
            _ => [self; 2],
        }
    }
}

/// The Latin character on the same key as a Russian letter.
pub fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЖ";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM:";
    RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == typed).map_or(typed, |(_, latin)| latin)
}

/// As it is printed on a keyboard.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::Char(' ') => "Space",
            Self::Char(letter) => return letter.fmt(f),
            Self::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift-Tab",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Backspace => "Backspace",
            Self::Delete => "Delete",
        })
    }
}
