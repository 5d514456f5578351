//! Search and evaluation, for advice and a practice opponent. Whatever is legal, it learns from `rules`.

mod effort;
pub mod evaluation;
mod idea;
mod level;
mod prover;
mod review;
mod search;
mod situation;
mod swing;
mod thought;
mod value;

#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub use effort::{Blur, Effort};
pub use idea::Idea;
pub use level::{Computer, Level};
pub use prover::MOST_PROVED_TURNS;
#[cfg(feature = "lab")]
pub use prover::{Prover, plies_of_win};
pub use review::{Blame, Harm, Judgement, Mistake, Part, Review, Verdict, judge_attempt, review};
pub use situation::Situation;
pub use thought::{Line, Question, Thought};
pub use value::Value;

use self::{effort::Meter, evaluation::network::Network, search::Memory};
use crate::rules::{Move, Push, Turn};

/// A win in this many single turns is looked for before the search.
const PROOF_PLIES: u8 = 4;

/// Keeps what it has found out from one position to the next.
#[derive(Default)]
pub struct Engine {
    /// In place of each variant's own.
    network: Option<&'static Network>,
    memory: Memory,
    /// That of the values in memory.
    blur: Option<Blur>,
}

impl Engine {
    #[cfg(feature = "lab")]
    pub fn with_network(network: &'static Network) -> Self {
        Self { network: Some(network), ..Self::default() }
    }

    /// The best lines that are found before a limit is met or `stop` is set, or `None` if there is no turn to choose.
    /// `report` hears of each depth as it is finished.
    pub fn think(
        &mut self,
        question: &Question,
        stop: &AtomicBool,
        mut report: impl FnMut(&Thought),
    ) -> Option<Thought> {
        let Question { situation: Situation { position, .. }, effort, .. } = question;
        let meter = Meter::start(*effort, stop);
        let mut prover = prover::Prover::new(question.proof, stop);
        let plies = effort.depth.unwrap_or(u8::MAX).min(PROOF_PLIES);
        let proved = prover.quickest_win(position, &question.candidates, plies).ok().flatten();
        if let Some(best) = proved.clone().filter(|_| question.lines == 1) {
            let depth = best.turns().count() as u8;
            return Some(Thought { best, others: Vec::new(), depth, nodes: prover.nodes() }).inspect(report);
        }
        if std::mem::replace(&mut self.blur, effort.blur) != effort.blur {
            self.memory = Memory::default();
        }
        let network = self.network.unwrap_or_else(|| Network::of(position.variant().family()));
        search::deepen(question, proved, network, &mut self.memory, meter, &mut report)
    }

    pub fn best(&mut self, question: &Question, stop: &AtomicBool) -> Option<Line> {
        self.think(question, stop, |_| {}).map(|thought| thought.best)
    }

    /// What `situation` is worth to its mover, be the game over or not.
    pub fn appraise(&mut self, situation: Situation, effort: Effort, stop: &AtomicBool) -> Value {
        let ended = Value::of_ended(&situation.position, 0);
        self.best(&Question::new(situation, effort), stop).map_or(ended, |line| line.value)
    }

    /// The turn of `mv` and `push`, with the promotion that is best for the pushed pawn's owner.
    pub fn choose_promotion(
        &mut self,
        situation: &Situation,
        mv: Move,
        push: Push,
        effort: Effort,
        stop: &AtomicBool,
    ) -> Option<Turn> {
        let turns: Vec<_> = push.choices().map(|choice| Turn { mv, push: Some(choice) }).collect();
        // Of equals the last is taken, and that should be the queen.
        turns.into_iter().rev().max_by_key(|&turn| self.appraise(situation.after(turn), effort.share(4), stop))
    }
}
