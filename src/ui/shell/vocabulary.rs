//! What can be typed at a screen's prompt, and which command a line there stands for.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::{
    language::{Sentence, Translator, english_command_name},
    ui::{
        commands::{Binding, KeyHint, Keymap, latin},
        parts::{Canvas, GameBoard, Prompt},
    },
};

/// The names of a screen's commands, and the turns of its board.
pub struct Vocabulary<'a, A> {
    pub keymap: Keymap<A>,
    pub board: Option<&'a GameBoard>,
    pub translator: Translator,
}

impl<A: Clone + 'static> Vocabulary<'_, A> {
    /// The command that `line` names, or the only one that it begins.
    pub fn command(&self, line: &str) -> Option<(&'static Binding, A)> {
        if let Some(named) = self.keymap.named(&english_name(line)) {
            return Some(named);
        }
        match &self.completions(line)[..] {
            [only] => self.keymap.named(&english_name(only)),
            _ => None,
        }
    }

    /// Whether `line` names a command, even one that does not work now.
    pub fn knows(&self, line: &str) -> bool {
        self.keymap.bindings.knows(&english_name(line))
    }

    /// The turns that `start` begins, or else the commands.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let turns = self.board.map(|board| board.completions(start)).unwrap_or_default();
        if turns.is_empty() { self.command_completions(start) } else { turns }
    }

    /// The names that `start` begins, in the language that it is typed in.
    fn command_completions(&self, start: &str) -> Vec<String> {
        let typed = folded(start);
        if typed.is_empty() {
            return Vec::new();
        }
        let by_keys: String = typed.chars().map(latin).collect();
        let mut names = Vec::new();
        for english in self.keymap.bindings.names() {
            let translated = self.translator.command_name(english);
            if folded(translated).starts_with(&typed) {
                names.push(translated.to_owned());
            } else if english.starts_with(&by_keys) {
                names.push(english.to_owned());
            }
        }
        names.dedup();
        names
    }

    /// Draws `prompt`, with what Enter would do and what its text could go on to be.
    pub fn draw_prompt(&self, canvas: &mut Canvas, area: Rect, prompt: &Prompt) {
        if prompt.text().is_empty() {
            return prompt.draw_empty(canvas, area, self.keymap.bindings.hints());
        }
        let mut completions = self.completions(prompt.text());
        let mut on_enter = None;
        if let Some((binding, _)) = self.command(prompt.text()) {
            let name = binding.names.first().map(|name| canvas.translator.command_name(name));
            completions.retain(|other| Some(other.as_str()) != name);
            let meaning = name.map_or(Sentence::new(binding.label), Sentence::quote);
            on_enter = Some(KeyHint::new(KeyCode::Enter, meaning));
        }
        prompt.draw(canvas, area, on_enter, &completions);
    }
}

/// The English name of what was typed: in any language, or by its keys on a Russian layout.
fn english_name(line: &str) -> String {
    let typed = folded(line);
    match english_command_name(|name| folded(name) == typed) {
        Some(name) => name.to_owned(),
        None => typed.chars().map(latin).collect(),
    }
}

/// `line` without what makes no difference to a name.
fn folded(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('ё', "е")
}
