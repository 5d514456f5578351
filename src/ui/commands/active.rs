//! The bindings of one screen, whatever its actions are: which of them holds a key, and what the help says of them.

use std::collections::BTreeMap;

use crossterm::event::KeyCode;

use super::{
    Availability, Binding, Condition, Conditions, Topic,
    key::{begins_turn, key_name, typed_by},
};
use crate::language::{Sentence, Translator, say};

/// Where two enabled bindings have one key, the earlier gets it. A test allows that only where it is meant.
#[derive(Default)]
pub struct ActiveBindings {
    pub conditions: Conditions,
    pub(super) entries: Vec<Entry>,
    /// Whether a field takes the letters.
    pub(super) is_typing: bool,
}

/// A binding, and what its screen makes of it.
pub(super) struct Entry {
    pub binding: &'static Binding,
    pub topic: Topic,
    pub availability: Availability,
}

/// Keys that do one thing, as the help and the hint line show them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub keys: Vec<KeyCode>,
    pub meaning: Sentence,
    /// Whether a letter that can begin a turn needs Enter after it.
    types_turns: bool,
}

/// The keys of one binding, and the message that stands for it.
struct Row {
    message: &'static str,
    keys: Vec<KeyCode>,
}

impl ActiveBindings {
    fn is_enabled(&self, entry: &Entry) -> bool {
        entry.availability == Availability::Now && entry.binding.is_enabled(self.conditions)
    }

    /// The bindings that work now, each with its index.
    pub(super) fn enabled(&self) -> impl Iterator<Item = (usize, &'static Binding)> {
        let enabled = self.entries.iter().enumerate().filter(|(_, entry)| self.is_enabled(entry));
        enabled.map(|(index, entry)| (index, entry.binding))
    }

    /// The bindings that work on this screen at some time, each with its index.
    pub(super) fn applying(&self) -> impl Iterator<Item = (usize, &'static Binding)> {
        let applies =
            |entry: &Entry| entry.availability != Availability::Never && entry.binding.applies(self.conditions);
        let applying = self.entries.iter().enumerate().filter(move |(_, entry)| applies(entry));
        applying.map(|(index, entry)| (index, entry.binding))
    }

    /// The index of the binding that `key` goes to now.
    pub(super) fn holder(&self, key: KeyCode) -> Option<usize> {
        if self.is_typing && typed_by(key).is_some() {
            return None;
        }
        let (index, _) = self.enabled().find(|(_, binding)| binding.keys.contains(&key))?;
        Some(index)
    }

    /// Whether `name` is that of a command, even one that does not work now.
    pub fn knows(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.binding.names.contains(&name))
    }

    /// The first name of each command that can be typed now.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.enabled().filter_map(|(_, binding)| binding.names.first().copied())
    }

    /// The keys of the binding at `index`, except those that an earlier one takes from it now.
    fn keys_of(&self, index: usize) -> Vec<KeyCode> {
        let entry = &self.entries[index];
        let mut keys = entry.binding.keys.to_vec();
        if self.is_enabled(entry) {
            keys.retain(|&key| self.holder(key) == Some(index));
        }
        keys
    }

    /// The keys that matter at the moment.
    pub fn hints(&self) -> Vec<KeyHint> {
        let mut rows = Vec::new();
        for (index, binding) in self.enabled() {
            if let Some(message) = binding.hint
                && binding.is_hinted(self.conditions)
            {
                let mut keys = self.keys_of(index);
                keys.truncate(1);
                rows.push(Row { message, keys });
            }
        }
        self.merge(rows)
    }

    /// Every key that has a use on this screen, by topic.
    pub fn help(&self) -> impl Iterator<Item = (Topic, Vec<KeyHint>)> {
        let mut topics = BTreeMap::<Topic, Vec<Row>>::new();
        for (index, binding) in self.applying() {
            let rows = topics.entry(self.entries[index].topic).or_default();
            // Rows with one label share a line, from whichever set they are.
            let place = match rows.iter().rposition(|row| row.message == binding.label) {
                Some(last_alike) => last_alike + 1,
                None => rows.len(),
            };
            rows.insert(place, Row { message: binding.label, keys: self.keys_of(index) });
        }
        let merged = topics.into_iter().map(|(topic, rows)| (topic, self.merge(rows)));
        merged.filter(|(_, hints)| !hints.is_empty())
    }

    /// Every name that has a use on this screen, and its label.
    pub fn typed_help(&self, translator: Translator) -> Vec<(String, Sentence)> {
        let mut named = Vec::new();
        for (_, binding) in self.applying() {
            if let Some(name) = binding.names.first() {
                named.push((binding.label, translator.command_name(name)));
            }
        }
        let mut labels: Vec<_> = named.iter().map(|&(label, _)| label).collect();
        labels.dedup();

        let mut lines = Vec::new();
        for label in labels {
            let names: Vec<_> = named.iter().filter(|(other, _)| *other == label).map(|&(_, name)| name).collect();
            lines.push((names.join(", "), Sentence::new(label)));
        }
        lines
    }

    /// One hint for each run of rows that have the same message.
    fn merge(&self, mut rows: Vec<Row>) -> Vec<KeyHint> {
        rows.retain(|row| !row.keys.is_empty());
        let types_turns = self.conditions.has(Condition::TypesTurns);
        let runs = rows.chunk_by(|one, next| one.message == next.message);
        runs.map(|run| KeyHint { keys: interleaved_keys(run), meaning: Sentence::new(run[0].message), types_turns })
            .collect()
    }
}

/// The first key of each row, then the second of each, and so on, with none twice: `↑ ↓ k j`.
fn interleaved_keys(rows: &[Row]) -> Vec<KeyCode> {
    let most = rows.iter().map(|row| row.keys.len()).max().unwrap_or(0);
    let mut keys = Vec::new();
    for place in 0..most {
        for key in rows.iter().filter_map(|row| row.keys.get(place)) {
            if !keys.contains(key) {
                keys.push(*key);
            }
        }
    }
    keys
}

impl KeyHint {
    pub fn new(key: KeyCode, meaning: Sentence) -> Self {
        Self { keys: vec![key], meaning, types_turns: false }
    }

    /// Arrows and signs stand close together, and the ten digits are a range.
    pub fn keys_text(&self, translator: Translator) -> String {
        let mut text = String::new();
        let mut follows_sign = false;
        for &key in &self.keys {
            let is_sign =
                matches!(key, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Char('+' | '-'));
            let Some(name) = self.key_text(key, translator) else { continue };
            let is_joined = text.is_empty() || is_sign && follows_sign;
            if !is_joined {
                text.push(' ');
            }
            text += &name;
            follows_sign = is_sign;
        }
        text
    }

    /// `None` for a digit that the range has shown.
    fn key_text(&self, key: KeyCode, translator: Translator) -> Option<String> {
        let has_every_digit = ('0'..='9').all(|digit| self.keys.contains(&KeyCode::Char(digit)));
        Some(match key {
            KeyCode::Char('0') if has_every_digit => "0…9".to_owned(),
            KeyCode::Char('1'..='9') if has_every_digit => return None,
            KeyCode::Char(' ') => translator.say(&say!("key-space")),
            _ if self.types_turns && begins_turn(key) => format!("{}↵", key_name(key)),
            _ => key_name(key),
        })
    }
}
