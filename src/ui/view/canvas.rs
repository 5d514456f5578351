//! Writing on the frame. All text passes through here, so none can overrun its place or steer the terminal.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    widgets::{Block, BorderType, Clear, Widget},
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::picture::{Cells, Look, Paint};
use crate::{
    record::printable,
    ui::{action::Action, state::Field},
};

/// What a click does in each part of the last frame.
#[derive(Default)]
pub struct Hotspots {
    spots: Vec<(Rect, Action)>,
    /// Whether the window was large enough to show anything.
    pub fits: bool,
}

impl Hotspots {
    pub fn at(&self, x: u16, y: u16) -> Option<&Action> {
        self.spots.iter().rev().find(|(area, _)| area.contains(Position::new(x, y))).map(|(_, action)| action)
    }
}

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: Look,
    spots: Vec<(Rect, Action)>,
}

/// A key, what it does, and the action that a click on them stands for.
pub(super) type KeyHint<'a> = (&'a str, &'a str, Option<Action>);

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { buffer, look, spots: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn finish(self, fits: bool) -> Hotspots {
        for cell in &mut self.buffer.content {
            if let Some(substitute) = self.look.substitute(cell.symbol()) {
                cell.set_char(substitute);
            }
        }
        Hotspots { spots: self.spots, fits }
    }

    pub fn clickable(&mut self, area: Rect, action: Action) {
        self.spots.push((area, action));
    }

    /// Makes all that has been drawn so far deaf to clicks.
    pub fn cover(&mut self) {
        self.spots.clear();
    }

    pub fn cells(&mut self) -> Cells<'_> {
        Cells { buffer: self.buffer, look: self.look }
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        self.cells().put(x, y, symbol, style);
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        self.cells().fill(area, symbol, style);
    }

    /// Writes `text` on the first row of `area`, cut to fit, and returns what is left of the row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return area;
        }
        let (end, _) = self.buffer.set_stringn(area.x, area.y, fit(text, area.width), area.width.into(), style);
        Rect::new(end, area.y, area.right() - end, 1)
    }

    /// The same at the right end of the row.
    pub fn text_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let left = area.width.saturating_sub(width(text));
        self.text(Rect { x: area.x + left, width: area.width - left, ..area }, text, style);
        Rect { width: left, ..area }
    }

    /// Writes `text` in lines, with a sign at the end if there is more than fits.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let mut lines = wrap(text, area.width, usize::from(area.height) + 1);
        if lines.len() > area.height.into() {
            let overflow = lines.pop().unwrap_or_default();
            lines.last_mut().into_iter().for_each(|last| last.extend([" ", &overflow]));
        }
        self.lines(area, &lines, style);
    }

    pub fn lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (row, line) in area.rows().zip(lines) {
            self.text(row, line, style);
        }
    }

    /// A thin line across `area`, with a title in it.
    pub fn heading(&mut self, area: Rect, title: &str) {
        self.fill(Rect { height: 1, ..area }, '─', self.look.faint());
        self.text(area, &format!("{title} "), self.look.accent());
    }

    /// Clears `area`, frames it, and returns the room inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let area = area.intersection(self.area());
        Clear.render(area, self.buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.look.text(Paint::ACCENT))
            .render(area, self.buffer);
        let inner = Rect { x: area.x + 2, width: area.width.saturating_sub(4), ..area };
        self.text(Rect { x: area.x + 1, ..inner }, &format!(" {title} "), Style::reset().bold());
        Rect { y: area.y + 1, height: area.height.saturating_sub(2), ..inner }
    }

    /// Writes what is being typed, with its caret in view, and returns what is left of the row.
    pub fn field(&mut self, area: Rect, field: &Field) -> Rect {
        let (before, after) = field.around_caret();
        let mut room = usize::from(area.width.saturating_sub(2));
        let fits =
            |letter: &char| room.checked_sub(letter.width().unwrap_or(1).max(1)).map(|left| room = left).is_some();
        let shown: usize = before.chars().rev().take_while(fits).map(char::len_utf8).sum();
        let rest = self.text(area, &before[before.len() - shown..], Style::new());
        let mut after = after.chars();
        let rest = self.text(rest, &after.next().unwrap_or(' ').to_string(), Style::new().reversed());
        self.text(rest, after.as_str(), Style::new())
    }

    /// Replaces the row `area` with as many of `hints` as fit.
    pub fn key_hints(&mut self, area: Rect, hints: &[KeyHint]) {
        Clear.render(area, self.buffer);
        let mut rest = area;
        for (key, meaning, action) in hints {
            let spot = Rect { width: width(key) + 1 + width(meaning), ..rest };
            if spot.width <= rest.width {
                rest = self.text(rest, key, self.look.accent());
                rest = self.text(rest, &format!(" {meaning}"), self.look.faint());
                rest = indent(rest, 2);
                self.spots.extend(action.clone().map(|action| (spot, action)));
            }
        }
    }
}

/// Row `index` of `area`, which is empty if there is no such row.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: (index < area.height).into(), ..area }
}

pub(super) fn indent(area: Rect, by: u16) -> Rect {
    Rect { x: area.x + by.min(area.width), width: area.width.saturating_sub(by), ..area }
}

/// The first of `len` items to show in `room` rows, so that `selected` is in view, near the middle.
pub(super) fn first_shown(selected: usize, len: usize, room: u16) -> usize {
    selected.saturating_sub(usize::from(room / 2)).min(len.saturating_sub(room.into()))
}

pub(super) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `text` made printable and no wider than `room`, with a sign if it was cut.
pub(super) fn fit(text: &str, room: u16) -> String {
    // Far more than can show, so that a huge text costs no more than a long one.
    let mut text = printable(text.char_indices().nth(4 * usize::from(room) + 4).map_or(text, |(end, _)| &text[..end]));
    if width(&text) > room {
        while width(&text) >= room && text.pop().is_some() {}
        text.push('…');
    }
    text
}

/// At most `most` lines of `text`, broken between words where that can be done.
pub(super) fn wrap(text: &str, room: u16, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while lines.len() < most {
            let mut used = 0;
            let overflows = |&(at, letter): &(usize, char)| {
                used += letter.width().unwrap_or(1);
                at > 0 && used > room.into()
            };
            let Some((end, letter)) = rest.char_indices().find(overflows) else {
                lines.push(rest.to_owned());
                break;
            };
            let end = rest[..end + letter.len_utf8()].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
    }
    lines
}
