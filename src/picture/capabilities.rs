//! What the terminal can show: by the environment, and by its answers. In doubt, it has no pictures.

use ratatui::layout::Size;

use super::{
    look::{Graphics, Look, Protocol, Renderer},
    palette::{Palette, is_console},
    terminals::{Identity, Pictures, WINDOWS},
    theme::{Background, luminance},
};
use crate::store::{Drawing, Pieces, Settings, Theme};

/// For the terminal's name, its version, its cell's size, its sixel colours, its background and its attributes. Every terminal
/// answers the last, so that no other answer need be waited for.
pub const QUESTIONS: &str = "\x1b[>q\x1b[>c\x1b[16t\x1b[?1;1;0S\x1b]11;?\x1b\\\x1b[c";
/// Its answer shows that the terminal has dealt with all that came before.
pub const LAST_QUESTION: &str = "\x1b[c";
pub const CELL_QUESTION: &str = "\x1b[16t";
/// The arguments with which tmux prints two of its options, the name of the terminal outside, and the codes that it has
/// for that terminal.
pub const TMUX_QUESTION: [&str; 6] =
    ["display-message", "-p", "#{allow-passthrough} #{focus-events} #{client_termtype}", ";", "show-messages", "-T"];

/// The most that a tile of the picture uses.
pub(super) const SIXEL_COLOURS: usize = 64;
/// The luminance that looks halfway between black and white.
const MIDDLE_GREY: f32 = 0.18;
/// Windows Terminal takes every cell for this size, and scales the picture.
const WINDOWS_CELL: Size = Size::new(10, 20);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    /// By the variables that any terminal may set.
    pub palette: Palette,
    pub has_unicode: bool,
    /// Whether it would take a question for text.
    pub is_mute: bool,
    pub has_answered: bool,
    ground: Background,
    identity: Identity,
    lacks_sixel_colours: bool,
    multiplexer: Option<Multiplexer>,
    told_cell: Option<Size>,
    measured_cell: Option<Size>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Multiplexer {
    /// One that has said what it passes on.
    Tmux {
        palette: Palette,
        passes_pictures: bool,
    },
    Other,
}

