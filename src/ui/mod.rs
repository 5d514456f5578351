//! The screen.
//!
//! [`input`] turns a key or a click into an [`action`], which changes the [`state`], of which the [`view`] is a pure
//! function. The state does no I/O: it asks the [`host`] for it. [`event_loop`] goes round them.

mod action;
mod event;
mod event_loop;
mod guide;
mod host;
mod input;
mod platform;
mod scribe;
mod state;
mod terminal;
mod thinker;
mod view;

#[cfg(test)]
mod tests;

pub use event_loop::{Exit, run};
pub use guide::rule_pages;
pub use host::Host;
pub use scribe::Parting;
pub use state::{Purpose, Screen, Setup};
pub use view::{Look, Palette};
