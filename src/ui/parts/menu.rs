//! A question, and its answers to choose from.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
};

use super::{Canvas, ClickTarget, Columns, RowAction, RowChoice, Selection, fit, wrap};
use crate::{
    language::{Sentence, say},
    ui::commands::latin,
};

const MOST_TEXT_ROWS: u16 = 9;
const LABEL_WIDTH: u16 = 12;

pub struct Menu<A> {
    title: Sentence,
    text: Option<Sentence>,
    /// It stands in place of the text. Its first row and its first column are labels.
    table: Vec<[Sentence; 3]>,
    items: Vec<Item<A>>,
    selection: Selection,
    /// The answer, if the menu is closed with no item chosen.
    on_close: Option<A>,
}

struct Item<A> {
    label: Sentence,
    letter: Option<char>,
    /// `None` only closes the menu.
    action: Option<A>,
}

impl<A> Menu<A> {
    pub fn new(title: Sentence, text: impl Into<Option<Sentence>>) -> Self {
        Self {
            title,
            text: text.into(),
            table: Vec::new(),
            items: Vec::new(),
            selection: Selection::default(),
            on_close: None,
        }
    }

    /// A question whose answer is no, unless the player says otherwise.
    pub fn confirm(title: Sentence, text: Sentence, yes: Sentence, action: A) -> Self {
        Self::new(title, text).no(say!("answer-go-back")).yes(yes, action)
    }

    pub fn message(title: Sentence, text: Sentence) -> Self {
        Self::new(title, text).with(Item { label: say!("answer-close"), letter: None, action: None })
    }

    pub fn item(self, label: Sentence, letter: char, action: A) -> Self {
        self.with(Item { label, letter: Some(letter), action: Some(action) })
    }

    /// An item with no letter.
    pub fn entry(self, label: Sentence, action: A) -> Self {
        self.with(Item { label, letter: None, action: Some(action) })
    }

    pub fn yes(self, label: Sentence, action: A) -> Self {
        self.item(label, 'y', action)
    }

    pub fn no(self, label: Sentence) -> Self {
        self.with(Item { label, letter: Some('n'), action: None })
    }

    fn with(mut self, item: Item<A>) -> Self {
        self.items.push(item);
        self
    }

    pub fn with_table(self, table: Vec<[Sentence; 3]>) -> Self {
        Self { table, ..self }
    }

    pub fn selecting(self, row: usize) -> Self {
        Self { selection: Selection(row), ..self }
    }

    pub fn on_close(self, action: A) -> Self {
        Self { on_close: Some(action), ..self }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Menu<B> {
        let Self { title, text, table, items, selection, on_close } = self;
        let item = |Item { label, letter, action }: Item<A>| Item { label, letter, action: action.map(&wrap) };
        Menu {
            title,
            text,
            table,
            items: items.into_iter().map(item).collect(),
            selection,
            on_close: on_close.map(&wrap),
        }
    }

    /// The row of the item with this letter, on either layout and in either case.
    pub(super) fn row_of(&self, letter: char) -> Option<usize> {
        self.items.iter().position(|item| item.letter == Some(latin(letter).to_ascii_lowercase()))
    }

    /// Whether `action` chooses the selected item.
    pub(super) fn act(&mut self, action: RowAction) -> bool {
        self.selection.act(action, self.items.len()) == Some(RowChoice::Choose)
    }

    pub(super) fn into_choice(self) -> Option<A> {
        self.items.into_iter().nth(self.selection.0)?.action
    }

    pub(super) fn into_closing_action(self) -> Option<A> {
        self.on_close
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text = self.text.as_ref().map(|text| canvas.words(text)).unwrap_or_default();
        let text_rows = (wrap(&text, area.width - 4).len().max(self.table.len()) as u16).min(MOST_TEXT_ROWS);
        let gap = text_rows.min(1);
        let item_rows = self.items.len().min(area.height.into()) as u16;
        let height = canvas.frame_rows(&self.title, area.width) + text_rows + gap + item_rows;
        let inside = canvas.frame(Rect { height: height.min(area.height), ..area }, &self.title);
        let [above, area] =
            Layout::vertical([Constraint::Length(text_rows), Constraint::Fill(1)]).spacing(gap).areas(inside);
        canvas.paragraph(above, &text, Style::new());
        self.draw_table(canvas, above);

        let columns = Columns { area, widths: [Constraint::Fill(1), Constraint::Length(2)] };
        let row = |canvas: &Canvas, index: usize| {
            let Item { label, letter, .. } = &self.items[index];
            [Span::raw(canvas.words(label)), Span::styled(letter.unwrap_or(' ').to_string(), canvas.look.accent())]
        };
        for (index, line) in columns.draw(canvas, self.items.len(), self.selection.0, row) {
            canvas.clickable(line, ClickTarget::Row(index));
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let column = (area.width.saturating_sub(LABEL_WIDTH + 2) / 2).min(16);
        let widths = [LABEL_WIDTH, column, column].map(Constraint::Length);
        for (index, (line, [label, first, second])) in area.rows().zip(&self.table).enumerate() {
            let [head, left, right] = Layout::horizontal(widths).spacing(1).areas(line);
            let style = if index == 0 { canvas.look.accent() } else { Style::new() };
            canvas.say(head, label, canvas.look.faint());
            for (cell, sentence) in [(left, first), (right, second)] {
                canvas.text_right(cell, &fit(&canvas.words(sentence), cell.width), style);
            }
        }
    }
}
