//! One row of the table.

use crossterm::event::KeyCode;

use super::{
    facts::{Fact, Facts},
    key::key_name,
};

/// A context of the table: a set of commands, and their rows.
pub trait Commanded: Copy + PartialEq + 'static {
    const ROWS: &'static [(Self, Row)];

    fn first_key(self) -> Option<KeyCode> {
        Self::ROWS.iter().filter(|(command, _)| *command == self).flat_map(|(_, row)| row.keys).next().copied()
    }

    /// For a sentence that names it.
    fn key(self) -> String {
        self.first_key().map(key_name).unwrap_or_default()
    }
}

/// The ways to give a command, and when they work. Neighbours with one label share a line of the help.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The message that says what it does.
    pub label: &'static str,
    pub keys: &'static [KeyCode],
    /// What can be typed at the prompt.
    pub names: &'static [&'static str],
    /// Its letter in the game's menu.
    pub letter: Option<char>,
    /// The message that stands for it in the hint line.
    pub hint: Option<&'static str>,
    hinted_when: &'static [Fact],
    hinted_unless: &'static [Fact],
    when: &'static [Fact],
    unless: &'static [Fact],
}

pub(super) const fn row(label: &'static str, keys: &'static [KeyCode]) -> Row {
    Row {
        label,
        keys,
        names: &[],
        letter: None,
        hint: None,
        hinted_when: &[],
        hinted_unless: &[],
        when: &[],
        unless: &[],
    }
}

/// A row that is an item of the game's menu.
pub(super) const fn item(label: &'static str, letter: char) -> Row {
    Row { letter: Some(letter), ..row(label, &[]) }
}

impl Row {
    pub(super) const fn keys(self, keys: &'static [KeyCode]) -> Self {
        Self { keys, ..self }
    }

    pub(super) const fn typed(self, names: &'static [&'static str]) -> Self {
        Self { names, ..self }
    }

    pub(super) const fn hint(self, hint: &'static str, hinted_when: &'static [Fact]) -> Self {
        Self { hint: Some(hint), hinted_when, ..self }
    }

    pub(super) const fn quiet_when(self, hinted_unless: &'static [Fact]) -> Self {
        Self { hinted_unless, ..self }
    }

    pub(super) const fn when(self, when: &'static [Fact]) -> Self {
        Self { when, ..self }
    }

    pub(super) const fn unless(self, unless: &'static [Fact]) -> Self {
        Self { unless, ..self }
    }

    pub(super) fn is_enabled(&self, facts: Facts) -> bool {
        self.conditions().all(|(fact, wanted)| facts.has(fact) == wanted)
    }

    /// Whether it can come to be enabled on this screen.
    pub(super) fn applies(&self, facts: Facts) -> bool {
        self.conditions().all(|(fact, wanted)| !fact.lasts() || facts.has(fact) == wanted)
    }

    pub(super) fn is_hinted(&self, facts: Facts) -> bool {
        self.is_enabled(facts)
            && self.hinted_when.iter().all(|&fact| facts.has(fact))
            && !self.hinted_unless.iter().any(|&fact| facts.has(fact))
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = (Fact, bool)> {
        self.when.iter().map(|&fact| (fact, true)).chain(self.unless.iter().map(|&fact| (fact, false)))
    }
}
