//! Finding where a game was lost.

mod attempt;
mod examiner;
mod lines;
mod mark;
mod mistake;
mod reason;
mod whole_game;
mod win_chances;

#[cfg(test)]
mod tests;

pub use self::{
    attempt::{AttemptMerit, AttemptVerdict, judge_attempt, judge_retry, proved_win},
    examiner::REVIEW_NODES,
    mistake::{Mistake, RecordedMistake, ShownLine, TurnPart, review_arrows},
    reason::Reason,
    whole_game::{Review, ReviewProgress, TurnJudgement, review},
    win_chances::{WinChances, percent},
};
#[cfg(feature = "lab")]
pub use mark::WON;
