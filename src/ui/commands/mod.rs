//! What a player can ask for. Input, the hint line, the help, the menu and the prompt all read the same [`bindings`].

mod active;
mod binding;
mod bindings;
mod conditions;
mod key;
mod keymap;
#[cfg(test)]
mod tests;

pub use active::{ActiveBindings, KeyHint};
pub use binding::{Binding, CommandSet, Topic};
pub use bindings::*;
pub use conditions::{Availability, Condition, Conditions};
#[cfg(test)]
pub use key::key_name;
pub use key::{ascii_letter, ctrl, latin, with_alt};
pub use keymap::Keymap;
