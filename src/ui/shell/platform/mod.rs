//! Input, signals and job control: all that differs between Unix and other systems.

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
