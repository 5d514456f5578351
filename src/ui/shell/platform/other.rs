use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{self, Event as TerminalEvent};

use super::paste_burst;
use crate::ui::shell::event::{Event, Signal};

/// Keys that come closer together than this are not typed.
const BURST_GAP: Duration = Duration::from_millis(5);

/// Crossterm would hand an answer over as keys.
pub const HEARS_ANSWERS: bool = false;

/// A console may turn Ctrl-C into a signal even in raw mode.
pub fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    ctrlc::set_handler(move || drop(events.send(Event::Signal(Signal::Terminate(0))))).map_err(io::Error::other)
}

pub fn watch_input(events: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            match read_burst() {
                Ok(burst) => {
                    for event in paste_burst::as_paste(burst) {
                        let _ = events.send(Event::Terminal(Ok(event)));
                    }
                }
                Err(error) => return events.send(Event::Terminal(Err(error))),
            }
        }
    })?;
    Ok(())
}

fn read_burst() -> io::Result<Vec<TerminalEvent>> {
    let mut burst = vec![event::read()?];
    while burst.last().is_some_and(TerminalEvent::is_key) && event::poll(BURST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(burst)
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
