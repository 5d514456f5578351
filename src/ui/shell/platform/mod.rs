//! Input, signals and job control: what the screen does differently on Unix and elsewhere.

#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod keyboard;
#[cfg(not(unix))]
mod other;
#[cfg(any(test, not(unix)))]
mod paste_burst;
#[cfg(unix)]
mod unix;

#[cfg(unix)]
pub use job_control::{can_stop, is_in_foreground, stop};
#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;
