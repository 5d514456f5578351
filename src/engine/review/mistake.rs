//! A mistake: as a review finds it, and as it is found again in a game that the review was written into.

use crate::{
    game::{Evaluation, Glyph, NodeId, Tree},
    rules::{Position, Turn},
};

/// With this share of a point, a position is too good to repeat.
pub(super) const WON: f32 = 0.75;
/// No more of the game is taken for a punishment, unless that is a forced win.
const PUNISHMENT_TURNS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Before the turn, and what the best turn would have made of it.
    pub position: Position,
    pub had: Evaluation,
    pub glyph: Glyph,
    /// In place of the turn, and what that would have kept.
    pub better: Vec<Turn>,
    pub kept: Evaluation,
    /// From the turn itself on, with the promotion that was best for the owner of a pushed pawn, and what it leaves.
    pub punishment: Vec<Turn>,
    pub left: Evaluation,
    pub repeats: bool,
}

/// The part of a turn that was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPart {
    Move,
    Push,
    Stones,
}

impl TurnPart {
    /// The least that has to change to make `played` into `better`.
    pub fn between(played: Turn, better: Turn) -> Self {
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

impl Mistake {
    pub fn part(&self) -> TurnPart {
        self.punishment
            .first()
            .zip(self.better.first())
            .map_or(TurnPart::Move, |(&it, &better)| TurnPart::between(it, better))
    }

    /// The share of a point that its player could expect, before and after.
    pub fn chances(&self) -> [f32; 2] {
        [self.had, self.left].map(|it| it.share(self.position.mover(), self.position.variant().family()))
    }
}

/// A mistake that is written in a game, and where its two lines end there.
pub struct RecordedMistake {
    pub mistake: Mistake,
    pub better_end: NodeId,
    pub punishment_end: NodeId,
}

impl RecordedMistake {
    /// Of the turn that leads to `node`. A review's variations are told from others by opening with an evaluation.
    pub fn of(tree: &Tree, node: NodeId) -> Option<Self> {
        let (glyph, (fork, played)) = (tree.notes(node).blame()?, tree.origin(node)?);
        let evaluation = |node: NodeId| tree.notes(node).markup().evaluation;
        let is_played = |it: NodeId| tree.turn(it).is_some_and(|turn| turn.movers_part() == played.movers_part());
        let valued =
            |parent| tree.children(parent).iter().skip(1).rev().copied().filter(|&it| evaluation(it).is_some());
        let line_from = |first: NodeId| [first].into_iter().chain(tree.continuation(first));

        let better: Vec<_> = line_from(valued(fork).find(|&it| !is_played(it))?).collect();
        // At the end of the game, or after a poor promotion, the punishment repeats the turn.
        let repeated = tree
            .alternatives(node)
            .iter()
            .copied()
            .rfind(|&it| it != node && is_played(it) && evaluation(it).is_some());
        let left = evaluation(repeated.unwrap_or(node))?;
        let punishment: Vec<_> = match (repeated, valued(node).next()) {
            (Some(repeated), _) => line_from(repeated).collect(),
            (None, Some(answer)) => [node].into_iter().chain(line_from(answer)).collect(),
            (None, None) if matches!(left, Evaluation::Mate { .. }) => line_from(node).collect(),
            (None, None) => line_from(node).take(1 + PUNISHMENT_TURNS).collect(),
        };
        let turns = |line: &[NodeId]| line.iter().filter_map(|&it| tree.turn(it)).collect();
        let (position, had, kept) = (*tree.position(fork), evaluation(fork)?, evaluation(better[0])?);
        let was_winning = had.share(position.mover(), position.variant().family()) >= WON;
        let repeats = was_winning && tree.occurrences(node) > 1;
        let (better_end, punishment_end) = (*better.last()?, *punishment.last()?);
        let (better, punishment) = (turns(&better), turns(&punishment));
        let mistake = Mistake { position, had, glyph, better, kept, punishment, left, repeats };
        Some(Self { mistake, better_end, punishment_end })
    }
}
