//! Every key, typed name and item of a menu, each stated once, by set. A test holds `docs/keys.md` to it.

mod board;
mod dialogs;
mod everywhere;
mod lists;
mod screens;

pub use self::{board::*, dialogs::*, everywhere::*, lists::*, screens::*};

/// One way or the other, in a list or through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back = -1,
    Forward = 1,
}
