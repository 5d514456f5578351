//! Writing on the frame. All text passes through here, so none can overrun its place or steer the terminal.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect, Size},
    style::Style,
    widgets::{Block, BorderType, Clear, Scrollbar, ScrollbarState, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{ClickTarget, FrameInfo};
use crate::{
    language::{Sentence, Translator},
    picture::{self, Cells, Grid, Look, Picture, Renderer, Scene, Subject, Tray},
    record::printable,
    rules::{Square, Stone},
};

/// A title with less room than this leaves the program's name out.
const NARROW: u16 = 40;
/// In letters. Only a name from a file can make a title longer.
const LONGEST_TITLE: usize = 120;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub frame_info: FrameInfo,
    pub translator: Translator,
    /// What a dialog hides altogether or not at all.
    whole: Vec<Rect>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look, translator: Translator) -> Self {
        let look = Look { language: translator.language(), ..look };
        Self { buffer, look, translator, frame_info: FrameInfo::default(), whole: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn finish(self) -> FrameInfo {
        for cell in &mut self.buffer.content {
            if let Some(substitute) = self.look.substitute(cell.symbol()) {
                cell.set_char(substitute);
            }
        }
        FrameInfo { look: self.look, translator: self.translator, ..self.frame_info }
    }

    pub fn clickable(&mut self, area: Rect, target: ClickTarget) {
        self.frame_info.targets.push((area, target));
    }

    /// Makes all that has been drawn so far deaf to clicks.
    pub fn cover(&mut self) {
        self.frame_info.targets.clear();
    }

    pub fn cells(&mut self) -> Cells<'_> {
        Cells { buffer: self.buffer, look: self.look }
    }

    /// Draws `scene`, or leaves its cells for the shell to cover with a picture.
    pub fn board(&mut self, grid: Grid, scene: Scene) {
        for square in Square::ALL {
            self.clickable(grid.cells_of(square, scene.near), ClickTarget::Square(square));
        }
        self.frame_info.lacks_room_for_men = grid.renderer() != self.look.renderer;
        match self.look.renderer {
            Renderer::Picture(_) => self.picture(grid.area, Subject::Board(scene.into())),
            Renderer::Blocks { .. } | Renderer::Glyphs => picture::draw(&mut self.cells(), grid, &scene),
        }
    }

    /// The size of a cell in pixels, if the board is a picture.
    pub fn cell(&self) -> Option<Size> {
        if let Renderer::Picture(graphics) = self.look.renderer { Some(graphics.cell) } else { None }
    }

    /// Only where the board is a picture.
    pub fn picture(&mut self, area: Rect, subject: Subject) {
        if let Renderer::Picture(graphics) = self.look.renderer
            && !area.is_empty()
        {
            self.frame_info.pictures.push(Picture { subject, area, graphics, look: self.look });
        }
    }

    /// `men` side by side over `area`, if the board is a picture.
    pub fn men(&mut self, area: Rect, men: &[Stone]) {
        if let Some(cell) = self.cell() {
            self.picture(area, Subject::Tray(Tray::of_men(men, area.as_size(), cell, self.look)));
        }
    }

    pub fn keep_whole(&mut self, area: Rect) {
        self.whole.push(area);
    }

    /// A picture cannot be covered in part, so one that is touched goes, as does what is kept whole.
    pub fn clear(&mut self, area: Rect) {
        for cleared in self.whole.iter().copied().filter(|whole| whole.intersects(area)).chain([area]) {
            Clear.render(cleared, self.buffer);
            self.frame_info.pictures.retain(|picture| !picture.area.intersects(cleared));
        }
    }

    pub fn words(&self, sentence: &Sentence) -> String {
        self.translator.say(sentence)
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

    pub fn say(&mut self, area: Rect, sentence: &Sentence, style: Style) -> Rect {
        self.text(area, &self.words(sentence), style)
    }

    /// Writes `text` at the right end of the row, and returns what is left of the row.
    pub fn text_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let [rest, end] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(width(text))]).areas(area);
        self.text(end, text, style);
        rest
    }

    /// Writes `text` in lines, with a sign at the end if there is more than fits.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        self.lines(area, &wrap_within(text, area), style);
    }

    pub fn lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (row, line) in area.rows().zip(lines) {
            self.text(row, line, style);
        }
    }

    /// The program's name and the screen's, and returns what is left of the row.
    pub fn title(&mut self, area: Rect, title: &Sentence) -> Rect {
        let rest = if area.width < NARROW { area } else { self.text(area, "Cairn  ", self.look.accent()) };
        self.say(rest, title, Style::new().bold())
    }

    /// A thin line across the top of `area`, with a title in it, and returns the room below.
    pub fn heading(&mut self, area: Rect, title: &Sentence) -> Rect {
        let [line, below] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let faint = self.look.faint();
        self.cells().fill(line, '─', faint);
        self.text(line, &format!("{} ", self.words(title)), self.look.accent());
        below
    }

    /// The rows that a frame of this `width` takes for itself: its border, and the part of its title that the border cannot hold.
    pub fn frame_rows(&self, title: &Sentence, width: u16) -> u16 {
        1 + self.title_lines(title, width).len().max(1) as u16
    }

    fn title_lines(&self, title: &Sentence, width: u16) -> Vec<String> {
        wrap(opening(&self.words(title), LONGEST_TITLE), width.saturating_sub(4))
    }

    /// Clears `area`, frames it, and returns the room inside.
    pub fn frame(&mut self, area: Rect, title: &Sentence) -> Rect {
        let area = area.intersection(self.area());
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.look.accent().not_bold());
        self.clear(area);
        block.render(area, self.buffer);
        for (row, line) in area.inner(Margin::new(1, 0)).rows().zip(self.title_lines(title, area.width)) {
            self.text(row, &format!(" {line} "), Style::reset().bold());
        }
        let title_rows = Constraint::Length(self.frame_rows(title, area.width) - 2);
        let [_, inside] = Layout::vertical([title_rows, Constraint::Fill(1)]).areas(area.inner(Margin::new(2, 1)));
        inside
    }

    /// Shows, at the right edge of `area`, how far its `len` rows are scrolled, if they do not all fit.
    pub fn scrollbar(&mut self, area: Rect, first: usize, len: usize) {
        let hidden = len.saturating_sub(area.height.into());
        if hidden > 0 && !area.is_empty() {
            let bar =
                Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(Some("│")).thumb_symbol("█");
            let mut state = ScrollbarState::new(hidden + 1).position(first);
            bar.style(self.look.faint()).render(area, self.buffer, &mut state);
        }
    }
}

