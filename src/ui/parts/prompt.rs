//! The line at which turns and commands are typed.

use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Clear, Widget},
};

use super::{Canvas, TextEdit, TextField, hint_line, indent, shared_start};
use crate::ui::commands::{Conditions, DialogCommand, KeyHint, Keymap, PromptCommand};

const GAP: u16 = 2;

#[derive(Default)]
pub struct Prompt {
    field: TextField,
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

    /// The key that opens the prompt is often pressed out of habit when it is open already.
    pub fn edit(&mut self, edit: TextEdit) {
        let is_habit = self.text().is_empty() && edit == TextEdit::Insert(":".into());
        if !is_habit {
            self.field.edit(edit);
        }
    }

    /// Empties the line, and returns what was on it.
    pub fn enter(&mut self) -> String {
        std::mem::take(&mut self.field).text().to_owned()
    }

    pub fn complete(&mut self, completions: Vec<String>) {
        if let Some(shared) = shared_start(completions) {
            self.set(&shared);
        }
    }

    /// While it is empty, it shows the screen's hints, which can still be clicked.
    pub fn draw_empty(&self, canvas: &mut Canvas, area: Rect, screens_hints: Vec<KeyHint>) {
        let mut hints = self.keymap().bindings.hints();
        let is_taken = |hint: &KeyHint| hint.keys.iter().any(|key| hints.iter().any(|own| own.keys.contains(key)));
        let others: Vec<_> = screens_hints.into_iter().filter(|hint| !is_taken(hint)).collect();
        hints.extend(others);
        let rest = self.draw_field(canvas, area);
        hint_line::draw(canvas, rest, &hints);
    }

    /// `on_enter` is the command that the text stands for, if it stands for one.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, on_enter: Option<KeyHint>, completions: &[String]) {
        let mut rest = self.draw_field(canvas, area);
        if let Some(hint) = on_enter {
            let used = hint_line::hint_width(canvas, &hint);
            hint_line::draw(canvas, rest, &[hint]);
            rest = indent(rest, used + GAP);
        }
        canvas.text(rest, &completions.join("  "), canvas.look.faint());
    }

    /// Returns what is left of `area`.
    fn draw_field(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        Clear.render(area, canvas.buffer);
        let rest = canvas.text(area, ": ", canvas.look.accent());
        indent(self.field.draw(canvas, rest, Style::new()), GAP)
    }
}
