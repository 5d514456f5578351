//! The screen.
//!
//! The [`shell`] does all the I/O. It hands keys and clicks to one of the [`screens`], which are built from [`parts`],
//! and learn what a key means from [`commands`].

mod commands;
mod parts;
mod screens;
mod shell;

#[cfg(test)]
mod tests;

pub use parts::{GameOptions, OpenedFor, Route};
pub use shell::{ExitReason, RequestHandler, SaveReport, run};
