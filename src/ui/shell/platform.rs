//! Signals and job control: all that only Unix has.

pub use imp::{die_by, is_in_foreground, stop, watch};

/// What the system asks of the program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends them"))]
pub enum Signal {
    Terminate(i32),
    Suspend,
    Continued,
}

#[cfg(unix)]
mod imp {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use super::Signal;

    /// Passes each signal to `send`, from threads that sleep until there is one.
    pub fn watch(send: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
        let hang_up = send.clone();
        thread::Builder::new().spawn(move || {
            for number in &mut signals {
                match number {
                    SIGTSTP => send(Signal::Suspend),
                    SIGCONT => send(Signal::Continued),
                    // Caught only so that a limit on file size fails the save and does not end the game.
                    SIGXFSZ => {}
                    _ => send(Signal::Terminate(number)),
                }
            }
        })?;
        // A terminal can vanish without a SIGHUP, and crossterm then reads from it for ever.
        thread::Builder::new().spawn(move || {
            let stdin = io::stdin();
            let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                hang_up(Signal::Terminate(SIGHUP));
            }
        })?;
        Ok(())
    }

    /// A program that is not would be stopped again if it touched the terminal, and could then not even be killed.
    pub fn is_in_foreground() -> bool {
        rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == rustix::process::getpgrp())
    }

    /// Returns when the program is continued.
    pub fn stop() -> io::Result<()> {
        emulate_default_handler(SIGTSTP)
    }

    /// Ends the program so that its parent sees which signal did it.
    pub fn die_by(signal: i32) {
        let _ = emulate_default_handler(signal);
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io;

    pub fn watch(_: impl Fn(super::Signal)) -> io::Result<()> {
        Ok(())
    }

    pub fn is_in_foreground() -> bool {
        true
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }

    pub fn die_by(_: i32) {}
}
