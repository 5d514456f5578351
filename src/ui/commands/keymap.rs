//! From a key, a typed name or a menu's item to a screen's action.

use crossterm::event::KeyCode;

use super::{
    ActiveBindings, Availability, Binding, CommandSet, Condition, Conditions,
    active::Entry,
    key::{begins_turn, latin, typed_by},
};
use crate::language::Sentence;

/// What typed and pasted text becomes.
type Typing<A> = Box<dyn Fn(String) -> A>;

pub struct Keymap<A> {
    pub bindings: ActiveBindings,
    /// One for each binding.
    actions: Vec<A>,
    /// While a field takes the letters.
    typing: Option<Typing<A>>,
}

impl<A: Clone + 'static> Keymap<A> {
    pub fn new(conditions: impl Into<Conditions>) -> Self {
        let bindings = ActiveBindings { conditions: conditions.into(), ..ActiveBindings::default() };
        Self { bindings, actions: Vec::new(), typing: None }
    }

    /// Adds every binding of the set `C`. `action` says what each of its commands comes to.
    pub fn with<C: CommandSet>(self, action: impl Fn(C) -> A) -> Self {
        self.with_available(action, |_| Availability::Now)
    }

    /// The same for a set whose commands the screen offers only at times.
    pub fn with_available<C: CommandSet>(
        mut self,
        action: impl Fn(C) -> A,
        availability: impl Fn(C) -> Availability,
    ) -> Self {
        for &(command, ref binding) in C::BINDINGS {
            let topic = binding.topic.unwrap_or(C::TOPIC);
            self.bindings.entries.push(Entry { binding, topic, availability: availability(command) });
            self.actions.push(action(command));
        }
        #[cfg(test)]
        super::tests::assert_nothing_is_shadowed(&self.bindings);
        self
    }

    /// Sends all letters, and pasted text, to a field.
    pub fn typing(mut self, action: impl Fn(String) -> A + 'static) -> Self {
        self.bindings.is_typing = true;
        self.typing = Some(Box::new(action));
        self
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Keymap<B> {
        let typing: Option<Typing<B>> = match self.typing {
            Some(action) => Some(Box::new(move |text| wrap(action(text)))),
            None => None,
        };
        Keymap { bindings: self.bindings, actions: self.actions.into_iter().map(wrap).collect(), typing }
    }

    pub fn press(&self, key: KeyCode) -> Option<A> {
        match typed_by(key) {
            Some(letter) if self.typing.is_some() => self.text(letter.into()),
            _ => self.holder(key).map(|index| self.actions[index].clone()),
        }
    }

    fn holder(&self, key: KeyCode) -> Option<usize> {
        let Some(letter) = typed_by(key).map(latin) else { return self.bindings.holder(key) };
        // The layout may be Russian, and Caps Lock may be on.
        let as_typed = self.bindings.holder(KeyCode::Char(letter));
        as_typed.or_else(|| self.bindings.holder(KeyCode::Char(letter.to_ascii_lowercase())))
    }

    /// Whether `key` is the start of a turn that is being typed. A digit that counts stones is not.
    pub fn starts_typing(&self, key: KeyCode) -> bool {
        let is_number = typed_by(key).is_some_and(|sign| sign.is_ascii_digit()) && self.holder(key).is_none();
        self.bindings.conditions.has(Condition::TypesTurns) && (begins_turn(key) || is_number)
    }

    pub fn text(&self, text: String) -> Option<A> {
        self.typing.as_ref().map(|action| action(text))
    }

    /// The command that is typed as `name`, if it is enabled. A key's letter is a name too.
    pub fn named(&self, name: &str) -> Option<(&'static Binding, A)> {
        let index = match self.bindings.enabled().find(|(_, binding)| binding.names.contains(&name)) {
            Some((index, _)) => index,
            None => self.holder(KeyCode::Char(name.parse().ok()?))?,
        };
        Some((self.bindings.entries[index].binding, self.actions[index].clone()))
    }

    /// The items of a menu: label, letter and action.
    pub fn menu(&self) -> impl Iterator<Item = (Sentence, char, A)> {
        self.bindings.enabled().filter_map(|(index, binding)| {
            let letter = binding.letter?;
            Some((Sentence::new(binding.label), letter, self.actions[index].clone()))
        })
    }
}
