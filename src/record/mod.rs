//! Text ⇄ game.
//!
//! Reading goes in stages, each of which knows only the one before it:
//!
//! | stage | from | to |
//! | --- | --- | --- |
//! | [`decode`] | bytes | text |
//! | [`lex`], with [`scan`] and [`spelling`] | text | tokens |
//! | [`split`] | tokens | the tokens of each game |
//! | [`grammar`], with [`join`] and [`resolve`] | movetext and a start | a tree of turns |
//! | [`prose`], with [`ending`] | whatever else stands among it | comments, more turns, or an error |
//! | [`read`], with [`header`] and [`detect`] | the tokens of a game | a game, in the variant that fits |

mod annotation;
mod coordinates;
mod decode;
mod detect;
mod ending;
mod error;
mod escape;
mod grammar;
mod header;
mod join;
mod lex;
mod notation;
mod prose;
mod read;
mod resolve;
mod scan;
mod signs;
mod spelling;
mod split;
mod token;
mod typed;
mod write;

#[cfg(test)]
mod prose_tests;
#[cfg(test)]
mod spelling_tests;
#[cfg(test)]
mod tests;

pub use coordinates::{coordinates, read_coordinates};
pub use decode::{EncodingDoubt, MAX_FILE_BYTES, decode};
pub use error::{Located, Note, PlacedNote, ReadError, ReadErrorKind, SyntaxError};
pub use escape::printable;
pub use notation::{move_text, numbered_turn_text, push_text, turn_text};
pub use read::{ParsedGame, Reader, excess};
pub use resolve::NotationError;
pub use typed::{Typed, read_typed, read_typed_push};
pub use write::{result_text, to_pgn};

use crate::game::Tag;

/// The value of the `Format` tag in what this version writes.
const FORMAT: &str = "cairn 1";

/// The tags that are worked out from the game each time that it is written.
const DERIVED_TAGS: [Tag; 6] = [Tag::Result, Tag::Variant, Tag::SetUp, Tag::Fen, Tag::Ending, Tag::Format];

fn is_derived_tag(name: &str) -> bool {
    DERIVED_TAGS.iter().any(|tag| tag.is_named(name))
}
