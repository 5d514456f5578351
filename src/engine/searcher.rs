//! The `Engine`, which answers a request with the prover first and then with the search.

use std::sync::atomic::AtomicBool;

use super::{
    GameState, Limits, Noise, ScoredLine, SearchRequest, SearchResult, Value,
    attention::Attention,
    evaluation::network::Network,
    limits::NodeCounter,
    prover::WinProver,
    search::{self, SearchMemory},
};
use crate::rules::{Move, Push, Role, Turn};

/// A win in this many single turns is looked for before the search.
const PROOF_PLIES: u8 = 4;

/// Keeps what it has found out from one position to the next.
#[derive(Default)]
pub struct Engine {
    /// In place of each variant's own.
    network: Option<&'static Network>,
    memory: SearchMemory,
    /// How the values in memory were misjudged, and what they overlook.
    failings: (Option<Noise>, Option<Attention>),
}

impl Engine {
    #[cfg(feature = "lab")]
    pub fn with_network(network: &'static Network) -> Self {
        Self { network: Some(network), ..Self::default() }
    }

    /// The best lines that are found before a limit is met or `stop` is set, or `None` if there is no turn to choose.
    /// `report` hears of each depth as it is finished.
    pub fn search(
        &mut self,
        request: &SearchRequest,
        stop: &AtomicBool,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let SearchRequest { state: GameState { position, .. }, limits, .. } = request;
        let counter = NodeCounter::start(*limits, stop);
        let mut prover = WinProver::new(request.proof, stop);
        let plies = limits.depth.unwrap_or(u8::MAX).min(PROOF_PLIES);
        let proved = prover.quickest_win(position, &request.candidates, plies).ok().flatten();
        if request.lines == 1
            && let Some(best) = proved.clone()
        {
            let depth = best.turns().count() as u8;
            let result = SearchResult { best, others: Vec::new(), depth, nodes: prover.nodes() };
            report(&result);
            return Some(result);
        }
        let failings = (limits.noise, limits.attention);
        if self.failings != failings {
            self.failings = failings;
            self.memory = SearchMemory::default();
        }
        let network = self.network.unwrap_or_else(|| Network::of(position.variant().family()));
        search::deepen(request, proved, network, &mut self.memory, counter, &mut report)
    }

    pub fn best(&mut self, request: &SearchRequest, stop: &AtomicBool) -> Option<ScoredLine> {
        self.search(request, stop, |_| {}).map(|result| result.best)
    }

    /// What `state` is worth to its mover, be the game over or not.
    pub fn appraise(&mut self, state: GameState, limits: Limits, stop: &AtomicBool) -> Value {
        let ended = Value::of_ended(&state.position, 0);
        self.best(&SearchRequest::new(state, limits), stop).map_or(ended, |line| line.value)
    }

    /// The turn of `mv` and `push`, with the promotion that is best for the pushed pawn's owner.
    pub fn choose_promotion(
        &mut self,
        state: &GameState,
        mv: Move,
        push: Push,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Turn> {
        let turns: Vec<_> = push.choices().map(|choice| Turn { mv, push: Some(choice) }).collect();
        let limits = limits.share(Role::PROMOTIONS.len() as u32);
        // Of equals the last is taken, and that should be the queen.
        turns.into_iter().rev().max_by_key(|&turn| self.appraise(state.after(turn), limits, stop))
    }
}
