//! A tile → sixels.
//!
//! A general encoder picks each tile's colours by itself and dithers, so a square that spans two tiles shows a seam.
//! Here the commonest colours, which are the flat ones, are kept exactly, and only the shades of edges are merged.

use std::{cmp::Reverse, fmt::Write};

use tiny_skia::Pixmap;

use crate::picture::capabilities::SIXEL_COLOURS;

/// A colour with this many pixels is a flat one.
const FLAT_PIXELS: usize = 48;
/// How far a rare colour must be from the others, in a first pass and then in a second.
const GAPS: [u32; 2] = [60, 18];

type Rgb = [u8; 3];

/// Pixels of one colour, side by side.
struct Run {
    colour: Rgb,
    len: usize,
}

pub fn encode(tile: &Pixmap, out: &mut String) {
    let (width, height) = (tile.width() as usize, tile.height() as usize);
    let runs: Vec<_> = tile
        .pixels()
        .chunk_by(|one, next| one == next)
        .map(|run| Run { colour: [run[0].red(), run[0].green(), run[0].blue()], len: run.len() })
        .collect();
    let palette = palette(&runs);
    let mut registers = Vec::with_capacity(width * height);
    for Run { colour, len } in runs {
        registers.extend(std::iter::repeat_n(nearest(&palette, colour), len));
    }

    // Pixels that are not set stay as they are, so a tile need not be a multiple of six high.
    let _ = write!(out, "\x1bP0;1;0q\"1;1;{width};{height}");
    for (register, colour) in palette.iter().enumerate() {
        // A channel is given in percent.
        let [red, green, blue] = colour.map(|channel| (100 * u32::from(channel) + 127) / 255);
        let _ = write!(out, "#{register};2;{red};{green};{blue}");
    }
    for (index, band) in registers.chunks(6 * width).enumerate() {
        if index > 0 {
            out.push('-');
        }
        encode_band(band, width, palette.len(), out);
    }
    out.push_str("\x1b\\");
}

fn squared_distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    (0..).zip(palette).min_by_key(|&(_, &known)| squared_distance(known, colour)).map_or(0, |(register, _)| register)
}

/// The commonest colours first. A rare one gets a register only if it is far enough from all that have one.
fn palette(runs: &[Run]) -> Vec<Rgb> {
    let counts = pixels_by_colour(runs);
    let flats = counts.iter().take_while(|&&(pixels, _)| pixels >= FLAT_PIXELS).take(SIXEL_COLOURS / 4);
    let mut palette: Vec<_> = flats.map(|&(_, colour)| colour).collect();
    for gap in GAPS {
        for &(_, colour) in &counts {
            if palette.len() == SIXEL_COLOURS {
                return palette;
            }
            if palette.iter().all(|&known| squared_distance(known, colour) > gap * gap) {
                palette.push(colour);
            }
        }
    }
    palette
}

/// Each colour with its number of pixels, the commonest first.
fn pixels_by_colour(runs: &[Run]) -> Vec<(usize, Rgb)> {
    let mut sorted: Vec<_> = runs.iter().collect();
    sorted.sort_unstable_by_key(|run| run.colour);
    let mut counts = Vec::new();
    for alike in sorted.chunk_by(|one, next| one.colour == next.colour) {
        let pixels = alike.iter().map(|run| run.len).sum();
        counts.push((pixels, alike[0].colour));
    }
    counts.sort_unstable_by_key(|&(pixels, colour)| (Reverse(pixels), colour));
    counts
}

/// Up to six rows, a colour at a time.
fn encode_band(band: &[u8], width: usize, colours: usize, out: &mut String) {
    let mut planes = vec![0_u8; colours * width];
    for (bit, row) in band.chunks(width).enumerate() {
        for (x, &register) in row.iter().enumerate() {
            planes[usize::from(register) * width + x] |= 1 << bit;
        }
    }
    for (register, plane) in planes.chunks(width).enumerate() {
        let Some(last) = plane.iter().rposition(|&column| column != 0) else { continue };
        let _ = write!(out, "#{register}");
        for run in plane[..=last].chunk_by(|one, next| one == next) {
            let sixel = char::from(b'?' + run[0]);
            if run.len() > 3 {
                let _ = write!(out, "!{}{sixel}", run.len());
            } else {
                out.extend(std::iter::repeat_n(sixel, run.len()));
            }
        }
        out.push('$');
    }
}
