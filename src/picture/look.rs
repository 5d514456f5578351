//! Colours and glyphs, for whatever the terminal can show.
//!
//! The board and the men bring their own colours. Text keeps the terminal's, with accents of middle brightness that
//! can be read on a dark background and on a light one.

use ratatui::style::{Color as Colour, Style};

use crate::rules::{Color, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// 24 bits.
    Full,
    /// 256 colours.
    Indexed,
    /// 16 colours.
    Basic,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub palette: Palette,
    pub ascii: bool,
    pub figurines: bool,
}

/// One colour in each palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u32, u8, Colour);

impl Paint {
    pub const ACCENT: Self = Self(0xb8791a, 136, Colour::Magenta);
    pub const FAINT: Self = Self(0x808080, 244, Colour::DarkGray);
    pub const WARNING: Self = Self(0xe0463c, 167, Colour::Red);
    pub const SELECTION: Self = Self(0x8cc4e8, 117, Colour::LightCyan);
    /// What is drawn straight on a square, or on any other paint that is a background.
    pub const INK: Self = Self(0x14100c, 16, Colour::Black);
    const CHALK: Self = Self(0xfffcf4, 231, Colour::White);

    /// The body of a stone of `side`. Neighbours in a tower take turns with the `shaded` one, to stay apart.
    pub fn stone(side: Color, shaded: bool) -> Self {
        match (side, shaded) {
            (Color::White, false) => Self::CHALK,
            (Color::White, true) => Self(0xe2ddd2, 253, Colour::Gray),
            (Color::Black, false) => Self::INK,
            (Color::Black, true) => Self(0x3c3834, 237, Colour::Black),
        }
    }

    /// What is written on a stone of `side`.
    pub fn on_stone(side: Color) -> Self {
        Self::stone(!side, false)
    }

    /// The lines within a drawn man of `side`.
    pub fn detail(side: Color) -> Self {
        match side {
            Color::White => Self(0x8a8378, 245, Colour::DarkGray),
            Color::Black => Self(0x77706a, 242, Colour::DarkGray),
        }
    }
}

/// What a square's colour says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tint {
    Plain,
    Past,
    LastTurn,
    Target,
    Enemy,
    Own,
    Danger,
    Origin,
    Hint,
    Cursor,
}

impl Tint {
    pub fn paint(self, is_light: bool) -> Paint {
        let (light, dark) = match self {
            Self::Plain => (Paint(0xd2b286, 180, Colour::Yellow), Paint(0xa67e54, 137, Colour::Green)),
            Self::Past => (Paint(0xb4b8bc, 250, Colour::White), Paint(0x878c92, 245, Colour::Gray)),
            Self::LastTurn => (Paint(0xd6cb6e, 185, Colour::LightYellow), Paint(0xb5a846, 142, Colour::LightYellow)),
            Self::Target => (Paint(0xadc48a, 150, Colour::LightGreen), Paint(0x87a466, 107, Colour::LightGreen)),
            Self::Enemy => (Paint(0xf0985c, 215, Colour::LightRed), Paint(0xe08448, 209, Colour::LightRed)),
            Self::Own => (Paint(0xb9a8dc, 146, Colour::Cyan), Paint(0xa08ec8, 140, Colour::Cyan)),
            Self::Danger => (Paint(0xf46a60, 203, Colour::LightRed), Paint(0xee5c54, 203, Colour::LightRed)),
            Self::Origin => (Paint(0x62b8a4, 73, Colour::Cyan), Paint(0x56ac98, 73, Colour::Cyan)),
            Self::Hint => (Paint(0xf0a8d0, 218, Colour::Gray), Paint(0xe090c0, 175, Colour::Gray)),
            Self::Cursor => (Paint(0x7cb8e4, 117, Colour::LightCyan), Paint(0x68a6d6, 74, Colour::LightCyan)),
        };
        if is_light { light } else { dark }
    }
}

impl Look {
    pub fn colour(self, Paint(rgb, indexed, basic): Paint) -> Colour {
        match self.palette {
            Palette::Full => Colour::from_u32(rgb),
            Palette::Indexed => Colour::Indexed(indexed),
            Palette::Basic => basic,
            Palette::None => Colour::Reset,
        }
    }

    pub fn has_colour(self) -> bool {
        self.palette != Palette::None
    }

    /// Whether half a cell can be painted, to draw with.
    pub fn has_pixels(self) -> bool {
        self.has_colour() && !self.ascii
    }

