//! Input, signals and job control: all that differs between Unix and other systems.

#[cfg(unix)]
mod keyboard;
#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;
