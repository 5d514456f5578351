/// How many colours a terminal has, from the fewest to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Palette {
    #[default]
    None,
    /// The Linux console's: 16 for text, but only 8 behind it.
    Console,
    /// 16 colours.
    Basic,
    /// 256 colours.
    Indexed,
    /// 24 bits.
    Full,
}

impl Palette {
    /// By the variables that any terminal may set.
    pub(super) fn of(var: impl Fn(&str) -> Option<String>) -> Self {
        let term = var("TERM").unwrap_or_default();
        match var("COLORTERM").as_deref() {
            _ if var("NO_COLOR").is_some() => Self::None,
            // It takes the codes for more, but rounds them so that the squares look alike.
            _ if is_console(&term) => Self::Console,
            Some("truecolor" | "24bit") => Self::Full,
            _ if term.ends_with("direct") => Self::Full,
            _ if term.contains("256color") => Self::Indexed,
            _ => Self::Basic,
        }
    }
}

pub(super) fn is_console(term: &str) -> bool {
    term.starts_with("linux")
}