impl Capabilities {
    /// By the environment, of which `var` gives the variables that are set and not empty.
    pub fn of(var: impl Fn(&str) -> Option<String>) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&var);
        let term = var("TERM").unwrap_or_default();
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| var(name).is_some())
            || term.starts_with("screen")
            || term.starts_with("tmux");
        let is_console = is_console(&term);
        let is_old_vt = term.starts_with("vt") && !term.starts_with("vte");
        let is_mute = is_console || is_old_vt;
        Self {
            palette: Palette::of(&var),
            // The console's font has a few hundred characters, and no chessmen.
            has_unicode: !is_console && locale.is_none_or(|name| is_utf8(&name)),
            is_mute,
            ground: if is_console { Background::Dark } else { Background::Unknown },
            identity: if is_mute { Identity::default() } else { Identity::of(&var) },
            multiplexer: is_multiplexed.then_some(Multiplexer::Other),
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
                self.multiplexer.get_or_insert(Multiplexer::Other);
            } else {
                name.clone_into(&mut self.identity.name);
            }
        } else if let Some(&[height, width]) = numbers("\x1b[6;", "t").as_deref() {
            self.told_cell = plausible(Size::new(width, height));
        } else if let Some(&[colours]) = numbers("\x1b[?1;0;", "S").as_deref() {
            self.lacks_sixel_colours = usize::from(colours) < SIXEL_COLOURS;
        } else if let Some(attributes) = numbers("\x1b[?", "c") {
            self.identity.attributes = attributes.into_iter().map(u32::from).collect();
            self.has_answered = true;
        } else if self.multiplexer.is_none()
            && let Some(&[_, revision, _]) = numbers("\x1b[>", "c").as_deref()
        {
            self.identity.revision = Some(revision.into());
        } else if let Some(channels) = answer.strip_prefix("\x1b]11;rgb:") {
            let bytes = channels.split('/').filter_map(|channel| u32::from_str_radix(channel.get(..2)?, 16).ok());
            let is_dark = luminance(bytes.fold(0, |rgb, byte| rgb << 8 | byte)) < MIDDLE_GREY;
            self.ground = if is_dark { Background::Dark } else { Background::Light };
        }
    }

    /// Takes tmux's answer to [`TMUX_QUESTION`].
    pub fn learn_from_tmux(&mut self, answer: &str) {
        let mut words = answer.lines().next().unwrap_or_default().splitn(3, ' ');
        let passthrough = words.next().unwrap_or_default();
        let focus_events = words.next().unwrap_or_default();
        let name = words.next().unwrap_or_default();
        name.clone_into(&mut self.identity.name);
        // Where it has no code for 24 bits, it rounds them, and wood turns mauve.
        let is_full = answer.contains("setrgbf: (string)") && !answer.contains("setrgbf: [missing]");
        // Unless it passes all, a pane that comes into sight again has to hear of that, and send its picture anew.
        let is_on = |option| matches!(option, "1" | "on");
        let passes = passthrough == "all" || (is_on(passthrough) && is_on(focus_events));
        let palette = if is_full { Palette::Full } else { Palette::Indexed };
        self.multiplexer = Some(Multiplexer::Tmux { palette, passes_pictures: passes && is_full });
    }

    pub fn awaits_name_from_tmux(&self) -> bool {
        matches!(self.multiplexer, Some(Multiplexer::Tmux { .. })) && self.identity.name.is_empty()
    }

    /// Takes the window's size as the system has it, in cells and in pixels. That may count a border too, so the
    /// terminal's own answer is better.
    pub fn measure(&mut self, cells: Size, pixels: Size) {
        self.measured_cell =
            plausible(Size::new(pixels.width / cells.width.max(1), pixels.height / cells.height.max(1)));
    }

    fn palette(&self) -> Palette {
        if self.palette < Palette::Basic {
            return self.palette;
        }
        match self.multiplexer {
            Some(Multiplexer::Tmux { palette, .. }) => palette,
            Some(Multiplexer::Other) => self.palette,
            None => self.palette.max(self.identity.terminal().palette),
        }
    }

    /// `insists` takes the player's word on Windows, where Cairn cannot ask.
    fn graphics(&self, insists: bool) -> Option<Graphics> {
        let terminal = self.identity.terminal();
        let protocol = match terminal.pictures {
            Pictures::By(protocol, since) if self.identity.is_at_least(since) => protocol,
            Pictures::Sixel if self.identity.offers_sixel() && !self.lacks_sixel_colours => Protocol::Sixel,
            Pictures::Sixel if insists && *terminal == WINDOWS && !self.has_answered => {
                return Some(Graphics { protocol: Protocol::Sixel, cell: WINDOWS_CELL });
            }
            _ => return None,
        };
        let protocol = match (self.multiplexer, protocol) {
            (None, protocol) => protocol,
            (Some(Multiplexer::Tmux { passes_pictures: true, .. }), Protocol::Kitty) => Protocol::KittyThroughTmux,
            (Some(_), _) => return None,
        };
        Some(Graphics { protocol, cell: self.told_cell.or(self.measured_cell)? })
    }

    /// The settings decide, and what they leave open follows from the terminal.
    pub fn look(&self, settings: &Settings) -> Look {
        let palette = self.palette();
        let ascii = settings.ascii.unwrap_or(!self.has_unicode);
        let figurines = match settings.pieces {
            Pieces::Auto => !matches!(palette, Palette::None | Palette::Console),
            pieces => pieces == Pieces::Figurines,
        };
        let blocks = Renderer::Blocks { has_sextants: self.identity.is_at_least(self.identity.terminal().sextants) };
        let renderer = match settings.board {
            _ if ascii || palette == Palette::None => Renderer::Glyphs,
            Drawing::Glyphs => Renderer::Glyphs,
            Drawing::Auto if settings.pieces != Pieces::Auto || self.is_mute => Renderer::Glyphs,
            Drawing::Blocks => blocks,
            Drawing::Auto | Drawing::Picture => {
                self.graphics(settings.board == Drawing::Picture).map_or(blocks, Renderer::Picture)
            }
        };
        Look {
            palette,
            ground: self.ground,
            renderer,
            // The console has only two colours that suit a square.
            theme: if palette == Palette::Console { Theme::Wood } else { settings.theme },
            men: settings.men.unwrap_or_default(),
            language: settings.language.unwrap_or_default(),
            ascii,
            figurines: figurines && !ascii,
            slides: settings.slide,
        }
    }
}

/// A locale that names no codeset is taken for UTF-8, as nearly every terminal is.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, codeset)) => codeset.to_lowercase().replace('-', "").starts_with("utf8"),
        None => !matches!(locale, "C" | "POSIX"),
    }
}

fn plausible(cell: Size) -> Option<Size> {
    ((4..=100).contains(&cell.width) && (6..=200).contains(&cell.height)).then_some(cell)
}
