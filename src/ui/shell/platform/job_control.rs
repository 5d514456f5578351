//! Stopping as a terminal does on Ctrl-Z: the whole process group, and only if a shell is there to continue it.

use std::{
    io,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
};

use rustix::process::{Pid, Signal, WaitOptions, getpgrp, kill_current_process_group, waitpid};
use signal_hook::{consts::SIGSTOP, low_level::raise};

/// Cairn is in its own group, and so hears the SIGTSTP that it sends.
static IS_ECHO_DUE: AtomicBool = AtomicBool::new(false);

/// A program in the background would be stopped again if it touched the terminal, and could then not even be killed.
pub fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// Whether SIGTSTP stops a process of this group. It does not in an orphaned one, as under `ssh -t`, or where it is
/// ignored. No call tells that, and Cairn catches the signal, so a child tries it.
pub fn can_stop() -> bool {
    let mut trial = Command::new("/bin/sh");
    trial.args(["-c", "kill -s TSTP $$"]).env_clear().stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = trial.spawn() else { return false };
    let status = waitpid(Some(Pid::from_child(&child)), WaitOptions::UNTRACED);
    let has_stopped = matches!(status, Ok(Some((_, status))) if status.stopped());
    if has_stopped {
        let _ = child.kill().and_then(|()| child.wait());
    }
    has_stopped
}

/// Returns when the program is continued. The shell may be waiting for a script around Cairn, so that must stop too.
pub fn stop() -> io::Result<()> {
    IS_ECHO_DUE.store(true, Ordering::SeqCst);
    kill_current_process_group(Signal::TSTP)?;
    raise(SIGSTOP)
}

/// Whether the SIGTSTP that has just come is the one from [`stop`].
pub(super) fn take_echo() -> bool {
    IS_ECHO_DUE.swap(false, Ordering::SeqCst)
}
