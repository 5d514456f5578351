//! The colours.
//!
//! Pixels give the men an outline, so their squares can be light. A cell has only two colours, the man's and the
//! square's, so there every square and every mark is of a middle brightness, against which both sides stand out.

use ratatui::style::Color as Colour;

use super::scene::Mark;
use crate::{game::Pen, rules::Color, store::Theme};

/// One colour in 24 bits, among 256 and among 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(pub(super) u32, pub(super) u8, pub(super) Colour);

/// The terminal's own background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
    #[default]
    Unknown,
}

/// For text on the terminal's own background.
pub(super) struct Inks {
    pub accent: Paint,
    /// No grey is pleasant on both black and white, so an unknown ground has none.
    pub faint: Option<Paint>,
    pub warning: Paint,
}

impl Background {
    pub(super) fn inks(self) -> Inks {
        match self {
            Self::Dark => Inks {
                accent: Paint(0xe2aa4e, 179, Colour::Yellow),
                faint: Some(Paint(0xa0a0a0, 247, Colour::Reset)),
                warning: Paint(0xff8577, 210, Colour::LightRed),
            },
            Self::Light => Inks {
                accent: Paint(0x8a5500, 94, Colour::Blue),
                faint: Some(Paint(0x626262, 241, Colour::Reset)),
                warning: Paint(0xb3261e, 124, Colour::Red),
            },
            // Both are bold, and have a contrast of 3 with black and with white.
            Self::Unknown => Inks {
                accent: Paint(0xc08418, 136, Colour::Magenta),
                faint: None,
                warning: Paint(0xf05545, 167, Colour::Red),
            },
        }
    }
}

impl Paint {
    pub const INK: Self = Self(0x050403, 16, Colour::Black);
    pub const CHALK: Self = Self(0xffffff, 231, Colour::White);
    pub const SELECTION: Self = Self(0x8cc4e8, 117, Colour::Cyan);
    /// Behind the height of a tower.
    pub const GOLD: Self = Self(0xf5c542, 220, Colour::Yellow);

    pub fn man(side: Color) -> Self {
        if side == Color::White { Self::CHALK } else { Self::INK }
    }

    /// A stone away from the board, which must differ from a white or a black background.
    pub fn stone(side: Color, shaded: bool) -> Self {
        match (side, shaded) {
            (Color::White, false) => Self(0xebe5d8, 254, Colour::Gray),
            (Color::White, true) => Self(0xd6cfc0, 252, Colour::Gray),
            (Color::Black, false) => Self(0x38332e, 237, Colour::Black),
            (Color::Black, true) => Self(0x4a443e, 239, Colour::Black),
        }
    }

    /// A stone that is not on top. Neighbours take turns with the `shaded` one, to stay apart.
    pub fn buried(side: Color, shaded: bool) -> Self {
        match (side, shaded) {
            (Color::White, false) => Self(0xf6f2ea, 255, Colour::White),
            (Color::White, true) => Self(0xdcd7cc, 253, Colour::Gray),
            (Color::Black, false) => Self(0x141210, 233, Colour::Black),
            (Color::Black, true) => Self(0x34302c, 236, Colour::Black),
        }
    }
}

/// A theme's colours. Squares come as the light one, then the dark.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub squares: [Paint; 2],
    pub pixel_squares: [u32; 2],
    pub pixel_moved: Paint,
    pub frame: u32,
    /// What is written on the frame.
    pub lettering: u32,
    pub cursor: Paint,
    moved: Paint,
    pushed: Paint,
    target: Paint,
    enemy: Paint,
    own: Paint,
    hint: Paint,
    danger: Paint,
}

const WOOD: Colours = Colours {
    squares: [Paint(0xb88a56, 137, Colour::DarkGray), Paint(0x86552f, 95, Colour::LightBlue)],
    pixel_squares: [0xf0dcb8, 0xb98c64],
    pixel_moved: Paint(0xd9d43c, 185, Colour::Yellow),
    frame: 0x4b3627,
    lettering: 0xf0dcb8,
    cursor: Paint(0x2f7ff0, 33, Colour::Magenta),
    moved: Paint(0x64889e, 67, Colour::DarkGray),
    pushed: Paint(0x9470c8, 97, Colour::LightBlue),
    target: Paint(0x4f9450, 65, Colour::DarkGray),
    enemy: Paint(0xd8622a, 166, Colour::Red),
    own: Paint(0x2a9198, 30, Colour::DarkGray),
    hint: Paint(0xcc5fa8, 169, Colour::Magenta),
    danger: Paint(0xe02f2f, 160, Colour::Red),
};

