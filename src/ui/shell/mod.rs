//! All of the screen's I/O, and the loop that goes round it: wait for an event, act on it, save, draw.

pub(super) mod app;
mod basic_colours;
mod console_colours;
pub(super) mod engine_thread;
mod event;
mod event_loop;
mod exporter;
mod platform;
mod redraw;
mod request_handler;
mod router;
mod save_log;
mod screen_host;
mod terminal;
pub(super) mod translate_input;
mod vocabulary;

pub use event_loop::{ExitReason, run};
pub use request_handler::RequestHandler;
pub use save_log::SaveReport;
