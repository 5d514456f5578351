//! A tile → what the terminal has to be sent.

use std::fmt::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use png::Compression;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::sixel;
use crate::picture::look::Protocol;

const PLACEHOLDER: char = '\u{10eeee}';
/// Kitty's protocol numbers rows, columns and an image's highest byte by these.
const DIACRITICS: &str = "\u{305}\u{30d}\u{30e}\u{310}\u{312}\u{33d}\u{33e}\u{33f}\u{346}\u{34a}\u{34b}\u{34c}\u{350}\u{351}\
    \u{352}\u{357}\u{35b}\u{363}\u{364}\u{365}\u{366}\u{367}\u{368}\u{369}\u{36a}\u{36b}\u{36c}\u{36d}\u{36e}\u{36f}";
/// As many rows as a tile can have, and as many tables as one terminal can tell apart.
pub const MOST_ROWS: u16 = 30;
const KITTY_CHUNK: usize = 4096;

/// A tile keeps its name, so that in kitty a new picture replaces the old and none pile up.
#[derive(Clone, Copy)]
pub struct TileName {
    /// Tells this program's tiles from those of another in the same terminal, as under tmux.
    pub table: u8,
    pub tile: u8,
}

impl TileName {
    /// The placeholders carry it as their colour, which is past the first 16 so that nothing translates it.
    fn colour(self) -> u8 {
        self.tile.saturating_add(16)
    }

    fn id(self) -> u32 {
        u32::from_be_bytes([self.table, 0, 0, self.colour()])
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
pub fn send(protocol: Protocol, tile: &Pixmap, area: Rect, name: TileName, out: &mut String) {
    go_to(area, out);
    if protocol == Protocol::Sixel {
        return sixel::encode(tile, out);
    }
    let Ok(bytes) = png(tile, Compression::Fast) else { return };
    let (data, Rect { width, height, .. }) = (STANDARD.encode(&bytes), area);
    if protocol == Protocol::Iterm {
        let shape = format!("width={width};height={height};preserveAspectRatio=0");
        let _ = write!(out, "\x1b]1337;File=inline=1;size={};{shape}:{data}\x07", bytes.len());
        return;
    }
    for start in (0..data.len()).step_by(KITTY_CHUNK) {
        let end = data.len().min(start + KITTY_CHUNK);
        let keys =
            if start == 0 { format!("a=T,U=1,f=100,i={},p=1,c={width},r={height},", name.id()) } else { String::new() };
        kitty(protocol, &format!("{keys}q=2,m={};{}", u8::from(end < data.len()), &data[start..end]), out);
    }
    let diacritic = |number: usize| DIACRITICS.chars().nth(number);
    let _ = write!(out, "\x1b[38;5;{}m", name.colour());
    for (number, row) in area.rows().enumerate() {
        go_to(row, out);
        // The rest of the row counts on from its first cell.
        out.push(PLACEHOLDER);
        out.extend([number, 0, name.table.into()].into_iter().filter_map(diacritic));
        out.extend(std::iter::repeat_n(PLACEHOLDER, usize::from(width) - 1));
    }
    out.push_str("\x1b[39m");
}

/// Whether the terminal holds each tile by its name, even after its cells are cleared.
pub fn keeps_tiles(protocol: Protocol) -> bool {
    matches!(protocol, Protocol::Kitty | Protocol::KittyThroughTmux)
}

pub fn forget(protocol: Protocol, name: TileName, out: &mut String) {
    if keeps_tiles(protocol) {
        kitty(protocol, &format!("a=d,d=I,i={},q=2", name.id()), out);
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
