//! All of the screen's I/O, and the loop that goes round it: wait for an event, act on it, save, draw.

pub(super) mod app;
mod basic_colours;
mod console_colours;
pub(super) mod engine_thread;
mod event;
mod event_loop;
mod host;
mod platform;
mod post;
mod router;
mod scribe;
mod stage;
mod terminal;
pub(super) mod translate;

pub use event_loop::{Exit, run};
pub use host::Host;
pub use scribe::Parting;
