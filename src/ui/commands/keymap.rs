//! The rows of the table that one screen answers to.

use crossterm::event::KeyCode;

use super::{
    command::{Commanded, Row},
    facts::Facts,
    key::{key_name, latin, typed_by},
};
use crate::language::Sentence;

/// Rows and their actions. Where two enabled rows have one key, the earlier gets it, and a test must know why.
pub struct Keymap<A> {
    facts: Facts,
    rows: Vec<(A, &'static Row)>,
    /// What typed and pasted text becomes, while a field takes it.
    typing: Option<Box<dyn Fn(String) -> A>>,
}

/// Keys that do one thing, as the help and the hint line show them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyLine {
    pub keys: Vec<KeyCode>,
    pub meaning: Sentence,
}

impl<A: Clone + 'static> Keymap<A> {
    pub fn new(facts: impl Into<Facts>) -> Self {
        Self { facts: facts.into(), rows: Vec::new(), typing: None }
    }

    /// Adds every row of the context `C`.
    pub fn with<C: Commanded>(mut self, action: impl Fn(C) -> A) -> Self {
        self.rows.extend(C::ROWS.iter().map(|(command, row)| (action(*command), row)));
        #[cfg(test)]
        super::tests::assert_nothing_is_shadowed(&self.applying().collect::<Vec<_>>());
        self
    }

    pub fn typing(self, action: impl Fn(String) -> A + 'static) -> Self {
        Self { typing: Some(Box::new(action)), ..self }
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Keymap<B> {
        let rows = self.rows.into_iter().map(|(action, row)| (wrap(action), row)).collect();
        let typing = self.typing.map(|action| Box::new(move |text| wrap(action(text))) as Box<dyn Fn(_) -> _>);
        Keymap { facts: self.facts, rows, typing }
    }

    pub fn facts(&self) -> Facts {
        self.facts
    }

    fn enabled(&self) -> impl Iterator<Item = &(A, &'static Row)> {
        self.rows.iter().filter(|(_, row)| row.is_enabled(self.facts))
    }

    pub fn press(&self, key: KeyCode) -> Option<A> {
        let holder = match typed_by(key) {
            Some(letter) if self.typing.is_some() => return self.text(letter.into()),
            // The layout may be Russian, and Caps Lock may be on.
            Some(letter) => {
                let readings = [latin(letter), latin(letter).to_ascii_lowercase()];
                readings.into_iter().find_map(|letter| self.holder(KeyCode::Char(letter)))
            }
            None => self.holder(key),
        };
        holder.map(|(action, _)| action.clone())
    }

    fn holder(&self, key: KeyCode) -> Option<&(A, &'static Row)> {
        let is_typed = self.typing.is_some() && typed_by(key).is_some();
        self.enabled().find(|(_, row)| row.keys.contains(&key) && !is_typed)
    }

    pub fn text(&self, text: String) -> Option<A> {
        self.typing.as_ref().map(|action| action(text))
    }

    /// The action that is typed as `name`, if it is enabled.
    pub fn named(&self, name: &str) -> Option<A> {
        self.enabled().find(|(_, row)| row.names.contains(&name)).map(|(action, _)| action.clone())
    }

    pub fn knows(&self, name: &str) -> bool {
        self.rows.iter().any(|(_, row)| row.names.contains(&name))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.enabled().filter_map(|(_, row)| row.names.first().copied())
    }

    /// The items of a menu: label, letter and action.
    pub fn menu(&self) -> impl Iterator<Item = (Sentence, char, A)> {
        self.enabled().filter_map(|(action, row)| Some((Sentence::new(row.label), row.letter?, action.clone())))
    }

    /// The keys of `row`, but for those that an earlier row takes from it now.
    fn keys_of(&self, row: &'static Row) -> impl Iterator<Item = KeyCode> {
        let is_its = move |&key: &KeyCode| self.holder(key).is_some_and(|(_, holder)| std::ptr::eq(*holder, row));
        row.keys.iter().copied().filter(move |key| !row.is_enabled(self.facts) || is_its(key))
    }

    /// The keys that matter at the moment.
    pub fn hints(&self) -> Vec<KeyLine> {
        let rows = self.rows.iter().filter(|(_, row)| row.is_hinted(self.facts));
        gather(rows.filter_map(|(_, row)| Some((row.hint?, self.keys_of(row).take(1).collect()))))
    }

    /// Every key that has a use on this screen.
    pub fn help(&self) -> Vec<KeyLine> {
        gather(self.applying().map(|row| (row.label, self.keys_of(row).collect())))
    }

    /// Every name that has a use on this screen, and its label.
    pub fn typed_help(&self) -> Vec<(String, Sentence)> {
        let mut rows: Vec<_> = self.applying().filter(|row| !row.names.is_empty()).collect();
        rows.dedup_by_key(|row| row.label);
        let names = |label| self.applying().filter(move |row| row.label == label).filter_map(|row| row.names.first());
        let line = |row: &Row| (names(row.label).copied().collect::<Vec<_>>().join(", "), Sentence::new(row.label));
        rows.into_iter().map(line).collect()
    }

    fn applying(&self) -> impl Iterator<Item = &'static Row> {
        self.rows.iter().map(|&(_, row)| row).filter(|row| row.applies(self.facts))
    }
}

/// A line for each run of rows with one message: their first keys, then their second.
fn gather(rows: impl Iterator<Item = (&'static str, Vec<KeyCode>)>) -> Vec<KeyLine> {
    let rows: Vec<_> = rows.filter(|(_, keys)| !keys.is_empty()).collect();
    let line = |run: &[(&'static str, Vec<KeyCode>)]| {
        let most = run.iter().map(|(_, keys)| keys.len()).max().unwrap_or(0);
        let mut keys = Vec::new();
        for key in (0..most).flat_map(|rank| run.iter().filter_map(move |(_, keys)| keys.get(rank))) {
            if !keys.contains(key) {
                keys.push(*key);
            }
        }
        KeyLine { keys, meaning: Sentence::new(run[0].0) }
    };
    rows.chunk_by(|one, next| one.0 == next.0).map(line).collect()
}

impl KeyLine {
    /// Arrows and signs stand close together, and the ten digits are a range.
    pub fn keys_text(&self) -> String {
        let mut text = String::new();
        let mut follows_sign = false;
        for &key in &self.keys {
            let is_sign =
                matches!(key, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Char('+' | '-'));
            let gap = if text.is_empty() || is_sign && follows_sign { "" } else { " " };
            text += &format!("{gap}{}", key_name(key));
            follows_sign = is_sign;
        }
        text.replace("0 1 2 3 4 5 6 7 8 9", "0…9").replace("h k j l", "h j k l")
    }
}
