//! What the terminal can show: by the environment, and by its answers. In doubt, it has no pictures.

use ratatui::layout::Size;

use super::{
    locale,
    look::{Graphics, Look, Protocol, Renderer},
    palette::{Palette, is_console},
    theme::{Ground, luminance},
};
use crate::store::{Drawing, Pieces, Settings, Theme};

/// For the terminal's name, its cell's size, its sixel colours, its background and its attributes. Every terminal
/// answers the last, so that no other answer need be waited for.
pub const QUESTIONS: &str = "\x1b[>q\x1b[16t\x1b[?1;1;0S\x1b]11;?\x1b\\\x1b[c";
/// Its answer shows that the terminal has dealt with all that came before.
pub const LAST_QUESTION: &str = "\x1b[c";
pub const CELL_QUESTION: &str = "\x1b[16t";

/// The most that a tile of the picture uses.
pub(super) const SIXEL_COLOURS: usize = 64;
/// Windows Terminal takes every cell for this size, and scales the picture.
const WINDOWS_CELL: Size = Size::new(10, 20);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub palette: Palette,
    pub has_unicode: bool,
    /// Whether it would take a question for text.
    pub is_mute: bool,
    pub has_answered: bool,
    ground: Ground,
    /// As it gives it, with its version: `kitty(0.35.2)`. Under tmux, that of the terminal outside.
    name: String,
    has_sixel: bool,
    lacks_sixel_colours: bool,
    is_vte_with_sextants: bool,
    is_windows_terminal: bool,
    multiplexer: Option<Multiplexer>,
    told_cell: Option<Size>,
    measured_cell: Option<Size>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Multiplexer {
    TmuxWithPassthrough,
    Closed,
}