pub fn indent(area: Rect, by: u16) -> Rect {
    Rect { x: area.x + by.min(area.width), width: area.width.saturating_sub(by), ..area }
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The first `letters` of `text`.
pub fn opening(text: &str, letters: usize) -> &str {
    text.char_indices().nth(letters).map_or(text, |(end, _)| &text[..end])
}

/// `text` made printable and no wider than `room`, with a sign if it was cut.
pub fn fit(text: &str, room: u16) -> String {
    // Far more than can show, so that a huge text costs no more than a long one.
    let mut text = printable(opening(text, 4 * usize::from(room) + 4));
    if width(&text) > room {
        while width(&text) >= room && text.pop().is_some() {}
        text.push('…');
    }
    text
}

/// The lines of `text`, broken between words where that can be done.
pub fn wrap(text: &str, room: u16) -> Vec<String> {
    let options = textwrap::Options::new(room.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for line in text.lines().map(printable) {
        lines.extend(textwrap::wrap(&line, &options).into_iter().map(String::from));
    }
    lines
}

/// The last line that `area` has room for ends in `…`, if there are more.
pub fn wrap_within(text: &str, area: Rect) -> Vec<String> {
    let mut lines = wrap(text, area.width);
    let rows = usize::from(area.height);
    if rows > 0 && lines.len() > rows {
        lines[rows - 1] = fit(&format!("{} {}…", lines[rows - 1], lines[rows]), area.width);
    }
    lines
}
