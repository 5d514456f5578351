//! Comparing one turn with the best, and saying what was wrong with it.

use std::sync::atomic::AtomicBool;

use crate::{
    engine::{Effort, Engine, Line, Question, Situation, Value},
    game::{Evaluation, Glyph},
    rules::{Color, Family, Turn},
};

/// For the first look at a turn, which does not ask what part of it was at fault.
pub const QUICK_NODES: u64 = 25_000;
/// How much of a point a turn throws away to earn each mark.
const BLUNDER: f32 = 0.25;
pub const MISTAKE: f32 = 0.12;
/// A line that forces no result is cut to this many single turns, since its end is only a guess.
const LINE_TURNS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub glyph: Glyph,
    pub part: Part,
    /// In place of the turn, and what that would have kept.
    pub better: Vec<Turn>,
    pub kept: Evaluation,
    pub lets_win_go: bool,
    /// After the turn. There is none if the turn ends the game or repeats a position.
    pub punishment: Vec<Turn>,
}

/// The part of a turn that was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Move,
    Push,
    Stones,
}

impl Part {
    /// The least that has to change to make `played` into `better`.
    fn between(played: Turn, better: Turn) -> Self {
        let (played, better) = (played.mv, better.mv);
        if played == better {
            Self::Push
        } else if (played.from, played.to, played.promotion) == (better.from, better.to, better.promotion) {
            Self::Stones
        } else {
            Self::Move
        }
    }
}

/// A turn that was played, beside the best.
pub struct Comparison {
    family: Family,
    pub best: Line,
    pub played: Line,
    /// The same move with another push or number of stones, if that would have done.
    mended: Option<Line>,
}

impl Comparison {
    /// How much of a point it costs to get `value` instead of the best.
    pub fn loss(&self, value: Value) -> f32 {
        self.best.value.chances(self.family) - value.chances(self.family)
    }

    fn mark_for(&self, value: Value) -> Option<Glyph> {
        match self.loss(value) {
            BLUNDER.. => Some(Glyph::BLUNDER),
            MISTAKE.. => Some(Glyph::MISTAKE),
            _ => (self.best.value.is_win() && !value.is_win()).then_some(Glyph::MISTAKE),
        }
    }

    pub fn mark(&self) -> Option<Glyph> {
        self.mark_for(self.played.value)
    }

    /// For the other side, once the turn is played.
    pub fn value_after(&self) -> Value {
        (-self.played.value).nearer(1)
    }

    pub fn mistake(&self, player: Color) -> Option<Mistake> {
        let better = self.mended.as_ref().unwrap_or(&self.best);
        let shown = |line: &Line| if line.value.turns_to_end().is_some() { usize::MAX } else { LINE_TURNS };
        Some(Mistake {
            glyph: self.mark()?,
            part: Part::between(self.played.turn, better.turn),
            better: better.turns().take(shown(better)).collect(),
            kept: better.value.nearer(1).evaluation(player),
            lets_win_go: better.value.is_win(),
            punishment: self.played.replies.iter().copied().take(shown(&self.played)).collect(),
        })
    }
}

/// The searches that go into one comparison.
pub struct Trial<'a> {
    pub engine: &'a mut Engine,
    pub situation: Situation,
    pub played: Turn,
    pub nodes: u64,
    pub stop: &'a AtomicBool,
}

impl Trial<'_> {
    pub fn compare(mut self) -> Option<Comparison> {
        let (family, played) = (self.situation.position.variant().family(), self.played.movers_part());
        let question = Question::new(self.situation.clone(), Effort::of_nodes(self.nodes));
        let thought = self.engine.think(&question, self.stop, |_| {})?;
        let best = thought.best;
        if best.turn.movers_part() == played {
            return Some(Comparison { family, played: best.clone(), best, mended: None });
        }
        // A slower win is no mistake, and may take a deeper search to see.
        let depth = Some(thought.depth).filter(|_| !best.value.is_win());
        let mut comparison =
            Comparison { family, played: self.best_among(depth, |turn| turn == played)?, best, mended: None };
        if comparison.played.value > comparison.best.value {
            comparison.best = comparison.played.clone();
        }
        let is_near = |turn| turn != played && Part::between(played, turn) != Part::Move;
        if self.nodes <= QUICK_NODES || comparison.mark().is_none() {
            return Some(comparison);
        }
        if !is_near(comparison.best.turn) {
            comparison.mended =
                self.best_among(depth, is_near).filter(|line| comparison.mark_for(line.value).is_none());
        }
        // What punishes a turn depends on what the pushed pawn really became.
        if comparison.played.turn != self.played {
            comparison.played.turn = self.played;
            self.continue_afresh(&mut comparison.played);
        }
        // A search that runs out of nodes may have had none left to follow its last find.
        if comparison.best.replies.len() < 2 && comparison.best.value.turns_to_end().is_none() {
            self.continue_afresh(&mut comparison.best);
        }
        Some(comparison)
    }

    fn continue_afresh(&mut self, line: &mut Line) {
        let question = Question::new(self.situation.after(line.turn), Effort::of_nodes(QUICK_NODES));
        line.replies = self.engine.best(&question, self.stop).iter().flat_map(Line::turns).collect();
    }

    fn best_among(&mut self, depth: Option<u8>, is_candidate: impl Fn(Turn) -> bool) -> Option<Line> {
        let question = Question::new(self.situation.clone(), Effort { depth, ..Effort::of_nodes(self.nodes) });
        self.engine.best(&question.among(is_candidate), self.stop)
    }
}
