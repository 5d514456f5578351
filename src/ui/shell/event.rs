use std::io;

/// What wakes the program.
pub enum Event {
    Terminal(io::Result<crossterm::event::Event>),
    Signal(Signal),
    /// To a question about the terminal.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix hears them"))]
    Answer(String),
    /// Time has passed, or another thread has something for the request handler.
    Tick,
}

/// What the system asks of the program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends all of them"))]
pub enum Signal {
    Terminate(i32),
    Suspend,
    Continued,
    Resized,
}
