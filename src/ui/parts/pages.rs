//! Text to read, a page at a time.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
};
use textwrap::core::Word;

use super::{BoardLayout, Canvas, cycle, hint_line, indent, width, wrap};
use crate::{
    language::{Sentence, say},
    picture::{Renderer, draw_specimen},
    record::printable,
    rules::{Color, Role, Stone},
    store::Men,
    ui::commands::{Availability, Conditions, DialogCommand, Direction, Keymap, PageCommand},
};

const WIDTH: u16 = 80;
const HEIGHT: u16 = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub title: Sentence,
    pub entries: Vec<PageEntry>,
    pub form: PageLayout,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageEntry {
    /// A paragraph, with the key or the sign that it explains, if any.
    Text(Span<'static>, Sentence),
    Heading(Sentence),
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageLayout {
    Plain,
    /// A row of the men stands above the text, where they are drawn.
    WithMen,
    /// Nothing stands beside the text, and the terminal has the mouse.
    ToSelect,
}

impl Page {
    pub fn new(title: Sentence, entries: impl Iterator<Item = (Span<'static>, Sentence)>) -> Self {
        Self {
            title,
            entries: entries.map(|(term, text)| PageEntry::Text(term, text)).collect(),
            form: PageLayout::Plain,
        }
    }

    pub fn of_text(title: Sentence, text: &str) -> Self {
        Self::new(title, [(Span::default(), Sentence::quote(text))].into_iter())
    }

    fn paragraphs(&self) -> impl Iterator<Item = (&Span<'static>, &Sentence)> {
        self.entries
            .iter()
            .filter_map(|it| if let PageEntry::Text(term, text) = it { Some((term, text)) } else { None })
    }
}

pub struct Pages {
    all: Vec<Page>,
    index: usize,
    /// How many lines down the page is scrolled.
    scroll: usize,
}

impl Pages {
    pub fn new(all: Vec<Page>) -> Self {
        Self { all, index: 0, scroll: 0 }
    }

    /// `overflow` is how many lines of this page did not fit when it was last drawn.
    pub(super) fn keymap(&self, overflow: usize) -> Keymap<PageCommand> {
        let availability = |command| match command {
            PageCommand::Turn(_) => Availability::now_if(self.all.len() > 1),
            PageCommand::Scroll(_) => Availability::now_if(overflow > 0),
            PageCommand::ReadOn | PageCommand::Close => Availability::Now,
        };
        Keymap::new(Conditions::default())
            .with_available(|command| command, availability)
            .with(|DialogCommand::Close| PageCommand::Close)
    }

    /// Says whether the pages stay open.
    pub(super) fn act(&mut self, command: PageCommand, overflow: usize) -> bool {
        match command {
            PageCommand::Close => return false,
            PageCommand::ReadOn if self.index + 1 == self.all.len() => return false,
            PageCommand::ReadOn => self.turn(Direction::Forward),
            PageCommand::Turn(direction) => self.turn(direction),
            PageCommand::Scroll(lines) => {
                self.scroll = self.scroll.min(overflow).saturating_add_signed(lines).min(overflow)
            }
        }
        true
    }

    fn turn(&mut self, direction: Direction) {
        self.index = cycle(self.index, direction, self.all.len());
        self.scroll = 0;
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let Some(page) = self.all.get(self.index) else { return };
        canvas.clear(canvas.area());
        let foot = if page.form == PageLayout::ToSelect {
            self.draw_bare(canvas, page)
        } else {
            self.draw_framed(canvas, page)
        };
        hint_line::draw(canvas, foot, &self.keymap(canvas.frame_info.overflow).bindings.hints());
        if self.all.len() > 1 {
            let count = canvas.words(&say!("page-count", page = self.index + 1, pages = self.all.len()));
            canvas.text_right(foot, &count, canvas.look.faint());
        }
    }

    /// Notes how many of `lines` do not fit `body`, and returns the first to show.
    fn scroll_within(&self, canvas: &mut Canvas, lines: usize, body: Rect) -> usize {
        canvas.frame_info.overflow = lines.saturating_sub(body.height.into());
        self.scroll.min(canvas.frame_info.overflow)
    }

    /// Returns the place of the hint line.
    fn draw_bare(&self, canvas: &mut Canvas, page: &Page) -> Rect {
        let [title, body, foot] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
            .spacing(1)
            .areas(canvas.area());
        canvas.say(title, &page.title, canvas.look.accent());
        let text: String = page.paragraphs().map(|(_, sentence)| canvas.words(sentence)).collect();
        let rows: Vec<_> = text.lines().flat_map(|line| rows_of(line, body.width)).collect();
        let first = self.scroll_within(canvas, rows.len(), body);
        let mut runs: Vec<(u16, String)> = Vec::new();
        for (area, (row, goes_on)) in body.rows().zip(&rows[first..]) {
            canvas.text(area, row, Style::new());
            match runs.last_mut() {
                Some((_, run)) if *goes_on => run.push_str(row),
                _ => runs.push((area.y, row.clone())),
            }
        }
        runs.retain(|(_, run)| width(run) > body.width && run.is_ascii());
        canvas.frame_info.long_lines = Some(runs);
        foot
    }

    /// Returns the place of the hint line.
    fn draw_framed(&self, canvas: &mut Canvas, page: &Page) -> Rect {
        let inside =
            canvas.frame(canvas.area().centered(Constraint::Length(WIDTH), Constraint::Length(HEIGHT)), &page.title);
        let [_, body, foot] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(inside);

        let body = if page.form == PageLayout::WithMen { draw_men(canvas, body) } else { body };
        let widest_term = page.paragraphs().map(|(term, _)| width(&term.content)).max().unwrap_or(0);
        let margin = if widest_term > 0 { widest_term + 2 } else { 0 };
        let mut lines = Vec::new();
        for entry in &page.entries {
            match entry {
                PageEntry::Text(term, text) => {
                    let terms = [term.clone()].into_iter().chain(std::iter::repeat(Span::default()));
                    lines.extend(terms.zip(wrap(&canvas.words(text), body.width - margin)));
                }
                PageEntry::Heading(title) => {
                    lines.push((Span::styled(canvas.words(title), Style::new().bold()), String::new()))
                }
                PageEntry::Gap => lines.push(Default::default()),
            }
        }
        let first = self.scroll_within(canvas, lines.len(), body);
        for (row, (term, line)) in body.rows().zip(&lines[first..]) {
            canvas.text(row, &term.content, term.style);
            canvas.text(indent(row, margin), line, Style::new());
        }
        canvas.scrollbar(Rect { width: body.width + 1, ..body }, first, lines.len());
        foot
    }
}

/// `line` broken where a terminal would break it, and for each row, whether it goes on from the one above.
fn rows_of(line: &str, room: u16) -> Vec<(String, bool)> {
    let line = printable(line);
    let word = Word::from(&line);
    let pieces = word.break_apart(room.into());
    let mut rows: Vec<_> = pieces.enumerate().map(|(index, row)| (row.word.to_owned(), index > 0)).collect();
    if rows.is_empty() {
        rows.push((String::new(), false));
    }
    rows
}

/// Returns the room below them.
fn draw_men(canvas: &mut Canvas, area: Rect) -> Rect {
    const PITCH: u16 = 10;
    let board = BoardLayout::new(canvas.area(), canvas.look).board;
    let height = match board.renderer() {
        Renderer::Picture(_) => 4,
        Renderer::Blocks { .. } => (board.area.height / 8).min(4),
        Renderer::Glyphs => return area,
    };
    let [men, names, _, rest] = Layout::vertical([
        Constraint::Length(height),
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(area);
    let stones = Role::ALL.map(|role| match role {
        Role::Pawn if canvas.look.men == Men::Stones => Stone::pawn_tied_to(Color::White, Role::Rook),
        _ => Stone::new(Color::White, role),
    });
    canvas.men(Rect { width: PITCH * stones.len() as u16, ..men }, &stones);
    for (left, stone) in (0..).step_by(PITCH.into()).zip(stones) {
        if let Renderer::Blocks { has_sextants } = board.renderer() {
            let square = Rect { width: 2 * height + 1, ..indent(men, left + PITCH / 2 - height - 1) };
            draw_specimen(&mut canvas.cells(), square, stone, has_sextants, false);
        }
        let name = canvas.words(&say!("role", role = stone.role()));
        canvas.text(indent(names, left + PITCH.saturating_sub(width(&name)) / 2), &name, Style::new());
    }
    rest
}
