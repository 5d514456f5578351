//! A tile → what the terminal has to be sent.

use std::fmt::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use png::Compression;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::sixel;
use crate::picture::look::Protocol;

const PLACEHOLDER: char = '\u{10eeee}';
/// Kitty's protocol numbers a tile's rows by these.
const DIACRITICS: &str = "\u{305}\u{30d}\u{30e}\u{310}\u{312}\u{33d}\u{33e}\u{33f}\u{346}\u{34a}\u{34b}\u{34c}\u{350}\u{351}\
    \u{352}\u{357}\u{35b}\u{363}\u{364}\u{365}\u{366}\u{367}\u{368}\u{369}\u{36a}\u{36b}\u{36c}\u{36d}\u{36e}\u{36f}";
const KITTY_CHUNK: usize = 4096;

/// Kitty's name for one version of one tile, which the characters that place it carry as their colour.
///
/// Tmux may drop a picture and still pass on those characters. Since no name is used twice, they then show nothing
/// rather than an older position.
#[derive(Clone, Copy)]
pub struct ImageId(u32);

impl ImageId {
    /// `seed` keeps the names apart from those of another program in the same terminal.
    pub fn first(seed: u32) -> Self {
        // Fibonacci hashing puts the names of neighbouring seeds far apart.
        const GOLDEN_RATIO: u32 = 0x9e37_79b9;
        Self(seed.wrapping_mul(GOLDEN_RATIO) >> 8)
    }

    /// Moves on to the next name and returns it. A name has 24 bits, and is not 0.
    pub fn advance(&mut self) -> Self {
        self.0 = self.0 % 0xff_ffff + 1;
        *self
    }
}

pub fn png(picture: &Pixmap, compression: Compression) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    // Every pixel is opaque, so it does not matter that tiny-skia premultiplies.
    writer.write_image_data(picture.data())?;
    writer.finish()?;
    Ok(bytes)
}

/// Has `tile` cover the cells `area`.
pub fn send(protocol: Protocol, tile: &Pixmap, area: Rect, ImageId(id): ImageId, out: &mut String) {
    go_to(area, out);
    match protocol {
        Protocol::Sixel => sixel::encode(tile, out),
        Protocol::Iterm => send_to_iterm(tile, area, out),
        Protocol::Kitty | Protocol::KittyThroughTmux => send_to_kitty(protocol, tile, area, id, out),
    }
}

fn send_to_iterm(tile: &Pixmap, Rect { width, height, .. }: Rect, out: &mut String) {
    let Ok(bytes) = png(tile, Compression::Fast) else { return };
    let data = STANDARD.encode(&bytes);
    let shape = format!("width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1");
    let _ = write!(out, "\x1b]1337;File=inline=1;size={};{shape}:{data}\x07", bytes.len());
}

fn send_to_kitty(protocol: Protocol, tile: &Pixmap, area: Rect, id: u32, out: &mut String) {
    let Ok(bytes) = png(tile, Compression::Fast) else { return };
    let data = STANDARD.encode(&bytes);
    let Rect { width, height, .. } = area;
    for start in (0..data.len()).step_by(KITTY_CHUNK) {
        let end = data.len().min(start + KITTY_CHUNK);
        let keys = if start == 0 { format!("a=T,U=1,f=100,i={id},c={width},r={height},") } else { String::new() };
        let has_more = u8::from(end < data.len());
        kitty(protocol, &format!("{keys}q=2,m={has_more};{}", &data[start..end]), out);
    }
    write_placeholders(area, id, out);
}

/// Kitty shows the image `id` on the cells that hold these characters.
fn write_placeholders(area: Rect, id: u32, out: &mut String) {
    let diacritic = |number: usize| DIACRITICS.chars().nth(number);
    let [_, red, green, blue] = id.to_be_bytes();
    let _ = write!(out, "\x1b[38;2;{red};{green};{blue}m");
    for (number, row) in area.rows().enumerate() {
        go_to(row, out);
        // The rest of the row counts on from its first cell.
        out.push(PLACEHOLDER);
        out.extend([number, 0].into_iter().filter_map(diacritic));
        out.extend(std::iter::repeat_n(PLACEHOLDER, usize::from(area.width) - 1));
    }
    out.push_str("\x1b[39m");
}

/// Whether the terminal holds each tile by its name, even after its cells are cleared.
pub fn keeps_tiles(protocol: Protocol) -> bool {
    matches!(protocol, Protocol::Kitty | Protocol::KittyThroughTmux)
}

pub fn forget(protocol: Protocol, ImageId(id): ImageId, out: &mut String) {
    if keeps_tiles(protocol) {
        kitty(protocol, &format!("a=d,d=I,i={id},q=2"), out);
    }
}

fn go_to(area: Rect, out: &mut String) {
    let _ = write!(out, "\x1b[{};{}H", area.y + 1, area.x + 1);
}

fn kitty(protocol: Protocol, command: &str, out: &mut String) {
    let _ = if protocol == Protocol::KittyThroughTmux {
        write!(out, "\x1bPtmux;\x1b\x1b_G{command}\x1b\x1b\\\x1b\\")
    } else {
        write!(out, "\x1b_G{command}\x1b\\")
    };
}