    pub fn text(self, paint: Paint) -> Style {
        Style::new().fg(self.colour(paint))
    }

    pub fn faint(self) -> Style {
        self.text(Paint::FAINT)
    }

    pub fn accent(self) -> Style {
        self.text(Paint::ACCENT).bold()
    }

    pub fn warning(self) -> Style {
        self.text(Paint::WARNING).bold()
    }

    pub fn selected(self) -> Style {
        let style = self.text(Paint::INK).bg(self.colour(Paint::SELECTION));
        if self.has_colour() { style } else { style.reversed() }
    }

    pub fn stone(self, side: Color, shaded: bool) -> Style {
        self.text(Paint::on_stone(side)).bg(self.colour(Paint::stone(side, shaded)))
    }

    /// On a stone of its own colour, an outline reads as a man of that colour, so both sides use the outlines.
    pub fn glyph(self, stone: Stone) -> char {
        let is_solid = stone.color() == Color::Black && !self.has_colour();
        match stone.role() {
            _ if !self.figurines && self.has_colour() => stone.role().letter(),
            _ if !self.figurines => stone.letter(),
            // Not U+265F: some terminals draw that as a wide emoji.
            role if is_solid => ['▲', '♞', '♝', '♜', '♛', 'a', '♚'][role as usize],
            role => ['♙', '♘', '♗', '♖', '♕', 'A', '♔'][role as usize],
        }
    }

    /// What stands in for `symbol` where the terminal may not show it rightly.
    pub fn substitute(self, symbol: &str) -> Option<char> {
        let first = symbol.chars().next()?;
        if !self.ascii || symbol.is_ascii() {
            return (first == '♟').then_some('♙');
        }
        Some(match first {
            '─' | '–' | '—' => '-',
            '│' | '┃' => '|',
            '├' | '╭' | '╮' | '╰' | '╯' => '+',
            '←' | '◂' => '<',
            '→' | '▸' | '›' => '>',
            '↑' => '^',
            '↓' => 'v',
            '•' => 'o',
            '×' => 'x',
            '·' | '…' | '░' => '.',
            '▁'..='▃' => '_',
            '▀' | '▄'..='█' => '#',
            _ if first.is_ascii() => first,
            _ => '?',
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The colours of xterm, where the palette leaves them to the terminal.
    fn rgb(colour: Colour) -> [u8; 3] {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match colour {
            Colour::Rgb(red, green, blue) => [red, green, blue],
            Colour::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Colour::Indexed(cube @ 16..) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level),
            Colour::Black => [0; 3],
            Colour::Gray => [229; 3],
            Colour::White => [255; 3],
            Colour::Green => [0, 205, 0],
            Colour::Yellow => [205, 205, 0],
            Colour::Cyan => [0, 205, 205],
            Colour::LightRed => [255, 0, 0],
            Colour::LightGreen => [0, 255, 0],
            Colour::LightYellow => [255, 255, 0],
            Colour::LightCyan => [0, 255, 255],
            other => panic!("{other} is not used on the board"),
        }
    }

    /// As WCAG 2 defines it.
    fn luminance(palette: Palette, paint: Paint) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = rgb(Look { palette, ascii: false, figurines: true }.colour(paint)).map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn men_keep_their_colour_and_a_contrast_of_four_and_a_half_on_every_square() {
        use Tint::*;
        for palette in [Palette::Full, Palette::Indexed, Palette::Basic] {
            let assert_contrast = |one, other| {
                let (first, second) = (luminance(palette, one) + 0.05, luminance(palette, other) + 0.05);
                let contrast = first.max(second) / first.min(second);
                assert!(contrast >= 4.5, "{palette:?}: {one:?} on {other:?} has {contrast:.2}");
            };
            // Ink is the body of Black's men, the outline and the glyph of White's, and every mark.
            for tint in [Plain, Past, LastTurn, Target, Enemy, Own, Danger, Origin, Hint, Cursor] {
                assert_contrast(Paint::INK, tint.paint(true));
                assert_contrast(Paint::INK, tint.paint(false));
            }
            for shaded in [false, true] {
                for side in Color::ALL {
                    assert_contrast(Paint::on_stone(side), Paint::stone(side, shaded));
                }
                assert!(luminance(palette, Paint::stone(Color::White, shaded)) > 0.7);
                assert!(luminance(palette, Paint::stone(Color::Black, shaded)) < 0.05);
            }
        }
    }
}
