//! Every sentence that a player reads.
//!
//! The layers below return typed reasons, and the state holds [`Sentence`]s, which are data. Only a [`Translator`] makes
//! words of them, from its catalogue: a Fluent file with a whole sentence for each message.

mod advice;
mod catalogue;
mod command_names;
mod lesson;
mod reasons;
mod review;
mod rule_pages;
mod sentence;
mod translator;

#[cfg(test)]
mod advice_tests;
#[cfg(test)]
mod tests;

pub use command_names::english_command_name;
pub use lesson::{Lesson, Subject};
pub use review::{Commentary, annotate, others_words};
pub use sentence::Sentence;
pub(crate) use sentence::say;
pub use translator::Translator;
