//! Search and evaluation, for advice and a practice opponent. Whatever is legal, it learns from `rules`.

mod attention;
pub mod evaluation;
pub mod events;
mod exchange;
mod game_state;
mod limits;
mod opponent;
mod parallel;
mod played_line;
mod prover;
mod purpose;
mod request;
mod review;
mod search;
mod searcher;
mod value;

#[cfg(test)]
mod tests;

pub use game_state::GameState;
pub use limits::{Limits, Noise};
pub use opponent::{ComputerSide, Level, Rung};
pub use parallel::map_in_parallel;
pub use played_line::PlayedLine;
pub use prover::MOST_PROVED_TURNS;
#[cfg(feature = "lab")]
pub use prover::{WinProver, plies_of_win};
pub use purpose::TurnPurpose;
pub use request::{ScoredLine, SearchRequest, SearchResult};
#[cfg(feature = "lab")]
pub use review::WON;
pub use review::{
    AttemptMerit, AttemptVerdict, Mistake, REVIEW_NODES, Reason, RecordedMistake, Review, ReviewProgress, ShownLine,
    TurnJudgement, TurnPart, WinChances, judge_attempt, judge_retry, percent, proved_win, review, review_arrows,
};
pub use searcher::Engine;
pub use value::Value;
