//! What is asked of the engine, and what it answers.

use super::{GameState, Limits, Value, value::MAX_PLY};
use crate::rules::{Position, Turn};

/// A search of fewer nodes has none to spare for the prover.
const PROOF_NODES: u64 = 400_000;
/// A line that forces no result is cut to this many single turns, since its end is only a guess.
pub(super) const SHOWN_TURNS: usize = 6;

#[derive(Clone, Debug)]
pub struct SearchRequest {
    pub(super) state: GameState,
    pub(super) limits: Limits,
    /// What the prover may spend before the search.
    pub(super) proof: Limits,
    /// The turns to choose from, with a pushed pawn's promotion left open.
    pub(super) candidates: Vec<Turn>,
    pub(super) lines: usize,
    /// Whether two lines may not be the same move with different pushes.
    pub(super) has_distinct_moves: bool,
    /// The most that the table may take.
    pub(super) hash_mebibytes: u16,
}

impl SearchRequest {
    pub const USUAL_HASH_MEBIBYTES: u16 = 32;

    /// Asks for the one best turn.
    pub fn new(state: GameState, limits: Limits) -> Self {
        let proof = if limits.allowance() < PROOF_NODES { Limits::of_nodes(0) } else { limits.share(2) };
        let candidates = state.position.movers_turns();
        let hash_mebibytes = Self::USUAL_HASH_MEBIBYTES;
        Self { state, limits, proof, candidates, lines: 1, has_distinct_moves: false, hash_mebibytes }
    }

    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    pub fn with_distinct_moves(self) -> Self {
        Self { has_distinct_moves: true, ..self }
    }

    pub fn with_hash(self, hash_mebibytes: u16) -> Self {
        Self { hash_mebibytes, ..self }
    }

    pub fn among(mut self, is_candidate: impl Fn(Turn) -> bool) -> Self {
        self.candidates.retain(|&turn| is_candidate(turn));
        self
    }

    /// Those that occur to the player, who has to go on looking until one does.
    pub(super) fn noticed_candidates(&self) -> Vec<Turn> {
        let Some(mut attention) = self.limits.attention else { return self.candidates.clone() };
        loop {
            let is_noticed = |turn: &Turn| attention.notices(&self.state.position, turn.mv, self.state.last_move, 0);
            let noticed: Vec<_> = self.candidates.iter().copied().filter(is_noticed).collect();
            if !noticed.is_empty() || self.candidates.is_empty() {
                return noticed;
            }
            attention = attention.sharpened();
        }
    }
}

/// A turn, and what is expected to come of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLine {
    pub turn: Turn,
    pub replies: Vec<Turn>,
    /// For the side that plays `turn`.
    pub value: Value,
}

impl ScoredLine {
    /// A line that somebody wrote down. All that is known of its value is how it ends the game, if it does.
    pub fn of_turns(position: &Position, turns: &[Turn]) -> Option<Self> {
        let (&turn, replies) = turns.split_first()?;
        let end = turns.iter().fold(*position, |position, &turn| position.after(turn));
        let value = if turns.len() <= MAX_PLY { Value::of_ended(&end, turns.len()) } else { Value::DRAW };
        Some(Self {
            turn,
            replies: replies.to_vec(),
            value: if end.mover() == position.mover() { value } else { -value },
        })
    }

    /// For the other side, once `turn` is played.
    pub(super) fn value_after(&self) -> Value {
        (-self.value).nearer(1)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        [self.turn].into_iter().chain(self.replies.iter().copied())
    }

    /// As much of it as is worth showing.
    pub fn shown(&self) -> Vec<Turn> {
        let is_forced = self.value.plies_to_end().is_some();
        let most = if is_forced { usize::MAX } else { SHOWN_TURNS };
        self.turns().take(most).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: ScoredLine,
    /// The other lines that were asked for, the better first.
    pub others: Vec<ScoredLine>,
    pub depth: u8,
    pub nodes: u64,
}

impl SearchResult {
    /// The best first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &ScoredLine> {
        [&self.best].into_iter().chain(&self.others)
    }
}
