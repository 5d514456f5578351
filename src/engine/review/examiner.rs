//! Valuing the positions of a game, and judging each turn by the values on both sides of it.
//!
//! A value depends on the game up to its position, and on the turn that was played there only if the search had
//! overlooked its strength. Each search starts with a new engine, so that nothing depends on the number of cores.

use std::sync::{OnceLock, atomic::AtomicBool};

use super::{
    lines::play_on,
    mark::{least_mistake, loss, mark},
    mistake::{Mistake, TurnPart},
};
use crate::{
    engine::{Engine, GameState, Limits, ScoredLine, SearchRequest, Value},
    game::{NodeId, Tree},
    rules::{Turn, Variant},
};

/// For a close look at one position.
pub const REVIEW_NODES: u64 = 240_000;
/// Every position gets a glance, with one in so many parts of those nodes.
const GLANCE_SHARE: u64 = 4;
/// Fewer turns of chess are suspect, which leaves more for each glance.
const CHESS_GLANCE_SHARE: u64 = 3;
/// Each turn that is added to a shown line gets one in so many parts of the nodes.
const LINE_SHARE: u64 = 20;
/// A position gets the close look if the turn before it seems to throw away this share of what would earn a mark.
const SUSPECT: f32 = 0.7;
/// A move is called right, and another part blamed, only if it need cost no more than this, or this share of the loss.
const RIGHT_MOVE_LOSS: f32 = 0.06;
const RIGHT_MOVE_SHARE: f32 = 0.25;

/// What a position is worth to its mover, and the line that shows it.
#[derive(Clone)]
struct Appraisal {
    value: Value,
    turns: Vec<Turn>,
}

/// What a turn comes to.
#[derive(Default)]
pub(super) struct Verdict {
    pub mistake: Option<Mistake>,
    /// What the position before it was really worth, if a second look has shown that to be less than it seemed.
    pub revised: Option<Value>,
    /// In place of the turn, if it pushed a pawn whose owner then chose badly.
    pub better_promotion: Option<Vec<Turn>>,
}

pub(super) struct Examiner<'a> {
    tree: &'a Tree,
    /// A position, and those that follow it in a row.
    line: &'a [NodeId],
    nodes: u64,
    stop: &'a AtomicBool,
    glances: Vec<OnceLock<Appraisal>>,
    appraisals: Vec<OnceLock<Appraisal>>,
}

impl<'a> Examiner<'a> {
    /// `nodes` are for a close look.
    pub fn new(tree: &'a Tree, line: &'a [NodeId], nodes: u64, stop: &'a AtomicBool) -> Self {
        let unknown = vec![OnceLock::new(); line.len()];
        Self { tree, line, nodes, stop, glances: unknown.clone(), appraisals: unknown }
    }

    /// What the position at `index` is worth to its mover.
    pub fn value(&self, index: usize) -> Value {
        self.with_hindsight(index).value
    }

    /// A turn that the search has overlooked shows what the position was really worth.
    fn with_hindsight(&self, index: usize) -> Appraisal {
        let expected = self.appraisal(index);
        let Some((before, turn)) = self.line.get(index + 1).and_then(|&next| self.tree.origin(next)) else {
            return expected.clone();
        };
        let next = self.appraisal(index + 1);
        let value = next.value.before_turn();
        // What a pushed pawn becomes is not the mover's doing.
        let is_movers = turn.push.is_none_or(|push| !push.promotes());
        let position = self.tree.position(before);
        if is_movers && loss(position, value, expected.value) >= least_mistake(position) {
            return Appraisal { value, turns: [&[turn], &next.turns[..]].concat() };
        }
        expected.clone()
    }

    fn glance(&self, index: usize) -> &Appraisal {
        let is_chess = self.tree.position(NodeId::ROOT).variant() == Variant::Chess;
        let share = if is_chess { CHESS_GLANCE_SHARE } else { GLANCE_SHARE };
        self.glances[index].get_or_init(|| self.appraise(index, self.nodes / share))
    }

    fn appraisal(&self, index: usize) -> &Appraisal {
        self.appraisals[index].get_or_init(|| {
            let glance = self.glance(index);
            if self.is_suspect(index, glance) { self.appraise(index, self.nodes) } else { glance.clone() }
        })
    }

