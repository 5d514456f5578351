//! The one place that decides between turns and prose, by the rule that `docs/format.md` states.
//!
//! [`mark`] finds where the prose of each line starts, with no position in sight. [`audit`] then accounts for each
//! stretch of it as the game is played through: the numbers vouch for it, or it gets a note or an error.

mod audit;
mod ending;
mod mark;
#[cfg(test)]
mod noise_tests;
#[cfg(test)]
mod tests;

pub(super) use audit::read;
pub(super) use ending::end_by_words;
pub(super) use mark::Tokens;
