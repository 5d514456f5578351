//! The line that shows which keys matter at the moment.

use ratatui::{
    layout::Rect,
    widgets::{Clear, Widget},
};

use super::{Canvas, ClickTarget, indent, width};
use crate::ui::commands::KeyHint;

const GAP: u16 = 2;
/// The last hints (the menu, the help and quitting) lead to all the rest, so the others give way to them.
const KEPT_AT_END: usize = 3;

/// Replaces the rows of `area` with as many of `hints` as fit.
pub fn draw(canvas: &mut Canvas, area: Rect, hints: &[KeyHint]) {
    let mut shown: Vec<_> = hints.iter().map(|hint| (hint, hint_width(canvas, hint))).collect();
    while !shown.is_empty() && rows_needed(shown.iter().map(|&(_, width)| width), area.width) > area.height {
        shown.remove(shown.len().saturating_sub(KEPT_AT_END + 1));
    }

    Clear.render(area, canvas.buffer);
    let mut rest = area;
    for (hint, width) in shown {
        if width > rest.width {
            rest = Rect { y: rest.y + 1, height: 1, ..area };
        }
        let start = rest;
        rest = canvas.text(rest, &hint.keys_text(canvas.translator), canvas.look.accent());
        rest = canvas.text(rest, &format!(" {}", canvas.words(&hint.meaning)), canvas.look.faint());
        if let [key] = hint.keys[..] {
            canvas.clickable(Rect { width: start.width - rest.width, height: 1, ..start }, ClickTarget::Key(key));
        }
        rest = indent(rest, GAP);
    }
}

/// The columns that its keys and their meaning take.
pub fn hint_width(canvas: &Canvas, hint: &KeyHint) -> u16 {
    width(&hint.keys_text(canvas.translator)) + 1 + width(&canvas.words(&hint.meaning))
}

fn rows_needed(widths: impl Iterator<Item = u16>, room: u16) -> u16 {
    let mut rows = 1;
    let mut used = 0;
    for width in widths {
        if used + width > room {
            rows += 1;
            used = 0;
        }
        used += width + GAP;
    }
    rows
}
