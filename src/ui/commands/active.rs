//! The bindings of one screen, whatever its actions are: which of them holds a key, and what the help says of them.

use std::collections::BTreeMap;

use crossterm::event::KeyCode;

use super::{
    Binding, Condition, Conditions, Topic,
    key::{begins_turn, key_name, typed_by},
};
use crate::language::{Sentence, Translator, say};

/// Where two enabled bindings have one key, the earlier gets it. A test allows that only where it is meant.
#[derive(Default)]
pub struct ActiveBindings {
    pub conditions: Conditions,
    pub(super) all: Vec<&'static Binding>,
    /// One for each binding.
    pub(super) topics: Vec<Topic>,
    /// Whether a field takes the letters.
    pub(super) is_typing: bool,
}

/// Keys that do one thing, as the help and the hint line show them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub keys: Vec<KeyCode>,
    pub meaning: Sentence,
    /// Whether a letter that can begin a turn needs Enter after it.
    types_turns: bool,
}

impl ActiveBindings {
    /// Each with its place among all.
    pub(super) fn enabled(&self) -> impl Iterator<Item = (usize, &'static Binding)> {
        self.all.iter().copied().enumerate().filter(|(_, it)| it.is_enabled(self.conditions))
    }

    pub(super) fn applying(&self) -> impl Iterator<Item = &'static Binding> {
        self.all.iter().copied().filter(|it| it.applies(self.conditions))
    }

    pub(super) fn holder(&self, key: KeyCode) -> Option<usize> {
        let is_typed = self.is_typing && typed_by(key).is_some();
        self.enabled().find(|(_, it)| it.keys.contains(&key) && !is_typed).map(|(place, _)| place)
    }

    pub fn knows(&self, name: &str) -> bool {
        self.all.iter().any(|it| it.names.contains(&name))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.enabled().filter_map(|(_, it)| it.names.first().copied())
    }

    /// The keys of `binding`, except those that an earlier one takes from it now.
    fn keys_of(&self, binding: &'static Binding) -> impl Iterator<Item = KeyCode> {
        let is_its = move |&key: &KeyCode| self.holder(key).is_some_and(|at| std::ptr::eq(self.all[at], binding));
        binding.keys.iter().copied().filter(move |key| !binding.is_enabled(self.conditions) || is_its(key))
    }

    /// The keys that matter at the moment.
    pub fn hints(&self) -> Vec<KeyHint> {
        let hinted = self.all.iter().filter(|it| it.is_hinted(self.conditions));
        self.gather(hinted.filter_map(|it| Some((it.hint?, self.keys_of(it).take(1).collect()))))
    }

    /// Every key that has a use on this screen, by task.
    pub fn help(&self) -> impl Iterator<Item = (Topic, Vec<KeyHint>)> {
        let mut tasks = BTreeMap::<_, Vec<_>>::new();
        for (binding, &topic) in self.all.iter().zip(&self.topics).filter(|(it, _)| it.applies(self.conditions)) {
            // Rows with one label share a line, from whichever set they are.
            let rows = tasks.entry(topic).or_default();
            let place = rows.iter().rposition(|&(label, _)| label == binding.label).map_or(rows.len(), |last| last + 1);
            rows.insert(place, (binding.label, self.keys_of(binding).collect()));
        }
        tasks
            .into_iter()
            .map(|(topic, keys)| (topic, self.gather(keys.into_iter())))
            .filter(|(_, keys)| !keys.is_empty())
    }

    /// Every name that has a use on this screen, and its label.
    pub fn typed_help(&self, translator: Translator) -> Vec<(String, Sentence)> {
        let mut labels: Vec<_> = self.applying().filter(|it| !it.names.is_empty()).map(|it| it.label).collect();
        labels.dedup();
        let names = |label| self.applying().filter(move |it| it.label == label).filter_map(|it| it.names.first());
        let line = |label| {
            (
                names(label).map(|name| translator.command_name(name)).collect::<Vec<_>>().join(", "),
                Sentence::new(label),
            )
        };
        labels.into_iter().map(line).collect()
    }

    /// A line for each run of bindings with one message: their first keys, then their second.
    fn gather(&self, bindings: impl Iterator<Item = (&'static str, Vec<KeyCode>)>) -> Vec<KeyHint> {
        let bindings: Vec<_> = bindings.filter(|(_, keys)| !keys.is_empty()).collect();
        let line = |run: &[(&'static str, Vec<KeyCode>)]| {
            let most = run.iter().map(|(_, keys)| keys.len()).max().unwrap_or(0);
            let mut keys = Vec::new();
            for key in (0..most).flat_map(|rank| run.iter().filter_map(move |(_, keys)| keys.get(rank))) {
                if !keys.contains(key) {
                    keys.push(*key);
                }
            }
            let types_turns = self.conditions.has(Condition::TypesTurns);
            KeyHint { keys, meaning: Sentence::new(run[0].0), types_turns }
        };
        bindings.chunk_by(|one, next| one.0 == next.0).map(line).collect()
    }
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
