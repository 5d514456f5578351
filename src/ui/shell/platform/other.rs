use std::{io, sync::mpsc::Sender, thread};

use crate::ui::shell::event::Event;

/// Crossterm would hand an answer over as keys.
pub const HEARS_ANSWERS: bool = false;

pub fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}

pub fn watch_input(events: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || while events.send(Event::Terminal(crossterm::event::read())).is_ok() {})?;
    Ok(())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn can_stop() -> bool {
    false
}

pub fn stop() -> io::Result<()> {
    Ok(())
}

pub fn die_by(_: i32) {}
