//! A line of text that is being typed.

use ratatui::{layout::Rect, style::Style};
use tui_input::Input;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthChar;

use super::{Canvas, width};
use crate::ui::commands::{Condition, Conditions, FieldCommand, Keymap};

#[derive(Clone, Debug, Default)]
pub struct TextField(Input);

#[derive(Clone, Debug, PartialEq)]
pub enum TextEdit {
    Insert(String),
    Command(FieldCommand),
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The start of the keymap of a screen on which this field takes the letters.
    pub fn keymap<A: Clone + 'static>(&self, conditions: Conditions, action: fn(TextEdit) -> A) -> Keymap<A> {
        Keymap::new(conditions.with(Condition::Typing, true).with(Condition::HasText, !self.text().is_empty()))
            .with(|command| action(TextEdit::Command(command)))
            .typing(move |text| action(TextEdit::Insert(text)))
    }

    pub fn edit(&mut self, edit: TextEdit) {
        match edit {
            TextEdit::Command(FieldCommand(request)) => drop(self.0.handle(request)),
            TextEdit::Insert(text) => {
                // Terminals paste a line break as a carriage return.
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                let (before, after) = self.around_caret();
                let caret = self.0.cursor() + text.chars().count();
                self.0 = Input::new([before, &text, after].concat()).with_cursor(caret);
            }
        }
    }

    fn around_caret(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Writes the text with its caret in view, and returns what is left of the row.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) -> Rect {
        let (before, after) = self.around_caret();
        // Two columns stay free for the caret, which may be on a wide letter.
        let (shown, _) = before.unicode_truncate_start(area.width.saturating_sub(2).into());
        let rest = canvas.text(area, shown, style);
        let mut after = after.chars();
        let rest = canvas.text(rest, &after.next().unwrap_or(' ').to_string(), style.reversed());
        canvas.text(rest, after.as_str(), style)
    }

    /// The text in rows of `room` columns, and the caret's column and row among them.
    pub fn wrapped(&self, room: u16) -> (Vec<String>, (u16, usize)) {
        let mut rows = Vec::new();
        let mut caret = (0, 0);
        let mut letters = 0;
        let mut row = String::new();
        // The caret needs a place after the last letter.
        for word in format!("{} ", self.text()).split_inclusive([' ', '\n']) {
            for (index, letter) in word.chars().enumerate() {
                let needed = if index == 0 { width(word).min(room) } else { letter.width().unwrap_or(1) as u16 };
                if !row.is_empty() && width(&row) + needed > room {
                    rows.push(std::mem::take(&mut row));
                }
                if letters == self.0.cursor() {
                    caret = (width(&row), rows.len());
                }
                letters += 1;
                if letter == '\n' {
                    rows.push(std::mem::take(&mut row));
                } else {
                    row.push(letter);
                }
            }
        }
        rows.push(row);
        (rows, caret)
    }
}

/// As much as all of `completions` start with.
pub fn shared_start(completions: impl IntoIterator<Item = String>) -> Option<String> {
    let shared = completions.into_iter().reduce(|shared, other| {
        shared.chars().zip(other.chars()).take_while(|(one, other)| one == other).map(|(one, _)| one).collect()
    });
    shared.filter(|shared| !shared.is_empty())
}
