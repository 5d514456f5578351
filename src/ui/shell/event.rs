use std::io;

use super::platform::Signal;

/// What wakes the program.
pub enum Event {
    Terminal(io::Result<crossterm::event::Event>),
    Signal(Signal),
    /// Time has passed, or another thread has something for the host.
    Tick,
}
