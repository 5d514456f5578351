use std::path::Path;

use crate::rules::{Color, Ending, Role, Square, Variant};

/// The message `id` of the catalogue, with its arguments: `say!("way-blocked", square = to)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Sentence::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

impl Sentence {
    pub const fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// This sentence, and after it `next`, if there is one.
    pub fn followed_by(self, next: Option<Self>) -> Self {
        match next {
            Some(next) => say!("sequence", first = self, next = next),
            None => self,
        }
    }

    /// Words that are somebody's own, such as a name or a comment, and are the same in every language.
    pub fn quote(text: impl Into<String>) -> Self {
        say!("quote", text = text.into())
    }
}

/// Sides, men and the like are passed as keys, for the catalogue to put in the case that the sentence needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(f64),
    Sentence(Sentence),
}

macro_rules! arguments {
    ($($type:ty: |$value:ident| $argument:expr;)*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    Sentence: |sentence| Self::Sentence(sentence);
    String: |text| Self::Text(text);
    &str: |text| Self::Text(text.to_owned());
    char: |letter| Self::Text(letter.into());
    &Path: |path| Self::Text(path.display().to_string());
    f64: |number| Self::Number(number);
    u8: |number| Self::Number(number.into());
    u16: |number| Self::Number(number.into());
    u32: |number| Self::Number(number.into());
    usize: |number| Self::Number(number as f64);
    bool: |truth| if truth { "yes" } else { "no" }.into();
    Square: |square| Self::Text(square.to_string());
    Color: |side| if side == Color::White { "white" } else { "black" }.into();
    Role: |role| role.word().into();
    Variant: |variant| variant.to_string().into();
    Ending: |ending| ending.word().into();
}
