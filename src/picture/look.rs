//! How things are drawn, once the terminal and the settings have had their say.

use ratatui::{
    layout::Size,
    style::{Color as Colour, Style},
};

use super::{
    palette::Palette,
    theme::{self, Background, Paint},
};
use crate::{
    game::Glyph,
    rules::{Color, Role, Stone},
    store::{Language, Men, Theme},
};

/// Unicode's Amazon is in few fonts, so she is a star.
const FIGURINES: [char; 7] = ['♙', '♘', '♗', '♖', '♕', '☆', '♔'];
/// For Black, where there is no colour. The pawn is not U+265F, which some terminals draw as a wide emoji.
const SOLID_FIGURINES: [char; 7] = ['▲', '♞', '♝', '♜', '♛', '★', '♚'];
/// On a colour of less luminance than this, white text has more contrast than black.
const DARK_BELOW: f32 = 0.181;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Renderer {
    Picture(Graphics),
    /// Without sextants, the smallest squares are too coarse for a drawn man, and get glyphs.
    Blocks {
        has_sextants: bool,
    },
    #[default]
    Glyphs,
}

/// How the terminal takes pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    KittyThroughTmux,
    Iterm,
    Sixel,
}

impl Renderer {
    /// How many rows a picture must leave under it, so that it cannot scroll the screen. A terminal may move on to
    /// the next row after a picture, and may first pad sixels into that row.
    pub fn rows_to_spare(self) -> u16 {
        match self {
            Self::Picture(Graphics { protocol: Protocol::Sixel, .. }) => 2,
            Self::Picture(_) => 1,
            Self::Blocks { .. } | Self::Glyphs => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub palette: Palette,
    pub ground: Background,
    pub renderer: Renderer,
    pub theme: Theme,
    pub men: Men,
    /// The language of the screen.
    pub language: Language,
    pub ascii: bool,
    pub figurines: bool,
    /// Whether men slide to their squares, in a picture.
    pub slides: bool,
}

impl Look {
    pub fn colour(self, Paint(rgb, indexed, basic): Paint) -> Colour {
        match self.palette {
            Palette::Full => Colour::from_u32(rgb),
            Palette::Indexed => Colour::Indexed(indexed),
            Palette::Basic => basic,
            Palette::Console => theme::on_console(basic),
            Palette::None => Colour::Reset,
        }
    }

    pub fn is_through_tmux(self) -> bool {
        matches!(self.renderer, Renderer::Picture(Graphics { protocol: Protocol::KittyThroughTmux, .. }))
    }

    pub fn has_colour(self) -> bool {
        self.palette != Palette::None
    }

    /// Whether half a cell can be painted, to draw with.
    pub fn has_halves(self) -> bool {
        self.has_colour() && !self.ascii
    }

    pub fn text(self, paint: Paint) -> Style {
        Style::new().fg(self.colour(paint))
    }

    /// Text on `paint`, in black or in white: one of the two always has a contrast of 4.5.
    pub fn on(self, paint: Paint) -> Style {
        let paper = self.colour(paint);
        // The console's yellow is brown.
        let is_brown = self.palette == Palette::Console && paper == Colour::Yellow;
        let is_dark = is_brown || theme::luminance(theme::rgb(paper)) < DARK_BELOW;
        self.text(if is_dark { Paint::CHALK } else { Paint::INK }).bg(paper)
    }

    /// For a bar that White fills, and whose rest is Black's.
    pub fn white_share(self) -> Style {
        self.text(Paint::stone(Color::White, false)).bg(self.colour(Paint::stone(Color::Black, false)))
    }

    pub fn faint(self) -> Style {
        Style::new().fg(self.ground.inks().faint.map_or(Colour::Reset, |faint| self.colour(faint)))
    }

    pub fn accent(self) -> Style {
        self.text(self.ground.inks().accent).bold()
    }

    pub fn warning(self) -> Style {
        self.text(self.ground.inks().warning).bold()
    }

    /// For a turn that is marked as a mistake.
    pub fn blame(self, glyph: Glyph) -> Style {
        if glyph == Glyph::BLUNDER { self.warning() } else { self.accent() }
    }

    pub fn selected(self) -> Style {
        if self.has_colour() { self.on(Paint::SELECTION) } else { Style::new().reversed() }
    }

    /// A stone on the terminal's own background, which may be white or black itself.
    pub fn stone(self, side: Color, shaded: bool) -> Style {
        self.on(Paint::stone(side, shaded))
    }

    /// A man in a line of text.
    pub fn symbol(self, role: Role) -> char {
        if self.figurines { FIGURINES[role as usize] } else { role.letter() }
    }

    /// The officer that a pawn will become, or the sign of a pawn that has become one. A small letter would read as a
    /// file, and a Latin one means nothing on a Russian screen.
    pub fn pawn_sign(self, stone: Stone) -> Option<char> {
        let look = Self { figurines: self.figurines || self.language != Language::English, ..self };
        match stone.officer() {
            Some(officer) => Some(look.symbol(officer)),
            None if stone.is_promoted() => Some('~'),
            None => None,
        }
    }

    /// On a stone of its own colour, an outline reads as a man of that colour, so both sides use the outlines.
    pub fn glyph(self, stone: Stone) -> char {
        if self.has_colour() || stone.color() == Color::White {
            self.symbol(stone.role())
        } else if self.figurines {
            SOLID_FIGURINES[stone.role() as usize]
        } else {
            stone.letter()
        }
    }

    /// What stands in for `symbol` where the terminal may not show it rightly.
    pub fn substitute(self, symbol: &str) -> Option<char> {
        let first = symbol.chars().next()?;
        if !self.ascii || symbol.is_ascii() {
            // Some terminals draw the black pawn as a wide emoji.
            return if first == '♟' { Some('♙') } else { None };
        }
        Some(match first {
            '─' | '–' | '—' => '-',
            '│' | '┃' => '|',
            '├' | '╭' | '╮' | '╰' | '╯' => '+',
            '↵' => ' ',
            '←' | '◂' | '‹' => '<',
            '→' | '▸' | '›' => '>',
            '↑' => '^',
            '↓' => 'v',
            '•' => 'o',
            '✓' => '+',
            '×' => 'x',
            '·' | '…' | '░' => '.',
            '▁'..='▃' => '_',
            '▀' | '▄'..='█' => '#',
            _ if first.is_ascii() => first,
            _ => '?',
        })
    }
}
