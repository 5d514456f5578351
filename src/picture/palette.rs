//! How many colours a terminal has. `COLORTERM` does not cross ssh, so terminals are also known by their names.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    /// 24 bits.
    Full,
    /// 256 colours.
    Indexed,
    /// 16 colours.
    Basic,
    /// The Linux console's: 16 for text, but only 8 behind it.
    Console,
    #[default]
    None,
}

/// How the names of terminals with 24 bits begin, in `TERM`, in `TERM_PROGRAM` or in their answers.
const FULL_NAMES: [&str; 15] = [
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "iterm",
    "kitty",
    "konsole",
    "mintty",
    "mlterm",
    "ms-terminal",
    "rio",
    "vscode",
    "vte",
    "wezterm",
    "xterm.js",
];
/// Variables that only such terminals set.
const FULL_VARIABLES: [&str; 6] =
    ["ALACRITTY_WINDOW_ID", "KITTY_WINDOW_ID", "KONSOLE_VERSION", "MLTERM", "WEZTERM_PANE", "WT_SESSION"];

impl Palette {
    /// By the environment. `is_direct` is false where the variables may be left over from a terminal further out.
    pub(super) fn of(var: impl Fn(&str) -> Option<String>, is_direct: bool) -> Self {
        let term = var("TERM").unwrap_or_default();
        let is_known = ["TERM", "TERM_PROGRAM", "LC_TERMINAL"].into_iter().filter_map(&var).any(|it| is_full(&it))
            || FULL_VARIABLES.into_iter().any(|name| var(name).is_some());
        match var("COLORTERM").as_deref() {
            _ if var("NO_COLOR").is_some() => Self::None,
            // It takes the codes for more, but rounds them so that the squares look alike.
            _ if is_console(&term) => Self::Console,
            Some("truecolor" | "24bit") => Self::Full,
            _ if is_direct && is_known || term.ends_with("direct") => Self::Full,
            _ if term.contains("256color") => Self::Indexed,
            _ => Self::Basic,
        }
    }

    /// With what the terminal has answered: its `name`, and its `attributes`.
    pub(super) fn raised_by(self, name: &str, attributes: &[u16]) -> Self {
        // Windows Terminal gives no name, but no other claims text macros and Latin-2 at the lowest level.
        let is_windows = matches!(attributes, [61, rest @ ..] if rest.contains(&32) && rest.contains(&42));
        match self {
            Self::Basic | Self::Indexed if is_full(name) || is_windows => Self::Full,
            Self::Basic if name.starts_with("XTerm(") => Self::Indexed,
            _ => self,
        }
    }
}

pub(super) fn is_console(term: &str) -> bool {
    term.starts_with("linux")
}

fn is_full(name: &str) -> bool {
    let name = name.to_lowercase();
    FULL_NAMES.iter().any(|known| name.trim_start_matches("xterm-").starts_with(known))
}
