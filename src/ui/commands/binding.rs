//! One binding: the keys, names and menu letter of a command.

use crossterm::event::KeyCode;

use super::{
    conditions::{Condition, Conditions},
    key::key_name,
};

/// A set of commands, and their bindings.
pub trait CommandSet: Copy + PartialEq + 'static {
    const BINDINGS: &'static [(Self, Binding)];
    /// Where the help lists the bindings that name no topic of their own.
    const TOPIC: Topic = Topic::Choosing;

    fn first_key(self) -> Option<KeyCode> {
        let mut own = Self::BINDINGS.iter().filter(|(command, _)| *command == self);
        own.find_map(|(_, binding)| binding.keys.first().copied())
    }

    /// The name of its first key, for a sentence that tells the player what to press.
    fn key(self) -> String {
        self.first_key().map(key_name).unwrap_or_default()
    }
}

/// The task that a command is for. The help has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Choosing,
    Solving,
    Arranging,
    Stepping,
    Moving,
    Advice,
    Game,
    Program,
}

/// The ways to give a command, and when they work. Neighbours with one label share a line of the help.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    /// The message that says what it does.
    pub label: &'static str,
    pub keys: &'static [KeyCode],
    /// What can be typed at the prompt.
    pub names: &'static [&'static str],
    /// Its letter in the game's menu.
    pub letter: Option<char>,
    /// The message that stands for it in the hint line.
    pub hint: Option<&'static str>,
    pub(super) topic: Option<Topic>,
    /// The hint line shows it while all of these hold, and none of the next.
    hinted_when: &'static [Condition],
    hinted_unless: &'static [Condition],
    /// It works while all of these hold, and none of the next.
    when: &'static [Condition],
    unless: &'static [Condition],
}

pub(super) const fn binding(label: &'static str, keys: &'static [KeyCode]) -> Binding {
    Binding {
        label,
        keys,
        names: &[],
        letter: None,
        hint: None,
        topic: None,
        hinted_when: &[],
        hinted_unless: &[],
        when: &[],
        unless: &[],
    }
}

/// A binding that is an item of the game's menu.
pub(super) const fn menu_item(label: &'static str, letter: char) -> Binding {
    Binding { letter: Some(letter), ..binding(label, &[]) }
}

impl Binding {
    pub(super) const fn keys(self, keys: &'static [KeyCode]) -> Self {
        Self { keys, ..self }
    }

    pub(super) const fn topic(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub(super) const fn typed(self, names: &'static [&'static str]) -> Self {
        Self { names, ..self }
    }

    pub(super) const fn hint(self, hint: &'static str, hinted_when: &'static [Condition]) -> Self {
        Self { hint: Some(hint), hinted_when, ..self }
    }

    pub(super) const fn no_hint_when(self, hinted_unless: &'static [Condition]) -> Self {
        Self { hinted_unless, ..self }
    }

    pub(super) const fn when(self, when: &'static [Condition]) -> Self {
        Self { when, ..self }
    }

    pub(super) const fn unless(self, unless: &'static [Condition]) -> Self {
        Self { unless, ..self }
    }

    pub(super) fn is_enabled(&self, conditions: Conditions) -> bool {
        self.requirements().all(|(condition, wanted)| conditions.has(condition) == wanted)
    }

    /// Whether it can come to be enabled on this screen.
    pub(super) fn applies(&self, conditions: Conditions) -> bool {
        self.requirements().all(|(condition, wanted)| !condition.lasts() || conditions.has(condition) == wanted)
    }

    /// Whether the hint line shows it, given that it is enabled.
    pub(super) fn is_hinted(&self, conditions: Conditions) -> bool {
        self.hinted_when.iter().all(|&condition| conditions.has(condition))
            && !self.hinted_unless.iter().any(|&condition| conditions.has(condition))
    }

    /// Each condition that it asks about, and whether that has to hold.
    pub(super) fn requirements(&self) -> impl Iterator<Item = (Condition, bool)> {
        let needed = self.when.iter().map(|&condition| (condition, true));
        let forbidden = self.unless.iter().map(|&condition| (condition, false));
        needed.chain(forbidden)
    }
}
