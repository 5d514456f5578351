//! Comparing one turn with the best, and saying what was wrong with it.

use std::sync::atomic::AtomicBool;

use super::{
    explain::Evidence,
    inquiry::Inquiry,
    mistake::{Mistake, TurnPart},
    reason::Reason,
};
use crate::{
    engine::{
        Engine, GameState, Limits, ScoredLine, SearchRequest, SearchResult, Value,
        evaluation::material::worth,
        played_line::{PlayedLine, is_quiet},
        prover::{WinProver, plies_of_win},
    },
    game::Glyph,
    rules::{Family, Position, Role, Turn},
};

/// The prover's nodes are much quicker than those of the search.
const PROOF_NODES: u64 = 150_000;
/// A win that was let go is proved, if it takes no more single turns than this.
const MISSED_WIN_PLIES: i16 = 5;
/// A mistake is always tried for a win by the other side in so many turns.
const ALLOWED_WIN_TURNS: u8 = 2;
/// How much of a point a turn throws away to earn each mark.
const BLUNDER: f32 = 0.25;
pub const MISTAKE: f32 = 0.12;
/// The same for a `?` with no reason: in the variants, a deeper search often takes a smaller one back.
const UNEXPLAINED_MISTAKE: f32 = 0.2;
/// A mistake that leaves less than this share of a point has lost the game, however little there was to lose.
const LOST: f32 = 0.05;
/// With this share of a point, a position is too good to repeat.
pub const WON: f32 = 0.75;
/// A mistake's two lines have at least the first number of single turns, and go on until they are quiet, or have the second.
const LINE_TURNS: [usize; 2] = [8, 16];
/// So many turns of a search's own line have had more thought than a new search would give them.
const TRUSTED_TURNS: usize = 4;
/// Each later turn of those lines gets one part in so many of the comparison's nodes.
const LINE_SHARE: u64 = 20;
/// The same for each search that asks what a mistake hangs on.
const INQUIRY_SHARE: u64 = 4;
/// A move is called right, and another part blamed, only if it need cost no more than this, or this share of the loss.
const RIGHT_MOVE_LOSS: f32 = 0.06;
const RIGHT_MOVE_SHARE: f32 = 0.25;

/// A turn that was played, beside the best.
pub struct TurnComparison {
    position: Position,
    pub best: ScoredLine,
    /// With the promotion that was best for the owner of a pushed pawn, whatever that player chose.
    pub played: ScoredLine,
    /// The turn repeats a position, and `best` is a way to go on winning that does not.
    repeats: bool,
    /// What any other turn has to be searched to, to be compared with these.
    depth: Option<u8>,
}

impl TurnComparison {
    fn chances(&self, value: Value) -> f32 {
        value.chances(self.position.variant().family())
    }

    /// How much of a point it costs to get `value` instead of the best.
    pub fn loss(&self, value: Value) -> f32 {
        self.chances(self.best.value) - self.chances(value)
    }

    fn mark_for(&self, value: Value) -> Option<Glyph> {
        // Against a lone king the win is still there, though it has gone out of the search's sight.
        let has_defenders = self.position.board().side(!self.position.mover()).len() > 1;
        match self.loss(value) {
            BLUNDER.. => Some(Glyph::BLUNDER),
            MISTAKE.. if self.chances(value) < LOST => Some(Glyph::BLUNDER),
            MISTAKE.. => Some(Glyph::MISTAKE),
            _ => (self.best.value.is_win() && !value.is_win() && has_defenders).then_some(Glyph::MISTAKE),
        }
    }

    pub fn mark(&self) -> Option<Glyph> {
        self.mark_for(self.played.value).or(self.repeats.then_some(Glyph::MISTAKE))
    }

    /// Whether the mark stands even if no reason is found for it.
    fn is_beyond_doubt(&self) -> bool {
        self.mark() == Some(Glyph::BLUNDER)
            || self.best.value.is_win()
            || self.loss(self.played.value) >= UNEXPLAINED_MISTAKE
            || self.position.variant().family() == Family::Chess
    }

    /// The line of the owner's best promotion, if what was chosen instead left the owner with no more than `value`.
    pub fn better_promotion(&self, value: Value) -> Option<Vec<Turn>> {
        let best = self.played.value_after();
        let is_worse = self.chances(best) - self.chances(value) >= MISTAKE || best.is_win() && !value.is_win();
        is_worse.then(|| self.played.shown())
    }
}

/// The searches that go into one comparison.
pub struct ComparisonSearch<'a> {
    pub engine: &'a mut Engine,
    pub state: GameState,
    pub played: Turn,
    pub nodes: u64,
    pub stop: &'a AtomicBool,
}

