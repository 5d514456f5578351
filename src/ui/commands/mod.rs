//! What a player can ask for. Input, the hint line, the help, the menu and the prompt all read the one [`table`].

mod command;
mod facts;
mod key;
mod keymap;
mod table;
#[cfg(test)]
mod tests;

pub use command::Commanded;
#[cfg(test)]
pub use command::Row;
pub use facts::{Fact, Facts};
#[cfg(test)]
pub use key::key_name;
pub use key::{ctrl, latin};
pub use keymap::{KeyLine, Keymap};
pub use table::*;
