//! Text ⇄ game.
//!
//! Reading goes in stages, each of which knows only the one before it:
//!
//! | stage | from | to |
//! | --- | --- | --- |
//! | [`decode`] | bytes | text |
//! | [`lex`], with [`scan`] and [`parse_spelling`] | text | tokens |
//! | [`brackets`] | tokens | the same, with their brackets paired |
//! | [`prose`] | tokens | the same, with their prose marked |
//! | [`split`] | tokens | the tokens of each game |
//! | [`grammar`], with [`join`] and [`resolve`] | those and a start | a tree of turns, while [`prose`] accounts for the rest |
//! | [`read`], with [`header`] and [`detect`] | the tokens of a game | a game, in the variant that fits |

mod annotation;
mod brackets;
mod coordinates;
mod decode;
mod detect;
mod error;
mod escape;
mod grammar;
mod header;
mod join;
mod lex;
mod movetext;
mod notation;
mod parse_spelling;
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
