//! The bindings that one screen answers to.

use crossterm::event::KeyCode;

use super::{
    binding::{Binding, CommandSet},
    conditions::Conditions,
    key::{key_name, latin, typed_by},
};
use crate::language::Sentence;

/// Bindings and their actions. Where two enabled bindings have one key, the earlier gets it, and a test must know why.
pub struct Keymap<A> {
    conditions: Conditions,
    bindings: Vec<(A, &'static Binding)>,
    /// What typed and pasted text becomes, while a field takes it.
    typing: Option<Box<dyn Fn(String) -> A>>,
}

/// Keys that do one thing, as the help and the hint line show them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub keys: Vec<KeyCode>,
    pub meaning: Sentence,
}

impl<A: Clone + 'static> Keymap<A> {
    pub fn new(conditions: impl Into<Conditions>) -> Self {
        Self { conditions: conditions.into(), bindings: Vec::new(), typing: None }
    }

    /// Adds every binding of the set `C`.
    pub fn with<C: CommandSet>(mut self, action: impl Fn(C) -> A) -> Self {
        self.bindings.extend(C::BINDINGS.iter().map(|(command, binding)| (action(*command), binding)));
        #[cfg(test)]
        super::tests::assert_nothing_is_shadowed(&self.applying().collect::<Vec<_>>());
        self
    }

    pub fn typing(self, action: impl Fn(String) -> A + 'static) -> Self {
        Self { typing: Some(Box::new(action)), ..self }
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Keymap<B> {
        let bindings = self.bindings.into_iter().map(|(action, binding)| (wrap(action), binding)).collect();
        let typing = self.typing.map(|action| Box::new(move |text| wrap(action(text))) as Box<dyn Fn(_) -> _>);
        Keymap { conditions: self.conditions, bindings, typing }
    }

    pub fn conditions(&self) -> Conditions {
        self.conditions
    }

    fn enabled(&self) -> impl Iterator<Item = &(A, &'static Binding)> {
        self.bindings.iter().filter(|(_, binding)| binding.is_enabled(self.conditions))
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

    fn holder(&self, key: KeyCode) -> Option<&(A, &'static Binding)> {
        let is_typed = self.typing.is_some() && typed_by(key).is_some();
        self.enabled().find(|(_, binding)| binding.keys.contains(&key) && !is_typed)
    }

    pub fn text(&self, text: String) -> Option<A> {
        self.typing.as_ref().map(|action| action(text))
    }

    /// The action that is typed as `name`, if it is enabled.
    pub fn named(&self, name: &str) -> Option<A> {
        self.enabled().find(|(_, binding)| binding.names.contains(&name)).map(|(action, _)| action.clone())
    }

    pub fn knows(&self, name: &str) -> bool {
        self.bindings.iter().any(|(_, binding)| binding.names.contains(&name))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.enabled().filter_map(|(_, binding)| binding.names.first().copied())
    }

    /// The items of a menu: label, letter and action.
    pub fn menu(&self) -> impl Iterator<Item = (Sentence, char, A)> {
        self.enabled()
            .filter_map(|(action, binding)| Some((Sentence::new(binding.label), binding.letter?, action.clone())))
    }

    /// The keys of `binding`, but for those that an earlier row takes from it now.
    fn keys_of(&self, binding: &'static Binding) -> impl Iterator<Item = KeyCode> {
        let is_its = move |&key: &KeyCode| self.holder(key).is_some_and(|(_, holder)| std::ptr::eq(*holder, binding));
        binding.keys.iter().copied().filter(move |key| !binding.is_enabled(self.conditions) || is_its(key))
    }

    /// The keys that matter at the moment.
    pub fn hints(&self) -> Vec<KeyHint> {
        let bindings = self.bindings.iter().filter(|(_, binding)| binding.is_hinted(self.conditions));
        gather(bindings.filter_map(|(_, binding)| Some((binding.hint?, self.keys_of(binding).take(1).collect()))))
    }

    /// Every key that has a use on this screen.
    pub fn help(&self) -> Vec<KeyHint> {
        gather(self.applying().map(|binding| (binding.label, self.keys_of(binding).collect())))
    }

    /// Every name that has a use on this screen, and its label.
    pub fn typed_help(&self) -> Vec<(String, Sentence)> {
        let mut bindings: Vec<_> = self.applying().filter(|binding| !binding.names.is_empty()).collect();
        bindings.dedup_by_key(|binding| binding.label);
        let names = |label| {
            self.applying().filter(move |binding| binding.label == label).filter_map(|binding| binding.names.first())
        };
        let line = |binding: &Binding| {
            (names(binding.label).copied().collect::<Vec<_>>().join(", "), Sentence::new(binding.label))
        };
        bindings.into_iter().map(line).collect()
    }

    fn applying(&self) -> impl Iterator<Item = &'static Binding> {
        self.bindings.iter().map(|&(_, binding)| binding).filter(|binding| binding.applies(self.conditions))
    }
}

/// A line for each run of rows with one message: their first keys, then their second.
fn gather(bindings: impl Iterator<Item = (&'static str, Vec<KeyCode>)>) -> Vec<KeyHint> {
    let bindings: Vec<_> = bindings.filter(|(_, keys)| !keys.is_empty()).collect();
    let line = |run: &[(&'static str, Vec<KeyCode>)]| {
        let most = run.iter().map(|(_, keys)| keys.len()).max().unwrap_or(0);
        let mut keys = Vec::new();
        for key in (0..most).flat_map(|rank| run.iter().filter_map(move |(_, keys)| keys.get(rank))) {
            if !keys.contains(key) {
                keys.push(*key);
            }
        }
        KeyHint { keys, meaning: Sentence::new(run[0].0) }
    };
    bindings.chunk_by(|one, next| one.0 == next.0).map(line).collect()
}

impl KeyHint {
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
