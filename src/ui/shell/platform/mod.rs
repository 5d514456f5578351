//! Input, signals and job control: all that differs between Unix and other systems.

#[cfg(any(test, not(unix)))]
mod burst;
#[cfg(unix)]
mod job;
#[cfg(unix)]
mod keyboard;
#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;

#[cfg(unix)]
pub use job::{can_stop, is_in_foreground, stop};
#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;