    /// Whether, by the `glance` at `index`, the turn that led there lost or gained enough for a close look.
    fn is_suspect(&self, index: usize, glance: &Appraisal) -> bool {
        let Some(before) = index.checked_sub(1) else { return false };
        let position = self.tree.position(self.line[before]);
        let had = self.glance(before).value;
        let left = glance.value.before_turn();
        let is_surprise = loss(position, left, had) >= least_mistake(position);
        let is_nearly_mistake = loss(position, had, left) >= SUSPECT * least_mistake(position);
        is_surprise || is_nearly_mistake || mark(position, had, left).is_some()
    }

    fn appraise(&self, index: usize, nodes: u64) -> Appraisal {
        let state = GameState::at(self.tree, self.line[index]);
        let ended = Appraisal { value: Value::of_ended(state.position(), 0), turns: Vec::new() };
        if state.is_drawn() {
            return ended;
        }
        let best = self.best(&mut Engine::default(), &state, nodes, |_| true);
        best.map_or(ended, |line| Appraisal { value: line.value, turns: line.turns().collect() })
    }

    fn best(
        &self,
        engine: &mut Engine,
        state: &GameState,
        nodes: u64,
        is_candidate: impl Fn(Turn) -> bool,
    ) -> Option<ScoredLine> {
        let limits = Limits::of_nodes(nodes);
        let request = SearchRequest { proof: limits, ..SearchRequest::new(state.clone(), limits) };
        engine.best(&request.among(is_candidate), self.stop)
    }

    /// Of the turn that is played from the position at `index`.
    pub fn verdict(&self, index: usize) -> Verdict {
        let Some(turn) = self.tree.turn(self.line[index + 1]) else { return Verdict::default() };
        let next = self.with_hindsight(index + 1);
        let mut played = ScoredLine { turn, replies: next.turns, value: next.value.before_turn() };
        let state = GameState::at(self.tree, self.line[index]);
        let position = state.position();
        let mut verdict = Verdict::default();

        // The pusher answers for the owner's best choice, whatever the owner chose.
        if turn.push.is_some_and(|push| push.promotes())
            && let Some(assumed) = self.best(&mut Engine::default(), &state, self.nodes, |it| it == turn.movers_part())
            && assumed.turn != turn
        {
            let owner_lost_chances = loss(position, played.value, assumed.value) >= least_mistake(position);
            let owner_missed_win = assumed.value.is_loss() && !played.value.is_loss();
            if owner_lost_chances || owner_missed_win {
                verdict.better_promotion = Some(assumed.shown());
                played = assumed;
            }
        }
        let had = self.value(index);
        if mark(position, had, played.value).is_none() {
            return verdict;
        }
        let engine = &mut Engine::default();
        let best_other = self.best(engine, &state, self.nodes, |other| other != turn.movers_part());
        let attainable = best_other.as_ref().map_or(played.value, |other| other.value.max(played.value));
        if attainable < had {
            verdict.revised = Some(attainable);
        }
        if let Some(best) = best_other
            && let Some(glyph) = mark(position, had.min(attainable), played.value)
        {
            let better = self.mended(engine, &state, &played, &best).unwrap_or(best);
            let mut play_on = |line| play_on(engine, &state, line, self.nodes / LINE_SHARE, self.stop);
            let mover = position.mover();
            verdict.mistake = Some(Mistake {
                glyph,
                had: had.evaluation(mover),
                better: play_on(&better),
                punishment: play_on(&played),
                since: None,
            });
        }
        verdict
    }

    /// The move that was played, with another push or number of stones, if that would have done.
    fn mended(
        &self,
        engine: &mut Engine,
        state: &GameState,
        played: &ScoredLine,
        best: &ScoredLine,
    ) -> Option<ScoredLine> {
        let tried = played.turn.movers_part();
        let is_near = |turn| turn != tried && TurnPart::between(tried, turn) != TurnPart::Move;
        if is_near(best.turn) {
            return None;
        }
        let near = self.best(engine, state, self.nodes / GLANCE_SHARE, is_near)?;
        let position = state.position();
        let most_loss = RIGHT_MOVE_LOSS.max(RIGHT_MOVE_SHARE * loss(position, best.value, played.value));
        let is_slower = best.value.is_win() && near.value < best.value;
        let would_do =
            mark(position, best.value, near.value).is_none() && loss(position, best.value, near.value) <= most_loss;
        let is_better = mark(position, near.value, played.value).is_some();
        (would_do && is_better && !is_slower).then_some(near)
    }
}