impl ComparisonSearch<'_> {
    pub fn compare(&mut self) -> Option<TurnComparison> {
        let (position, played) = (self.state.position, self.played.movers_part());
        let SearchResult { best, depth, .. } = self.search(None, |_| true)?;
        // A slower win is no mistake, and may take a deeper search to see.
        let depth = Some(depth).filter(|_| !best.value.is_win());
        let line =
            if best.turn.movers_part() == played { best.clone() } else { self.search(depth, |it| it == played)?.best };
        let best = if line.value > best.value { line.clone() } else { best };
        let mut comparison = TurnComparison { position, best, played: line, repeats: false, depth };

        let state = self.state.clone();
        let is_fresh = |turn| !state.is_repeated_by(turn);
        if !is_fresh(played) && comparison.chances(comparison.best.value) >= WON {
            let fresh = self.search(depth, is_fresh).map(|result| result.best);
            if let Some(fresh) = fresh.filter(|line| comparison.mark_for(line.value).is_none()) {
                return Some(TurnComparison { best: fresh, repeats: true, ..comparison });
            }
        }
        if comparison.mark().is_some() {
            comparison.best = self.proved(&comparison.best).unwrap_or(comparison.best);
            comparison.played = self.refuted(comparison.played.turn).unwrap_or(comparison.played);
        }
        Some(comparison)
    }

    /// The same move with another push or number of stones, if that would have done.
    fn mended(&mut self, comparison @ TurnComparison { best, played, .. }: &TurnComparison) -> Option<ScoredLine> {
        let tried = played.turn.movers_part();
        let is_near = |turn| turn != tried && TurnPart::between(tried, turn) != TurnPart::Move;
        if comparison.repeats || is_near(best.turn) {
            return None;
        }
        let near = self.search(comparison.depth, is_near)?.best;
        let most_loss = RIGHT_MOVE_LOSS.max(RIGHT_MOVE_SHARE * comparison.loss(played.value));
        let is_slower = best.value.is_win() && near.value < best.value;
        (!is_slower && comparison.mark_for(near.value).is_none() && comparison.loss(near.value) <= most_loss)
            .then_some(near)
    }

    /// What `comparison` comes to, if it earns a mark.
    pub fn mistake(&mut self, comparison: &TurnComparison) -> Option<Mistake> {
        let TurnComparison { position, ref best, ref played, repeats, .. } = *comparison;
        let (glyph, mended) = (comparison.mark()?, self.mended(comparison));
        let (better, mover) = (mended.as_ref().unwrap_or(best), position.mover());
        let [kept, left] = [better, played].map(|line| line.value_after().evaluation(!mover));
        let [better_on, played_on] = [better, played].map(|line| self.play_on(line));
        let Self { ref mut engine, ref state, nodes, stop, .. } = *self;
        let evidence =
            Evidence { played: played_on, better: better_on, left, kept, repeats, last_capture: state.last_capture };
        let inquire = || Inquiry { engine, state, nodes: nodes / INQUIRY_SHARE, stop }.findings(played, better);
        let (had, (reason, shown)) = (best.value.evaluation(mover), evidence.explain(inquire));
        let (better, punishment) = (shown.better.turns, shown.played.turns);
        (reason != Reason::Other || comparison.is_beyond_doubt()).then_some(Mistake {
            position,
            had,
            glyph,
            better,
            kept,
            punishment,
            left,
            reason,
            since: None,
        })
    }

    /// The far end of a search's line is a guess, so each turn of it is searched for again.
    fn play_on(&mut self, line: &ScoredLine) -> PlayedLine {
        let is_forced = line.value.turns_to_end().is_some();
        let mut turns: Vec<_> = line.turns().take(if is_forced { usize::MAX } else { TRUSTED_TURNS }).collect();
        let mut state = turns.iter().fold(self.state.clone(), |state, &turn| state.after(turn));
        while turns.len() < LINE_TURNS[1] && state.position.decision().is_none() && !state.position.is_drawable() {
            let request = SearchRequest::new(state.clone(), Limits::of_nodes(self.nodes / LINE_SHARE));
            let Some(ScoredLine { turn, value, .. }) = self.engine.best(&request, self.stop) else { break };
            let next = PlayedLine::new(&state.position, &[turn]);
            let is_eventful =
                next.end().in_check() || next.balance(state.position.mover()).hundredths().abs() > worth(Role::Pawn);
            let is_settled = is_quiet(&state.position) && !is_eventful && value.turns_to_end().is_none();
            if turns.len() >= LINE_TURNS[0] && (is_settled || state.is_repeated_by(turn)) {
                break;
            }
            state.play(turn);
            turns.push(turn);
        }
        PlayedLine::new(&self.state.position, &turns)
    }

    /// A win as quick as `line` or quicker, against the longest defence.
    fn proved(&self, line: &ScoredLine) -> Option<ScoredLine> {
        let plies = line.value.turns_to_end().filter(|&plies| line.value.is_win() && plies <= MISSED_WIN_PLIES)?;
        self.quickest_win(&self.state.position, plies as u8)
    }

    /// `turn` and the quick win that it allows, which a search may have pruned.
    fn refuted(&self, turn: Turn) -> Option<ScoredLine> {
        let after = self.state.position.after(turn);
        let win = self.quickest_win(&after, plies_of_win(&after, ALLOWED_WIN_TURNS))?;
        ScoredLine::of_turns(&self.state.position, &[turn].into_iter().chain(win.turns()).collect::<Vec<_>>())
    }

    fn quickest_win(&self, position: &Position, plies: u8) -> Option<ScoredLine> {
        let mut prover = WinProver::new(Limits::of_nodes(10 * self.nodes), self.stop);
        prover.quickest_win(position, &position.movers_turns(), plies).ok()?
    }

    /// The last depth that was finished, so that another search can be given the same.
    fn search(&mut self, depth: Option<u8>, is_candidate: impl Fn(Turn) -> bool) -> Option<SearchResult> {
        // With a depth to reach, the nodes are only a safeguard.
        let limits = Limits { depth, ..Limits::of_nodes(if depth.is_some() { 2 * self.nodes } else { self.nodes }) };
        let request =
            SearchRequest { proof: Limits::of_nodes(PROOF_NODES), ..SearchRequest::new(self.state.clone(), limits) };
        let mut finished = None;
        self.engine.search(&request.among(is_candidate), self.stop, |result| finished = Some(result.clone()));
        finished
    }
}
