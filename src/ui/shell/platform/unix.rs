use std::{
    io,
    os::fd::AsRawFd,
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::{
    job_control::{self, is_in_foreground},
    keyboard::Keyboard,
};
use crate::ui::shell::event::{Event, Signal};

const BACKGROUND_NAP: Duration = Duration::from_millis(100);

pub const HEARS_ANSWERS: bool = true;

/// Passes on each signal, from a thread that sleeps until there is one.
pub fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGCONT, SIGWINCH, SIGXFSZ])?;
    // Catching it would hide that whoever started Cairn has it ignored.
    if job_control::can_stop() {
        signals.add_signal(SIGTSTP)?;
    }
    thread::Builder::new().spawn(move || {
        for number in &mut signals {
            let _ = events.send(match number {
                SIGTSTP if job_control::take_echo() => continue,
                SIGTSTP => Event::Signal(Signal::Suspend),
                SIGCONT => Event::Signal(Signal::Continued),
                // SIGXFSZ is caught only so that a limit on file size fails the save and does not end the game.
                SIGXFSZ => Event::Tick,
                SIGWINCH => Event::Signal(Signal::Resized),
                _ => Event::Signal(Signal::Terminate(number)),
            });
        }
    })?;
    Ok(())
}

/// Passes on keys and clicks. A terminal can vanish without a SIGHUP, so the end of its input counts as one.
pub fn watch_input(events: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut keyboard = Keyboard::default();
        while let Some(found) = read(&mut keyboard) {
            for event in found {
                let _ = events.send(event);
            }
        }
        events.send(Event::Signal(Signal::Terminate(SIGHUP)))
    })?;
    Ok(())
}

/// Waits for input. `None` at its end.
fn read(keyboard: &mut Keyboard) -> Option<Vec<Event>> {
    let stdin = io::stdin();
    let timeout = keyboard.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
    // On macOS the system's `poll` does not work on `/dev/tty`, and this one calls `select` there.
    match poll(&mut [pollfd { fd: stdin.as_raw_fd(), events: POLLIN, revents: 0 }], timeout) {
        Ok(0) => return Some(keyboard.feed(&[], Instant::now())),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
            if error.kind() == io::ErrorKind::Interrupted =>
        {
            return Some(Vec::new());
        }
        // What is typed meanwhile is the shell's.
        _ if !is_in_foreground() => {
            thread::sleep(BACKGROUND_NAP);
            return Some(Vec::new());
        }
        _ => {}
    }
    let mut bytes = [0; 4096];
    match rustix::io::read(&stdin, &mut bytes) {
        Ok(len @ 1..) => Some(keyboard.feed(&bytes[..len], Instant::now())),
        Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
        Ok(0) | Err(_) => None,
    }
}

/// Ends the program so that its parent sees which signal did it.
pub fn die_by(signal: i32) {
    let _ = emulate_default_handler(signal);
}