const SEA: Colours = Colours {
    squares: [Paint(0x6c98b2, 67, Colour::LightBlue), Paint(0x3c6488, 60, Colour::DarkGray)],
    pixel_squares: [0xe2eaee, 0x86a5b8],
    frame: 0x273b4a,
    lettering: 0xe2eaee,
    cursor: Paint(0xc47a00, 136, Colour::Magenta),
    moved: Paint(0xa88a66, 137, Colour::DarkGray),
    enemy: Paint(0xc8584a, 167, Colour::Red),
    own: Paint(0x1f9478, 29, Colour::DarkGray),
    ..WOOD
};

/// No mark is told from another by red against green: they are blue or amber, on grey.
const CLEAR: Colours = Colours {
    squares: [Paint(0x939393, 246, Colour::DarkGray), Paint(0x626262, 241, Colour::LightBlue)],
    pixel_squares: [0xececec, 0xa4a4a4],
    pixel_moved: Paint(0xf0dc64, 221, Colour::Yellow),
    frame: 0x303030,
    lettering: 0xececec,
    cursor: Paint(0x1f5fff, 27, Colour::Magenta),
    moved: Paint(0xb08a62, 137, Colour::DarkGray),
    pushed: Paint(0x7f6aa8, 97, Colour::LightBlue),
    target: Paint(0x4a9bd0, 68, Colour::DarkGray),
    enemy: Paint(0xc98500, 136, Colour::Red),
    own: Paint(0x3a74b0, 61, Colour::DarkGray),
    hint: Paint(0x9a80e8, 99, Colour::Magenta),
    danger: Paint(0xb84400, 160, Colour::Red),
};

impl Colours {
    pub const PAPER: Self = Self { pixel_squares: [0xeeeeee, 0xb4b4b4], frame: 0xffffff, lettering: 0, ..CLEAR };

    /// While looking back, a coloured board turns grey, and a grey one turns yellow, as old paper does.
    pub fn of(theme: Theme, is_past: bool) -> Self {
        let (now, past) = match theme {
            Theme::Wood => (WOOD, CLEAR),
            Theme::Sea => (SEA, CLEAR),
            Theme::Clear => (CLEAR, WOOD),
        };
        let Self { squares, pixel_squares, frame, lettering, .. } = if is_past { past } else { now };
        Self { squares, pixel_squares, frame, lettering, ..now }
    }

    pub fn mark(&self, mark: Mark) -> Paint {
        match mark {
            Mark::Left | Mark::Reached => self.moved,
            Mark::PushedFrom | Mark::PushedTo => self.pushed,
            Mark::Origin | Mark::Step | Mark::PushTarget => self.target,
            Mark::Enemy => self.enemy,
            Mark::Own => self.own,
            Mark::Hint => self.hint,
            // A comment's words may name the colour, so no theme changes it.
            Mark::Pointed(pen) | Mark::Circled(pen) => match pen {
                Pen::Green => WOOD.target,
                Pen::Yellow => CLEAR.enemy,
                Pen::Blue => CLEAR.own,
                Pen::Red => SEA.enemy,
            },
            Mark::Danger => self.danger,
        }
    }
}

/// The Linux console has no bright backgrounds, so its squares are cyan and brown.
pub(super) fn on_console(basic: Colour) -> Colour {
    match basic {
        Colour::DarkGray => Colour::Cyan,
        Colour::LightBlue => Colour::Yellow,
        other => other,
    }
}

/// The brightness of a colour, as WCAG 2 defines it.
pub(super) fn luminance(rgb: u32) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [_, red, green, blue] = rgb.to_be_bytes();
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// The 24 bits of `colour`. Where the terminal decides, they are xterm's.
pub(super) fn rgb(colour: Colour) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Colour::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
        Colour::Indexed(grey @ 232..) => 0x01_01_01 * u32::from(8 + 10 * (grey - 232)),
        Colour::Indexed(cube @ 16..) => {
            // These colours make a cube with six steps of each channel.
            let place = cube - 16;
            u32::from_be_bytes([0, level(place / 36), level(place / 6 % 6), level(place % 6)])
        }
        Colour::Red => 0xcd0000,
        Colour::Green => 0x00cd00,
        Colour::Yellow => 0xcdcd00,
        Colour::Blue => 0x0000ee,
        Colour::Magenta => 0xcd00cd,
        Colour::Cyan => 0x00cdcd,
        Colour::Gray => 0xe5e5e5,
        Colour::DarkGray => 0x7f7f7f,
        Colour::LightRed => 0xff0000,
        Colour::LightBlue => 0x5c5cff,
        Colour::White => 0xffffff,
        _ => 0,
    }
}