impl Abilities {
    /// By the environment, of which `var` gives the variables that are set and not empty.
    pub fn of(var: impl Fn(&str) -> Option<String>) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&var);
        let term = var("TERM").unwrap_or_default();
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| var(name).is_some())
            || term.starts_with("screen")
            || term.starts_with("tmux");
        let is_console = is_console(&term);
        let is_mute = is_console || term.starts_with("vt") && !term.starts_with("vte");
        Self {
            palette: Palette::of(&var, !is_multiplexed && !is_mute),
            // The console's font has a few hundred characters, and no chessmen.
            has_unicode: !is_console && locale.is_none_or(|name| locale::is_utf8(&name)),
            is_mute,
            ground: if is_console { Ground::Dark } else { Ground::Unknown },
            is_vte_with_sextants: var("VTE_VERSION").and_then(|version| version.parse::<u32>().ok()) >= Some(6000),
            is_windows_terminal: var("WT_SESSION").is_some(),
            multiplexer: is_multiplexed.then_some(Multiplexer::Closed),
            ..Self::default()
        }
    }

    /// Takes an answer to one of the [`QUESTIONS`], whenever it comes.
    pub fn learn(&mut self, answer: &str) {
        let inside = |start: &str, end: &str| answer.strip_prefix(start)?.strip_suffix(end);
        let numbers =
            |start, end| Some(inside(start, end)?.split(';').flat_map(str::parse::<u16>).collect::<Vec<u16>>());
        if let Some(name) = inside("\x1bP>|", "\x1b\\") {
            if name.starts_with("tmux") || name.starts_with("Zellij") {
                self.multiplexer.get_or_insert(Multiplexer::Closed);
            } else {
                name.clone_into(&mut self.name);
            }
        } else if let Some(&[height, width]) = numbers("\x1b[6;", "t").as_deref() {
            self.told_cell = plausible(Size::new(width, height));
        } else if let Some(&[colours]) = numbers("\x1b[?1;0;", "S").as_deref() {
            self.lacks_sixel_colours = usize::from(colours) < SIXEL_COLOURS;
        } else if let Some(attributes) = numbers("\x1b[?", "c") {
            (self.has_sixel, self.has_answered) = (attributes.iter().skip(1).any(|&it| it == 4), true);
            if self.multiplexer.is_none() {
                self.palette = self.palette.raised_by(&self.name, &attributes);
            }
        } else if let Some(channels) = answer.strip_prefix("\x1b]11;rgb:") {
            let bytes = channels.split('/').filter_map(|channel| u32::from_str_radix(channel.get(..2)?, 16).ok());
            let is_dark = luminance(bytes.fold(0, |rgb, byte| rgb << 8 | byte)) < 0.18;
            self.ground = if is_dark { Ground::Dark } else { Ground::Light };
        }
    }

    /// Takes tmux's own word: whether it lets pictures through, a space, and the name of the terminal outside.
    pub fn learn_from_tmux(&mut self, words: &str) {
        let (passthrough, name) = words.trim_end().split_once(' ').unwrap_or_default();
        name.clone_into(&mut self.name);
        if matches!(passthrough, "1" | "on" | "all") {
            self.multiplexer = Some(Multiplexer::TmuxWithPassthrough);
        }
    }

    /// Takes the window's size as the system has it, in cells and in pixels. That may count a border too, so the
    /// terminal's own answer is better.
    pub fn measure(&mut self, cells: Size, pixels: Size) {
        self.measured_cell =
            plausible(Size::new(pixels.width / cells.width.max(1), pixels.height / cells.height.max(1)));
    }

    fn is_named(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.to_lowercase().starts_with(name))
    }

    /// Kitty before 0.28 takes pictures, but shows boxes for the characters that place them. So do other terminals
    /// that have a part of its protocol, and so its name is asked and not the protocol.
    fn has_kitty_placeholders(&self) -> bool {
        let version =
            self.name.strip_prefix("kitty(").map(|version| version.split(['.', ')']).flat_map(str::parse::<u32>));
        version.is_some_and(|version| version.ge([0, 28])) || self.is_named(&["ghostty"])
    }

    /// `insists` takes the player's word for Windows Terminal, which Cairn cannot ask.
    fn graphics(&self, insists: bool) -> Option<Graphics> {
        let protocol = match self.multiplexer {
            Some(Multiplexer::TmuxWithPassthrough) if self.has_kitty_placeholders() => Protocol::KittyThroughTmux,
            Some(_) => return None,
            None if self.has_kitty_placeholders() => Protocol::Kitty,
            None if self.is_named(&["iterm2", "wezterm"]) => Protocol::Iterm,
            None if self.has_sixel && !self.lacks_sixel_colours => Protocol::Sixel,
            None if insists && self.is_windows_terminal && !self.has_answered => {
                return Some(Graphics { protocol: Protocol::Sixel, cell: WINDOWS_CELL });
            }
            None => return None,
        };
        Some(Graphics { protocol, cell: self.told_cell.or(self.measured_cell)? })
    }

    /// Those that draw them by themselves. Elsewhere they may be missing from the font.
    fn has_sextants(&self) -> bool {
        self.is_named(&["kitty", "ghostty", "wezterm", "foot", "vte"])
            || self.is_vte_with_sextants && self.name.is_empty()
    }

    /// The settings decide, and what they leave open follows from the terminal.
    pub fn look(&self, settings: &Settings) -> Look {
        let ascii = settings.ascii.unwrap_or(!self.has_unicode);
        let figurines = match settings.pieces {
            Pieces::Auto => !matches!(self.palette, Palette::None | Palette::Console),
            pieces => pieces == Pieces::Figurines,
        };
        let blocks = Renderer::Blocks { has_sextants: self.has_sextants() };
        let renderer = match settings.board {
            _ if ascii || self.palette == Palette::None => Renderer::Glyphs,
            Drawing::Glyphs => Renderer::Glyphs,
            Drawing::Auto if settings.pieces != Pieces::Auto || self.is_mute => Renderer::Glyphs,
            Drawing::Blocks => blocks,
            Drawing::Auto | Drawing::Picture => {
                self.graphics(settings.board == Drawing::Picture).map_or(blocks, Renderer::Picture)
            }
        };
        let Self { palette, ground, .. } = *self;
        Look {
            palette,
            ground,
            renderer,
            // The console has only two colours that suit a square.
            theme: if palette == Palette::Console { Theme::Wood } else { settings.theme },
            ascii,
            figurines: figurines && !ascii,
            slides: settings.slide,
        }
    }
}

fn plausible(cell: Size) -> Option<Size> {
    ((4..=100).contains(&cell.width) && (6..=200).contains(&cell.height)).then_some(cell)
}
