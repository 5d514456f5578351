//! Cairn: Avalanche Chess and Russian Chess for two people at one terminal.
//!
//! Imports point down this list, never up: `cli`, `lab`, `ui`, `page`, `picture`, `language`, `store`, `record`,
//! `engine`, `game`, `rules`. See `docs/architecture.md`.

mod cli;
mod engine;
mod game;
#[cfg(feature = "lab")]
mod lab;
mod language;
mod page;
mod picture;
mod record;
mod rules;
mod store;
mod ui;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::Cli::read().run()
}
