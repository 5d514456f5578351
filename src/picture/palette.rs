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
    /// Goes by the variables that any terminal may set.
    pub(super) fn of(var: impl Fn(&str) -> Option<String>) -> Self {
        let term = var("TERM").unwrap_or_default();
        let is_true_colour = matches!(var("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        if var("NO_COLOR").is_some() {
            Self::None
        } else if is_console(&term) {
            // It takes the codes for more colours, but rounds them so that the squares look alike.
            Self::Console
        } else if is_true_colour || term.ends_with("direct") {
            Self::Full
        } else if term.contains("256color") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }
}

pub(super) fn is_console(term: &str) -> bool {
    term.starts_with("linux")
}
