//! What is known of each terminal, from its own source. `docs/board.md` has the same table for players.

use super::{look::Protocol, palette::Palette};

/// What a terminal has said of itself, and what the environment says of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Identity {
    /// The name that it gives, with its version: `kitty(0.35.2)`. Under tmux, this is the terminal outside.
    pub name: String,
    /// Its primary attributes.
    pub attributes: Vec<u32>,
    /// The second of its secondary attributes, which some use for their version.
    pub revision: Option<u32>,
    /// The row that the environment points to. A terminal that was started from another inherits its variables.
    pub by_variables: Option<&'static KnownTerminal>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct KnownTerminal {
    /// How its answer to the question for its name starts.
    name: Option<&'static str>,
    /// A variable, and how its value starts.
    variables: &'static [(&'static str, &'static str)],
    pub pictures: Pictures,
    pub palette: Palette,
    /// Where the terminal does not draw them by itself, they may be missing from the font.
    pub sextants: Since,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pictures {
    By(Protocol, Since),
    /// It gets sixels, if its attributes offer them.
    Sixel,
    /// It gets no pictures, whatever it offers.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Since {
    Never,
    /// The version in its name.
    Version(&'static [u32]),
    Revision(u32),
}

/// Numbers among a terminal's primary attributes. The first attribute is its level, and the rest are its features.
const LOWEST_LEVEL: u32 = 61;
const SIXEL: u32 = 4;
const TEXT_MACROS: u32 = 32;
const LATIN_2: u32 = 42;

/// Every version that gives its name.
const NAMED: Since = Since::Version(&[]);

pub(super) const UNKNOWN: KnownTerminal = KnownTerminal {
    name: None,
    variables: &[],
    pictures: Pictures::Sixel,
    palette: Palette::Basic,
    sextants: Since::Never,
};

const fn named(
    name: &'static str,
    variables: &'static [(&str, &str)],
    pictures: Pictures,
    sextants: Since,
) -> KnownTerminal {
    KnownTerminal { name: Some(name), variables, pictures, palette: Palette::Full, sextants }
}

/// Windows Terminal gives no name. As the default terminal it has no variable of its own either.
pub(super) const WINDOWS: KnownTerminal =
    KnownTerminal { variables: &[("WT_SESSION", ""), ("OS", "Windows_NT")], palette: Palette::Full, ..UNKNOWN };

/// Variables that terminals overwrite come before those that they only add.
const TERMINALS: &[KnownTerminal] = &[
    // Before 0.28 it takes pictures, but shows boxes for the characters that place them.
    named("kitty", &[("TERM", "xterm-kitty")], Pictures::By(Protocol::Kitty, Since::Version(&[0, 28])), NAMED),
    named("ghostty", &[("TERM", "xterm-ghostty")], Pictures::By(Protocol::Kitty, NAMED), NAMED),
    named("foot", &[("TERM", "foot")], Pictures::Sixel, NAMED),
    named("mlterm", &[("TERM", "mlterm")], Pictures::Sixel, Since::Never),
    named("WezTerm", &[("TERM_PROGRAM", "WezTerm"), ("TERM", "wezterm")], Pictures::By(Protocol::Iterm, NAMED), NAMED),
    // VS Code. It rounds the size that it gives for a cell, which would leave seams between the tiles.
    named("xterm.js", &[("TERM_PROGRAM", "vscode")], Pictures::None, NAMED),
    // Other programs avoid its sixels, and its kitty placeholders are too new to rely on.
    named("Rio", &[("TERM_PROGRAM", "rio")], Pictures::None, Since::Version(&[0, 2, 21])),
    named("mintty", &[("TERM_PROGRAM", "mintty")], Pictures::Sixel, Since::Never),
    KnownTerminal { variables: &[("TERM_PROGRAM", "Apple_Terminal")], palette: Palette::Indexed, ..UNKNOWN },
    // Its own protocol opens a dialog for each tile.
    named("iTerm2", &[("LC_TERMINAL", "iTerm2")], Pictures::Sixel, Since::Never),
    // Alacritty gives the version of its library, which is 0.23 in Alacritty 0.13.2.
    KnownTerminal {
        variables: &[("TERM", "alacritty"), ("ALACRITTY_LOG", "")],
        palette: Palette::Full,
        sextants: Since::Revision(2300),
        ..UNKNOWN
    },
    // Its sixels are opaque, are padded to six rows, and add a line.
    named("Konsole", &[("KONSOLE_VERSION", "")], Pictures::By(Protocol::Iterm, NAMED), NAMED),
    named("VTE", &[("VTE_VERSION", "")], Pictures::Sixel, Since::Revision(6000)),
    KnownTerminal { name: Some("XTerm"), palette: Palette::Indexed, ..UNKNOWN },
    WINDOWS,
];

impl Identity {
    pub fn of(var: impl Fn(&str) -> Option<String>) -> Self {
        let is_set = |&(name, start): &(&str, &str)| var(name).is_some_and(|value| value.starts_with(start));
        let by_variables = TERMINALS.iter().find(|terminal| terminal.variables.iter().any(is_set));
        let is_vte = by_variables.is_some_and(|terminal| terminal.name == Some("VTE"));
        let revision = if is_vte { var("VTE_VERSION").and_then(|version| version.parse().ok()) } else { None };
        Self { by_variables, revision, ..Self::default() }
    }

    /// Its answers count before the environment.
    pub fn terminal(&self) -> &'static KnownTerminal {
        // No other terminal claims text macros and Latin-2 at the lowest level.
        if let [LOWEST_LEVEL, features @ ..] = &self.attributes[..]
            && features.contains(&TEXT_MACROS)
            && features.contains(&LATIN_2)
        {
            return &WINDOWS;
        }
        if self.name.is_empty() {
            return self.by_variables.unwrap_or(&UNKNOWN);
        }
        let by_name = TERMINALS.iter().find(|terminal| terminal.name.is_some_and(|name| self.name.starts_with(name)));
        by_name.unwrap_or(&UNKNOWN)
    }

    pub fn is_at_least(&self, since: Since) -> bool {
        let numbers = self.name.split_once([' ', '(']).map_or("", |(_, numbers)| numbers);
        let version = || numbers.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse::<u32>);
        match since {
            Since::Never => false,
            Since::Version(least) => !self.name.is_empty() && version().ge(least.iter().copied()),
            Since::Revision(least) => version().next().or(self.revision) >= Some(least),
        }
    }

    pub fn offers_sixel(&self) -> bool {
        self.attributes.iter().skip(1).any(|&attribute| attribute == SIXEL)
    }
}
