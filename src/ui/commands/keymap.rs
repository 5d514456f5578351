//! From a key, a typed name or a menu's item to a screen's action.

use crossterm::event::KeyCode;

use super::{
    ActiveBindings, Binding, CommandSet, Condition, Conditions,
    key::{begins_turn, latin, typed_by},
};
use crate::language::Sentence;

pub struct Keymap<A> {
    pub bindings: ActiveBindings,
    /// One for each binding.
    actions: Vec<A>,
    /// What typed and pasted text becomes, while a field takes it.
    typing: Option<Box<dyn Fn(String) -> A>>,
}

impl<A: Clone + 'static> Keymap<A> {
    pub fn new(conditions: impl Into<Conditions>) -> Self {
        let bindings = ActiveBindings { conditions: conditions.into(), ..ActiveBindings::default() };
        Self { bindings, actions: Vec::new(), typing: None }
    }

    /// Adds every binding of the set `C`.
    pub fn with<C: CommandSet>(mut self, action: impl Fn(C) -> A) -> Self {
        for (command, binding) in C::BINDINGS {
            self.bindings.all.push(binding);
            self.bindings.topics.push(binding.topic.unwrap_or(C::TOPIC));
            self.actions.push(action(*command));
        }
        #[cfg(test)]
        super::tests::assert_nothing_is_shadowed(&self.bindings.applying().collect::<Vec<_>>());
        self
    }

    pub fn typing(mut self, action: impl Fn(String) -> A + 'static) -> Self {
        self.bindings.is_typing = true;
        Self { typing: Some(Box::new(action)), ..self }
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Keymap<B> {
        let typing = self.typing.map(|action| Box::new(move |text| wrap(action(text))) as Box<dyn Fn(_) -> _>);
        Keymap { bindings: self.bindings, actions: self.actions.into_iter().map(wrap).collect(), typing }
    }

    pub fn press(&self, key: KeyCode) -> Option<A> {
        match typed_by(key) {
            Some(letter) if self.typing.is_some() => self.text(letter.into()),
            _ => self.holder(key).map(|place| self.actions[place].clone()),
        }
    }

    fn holder(&self, key: KeyCode) -> Option<usize> {
        let Some(letter) = typed_by(key).map(latin) else { return self.bindings.holder(key) };
        // The layout may be Russian, and Caps Lock may be on.
        [letter, letter.to_ascii_lowercase()].into_iter().find_map(|letter| self.bindings.holder(KeyCode::Char(letter)))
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
        let by_name = self.bindings.enabled().find(|(_, it)| it.names.contains(&name)).map(|(place, _)| place);
        let place = by_name.or_else(|| self.holder(KeyCode::Char(name.parse().ok()?)))?;
        Some((self.bindings.all[place], self.actions[place].clone()))
    }

    /// The items of a menu: label, letter and action.
    pub fn menu(&self) -> impl Iterator<Item = (Sentence, char, A)> {
        let bindings = self.bindings.enabled();
        bindings.filter_map(|(place, it)| Some((Sentence::new(it.label), it.letter?, self.actions[place].clone())))
    }
}
