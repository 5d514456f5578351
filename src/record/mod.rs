//! Text ⇄ game.
//!
//! Reading goes in stages, each of which knows only the one before it:
//!
//! | stage | from | to |
//! | --- | --- | --- |
//! | [`decode`] | bytes | text |
//! | [`words`], with [`spelling`] and [`prose`] | text | words |
//! | [`split`] | words | the words of each game |
//! | [`resolve`] | a word and a position | a turn |
//! | [`build`] | a game's words and a start | a tree of turns |
//! | [`read`], with [`detect`] | the words of a game | a game, in the variant that fits |

mod build;
mod decode;
mod detect;
mod escape;
mod fault;
mod notation;
mod prose;
mod read;
mod resolve;
mod scan;
mod spelling;
mod split;
mod typed;
mod words;
mod write;

#[cfg(test)]
mod tests;

pub use decode::{MAX_FILE_BYTES, decode};
pub use escape::printable;
pub use fault::{Fault, Flaw, Problem};
pub use notation::{move_text, numbered_turn_text, push_text, turn_text};
pub use read::{Note, Reader, Reading};
pub use resolve::Misread;
pub use typed::{Typed, completions, read_typed, read_typed_push};
pub use write::{result_text, to_pgn};

use crate::game::Tag;

/// The value of the `Format` tag in what this version writes.
const FORMAT: &str = "cairn 1";

/// The tags that are worked out from the game each time that it is written.
const DERIVED_TAGS: [Tag; 6] = [Tag::Result, Tag::Variant, Tag::SetUp, Tag::Fen, Tag::Ending, Tag::Format];

fn is_derived_tag(name: &str) -> bool {
    DERIVED_TAGS.iter().any(|tag| tag.is_named(name))
}
