//! On the Linux console, bright and bold are one thing.

use ratatui::{
    buffer::Buffer,
    style::{Color as Colour, Modifier},
};

/// Says bright as bold, for the code of a bright colour would leave the text after it bold too. Bold black would be
/// grey, and italics green.
pub fn adapt(frame: &mut Buffer) {
    for cell in &mut frame.content {
        cell.modifier.remove(Modifier::ITALIC);
        match cell.fg {
            Colour::Black => cell.modifier.remove(Modifier::BOLD),
            Colour::White => {
                cell.fg = Colour::Gray;
                cell.modifier.insert(Modifier::BOLD);
            }
            Colour::LightRed => {
                cell.fg = Colour::Red;
                cell.modifier.insert(Modifier::BOLD);
            }
            _ => {}
        }
        if cell.bg == Colour::White {
            cell.bg = Colour::Gray;
        }
    }
}
