//! The line at which turns and commands are typed.

use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Clear, Widget},
};

use super::{Canvas, TextEdit, TextField, indent, shared_start};
use crate::ui::commands::{Conditions, DialogCommand, Keymap, PromptCommand};

#[derive(Default)]
pub struct Prompt {
    field: TextField,
    /// What was last entered, for another try.
    last: String,
}

#[derive(Clone)]
pub enum PromptAction {
    Edit(TextEdit),
    Command(PromptCommand),
    Close,
}

impl Prompt {
    pub fn keymap(&self) -> Keymap<PromptAction> {
        let keymap = self.field.keymap(Conditions::default(), PromptAction::Edit);
        keymap.with(PromptAction::Command).with(|DialogCommand::Close| PromptAction::Close)
    }

    pub fn text(&self) -> &str {
        self.field.text()
    }

    pub fn set(&mut self, text: &str) {
        self.field = TextField::new(text);
    }

    /// The prompt stays open after a turn, so the key that opens it is often pressed again out of habit.
    pub fn edit(&mut self, edit: TextEdit) {
        if !self.text().is_empty() || edit != TextEdit::Insert(":".into()) {
            self.field.edit(edit);
        }
    }

    /// Empties the line, and returns what was on it.
    pub fn enter(&mut self) -> String {
        self.last = std::mem::take(&mut self.field).text().to_owned();
        self.last.clone()
    }

    pub fn recall(&mut self) {
        self.field = TextField::new(&self.last);
    }

    pub fn complete(&mut self, completions: Vec<String>) {
        if let Some(shared) = shared_start(completions) {
            self.set(&shared);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, completions: &[String]) {
        Clear.render(area, canvas.buffer);
        let rest = canvas.text(area, ": ", canvas.look.accent());
        let rest = indent(self.field.draw(canvas, rest, Style::new()), 2);
        if self.text().is_empty() && completions.is_empty() {
            canvas.key_hints(rest, &self.keymap().bindings.hints());
        } else {
            canvas.text(rest, &completions.join("  "), canvas.look.faint());
        }
    }
}
