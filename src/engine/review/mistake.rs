//! A mistake: as a review finds it, and as it is found again in a game that the review was written into.

use super::reason::{ManReason, Reason};
use crate::{
    game::{Evaluation, Glyph, LineKind, NodeId, Pen, Tree},
    rules::{Position, Turn},
};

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
    pub reason: Reason,
    /// The number of the move since which its player has been overlooking the same thing.
    pub since: Option<u32>,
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

    /// Whether this overlooks what `earlier` did: the same good move, the same reply, or the same repetition.
    pub(super) fn is_like(&self, earlier: &Self) -> bool {
        let shares = |ours: &[Turn], theirs: &[Turn], index| {
            ours.get(index).zip(theirs.get(index)).is_some_and(|(it, other): (&Turn, &Turn)| it.mv == other.mv)
        };
        let is_same_chance = self.part() == TurnPart::Move && shares(&self.better, &earlier.better, 0);
        let is_same_shot = is_same_chance || shares(&self.punishment, &earlier.punishment, 1);
        match (earlier.reason, self.reason) {
            (Reason::OfMan(ManReason::Repetition, _), Reason::OfMan(ManReason::Repetition, _)) => true,
            // There is nothing to refer back to.
            (Reason::Other, _) => false,
            (before, now) => is_same_shot && before.kind() == now.kind(),
        }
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
    /// Of the turn that leads to `node`. Only the lines that a review has marked as its own count.
    pub fn of(tree: &Tree, node: NodeId) -> Option<Self> {
        let (glyph, (fork, _), remark) = (tree.notes(node).blame()?, tree.origin(node)?, tree.notes(node).review());
        let evaluation = |node: NodeId| tree.notes(node).markup().evaluation;
        let better = tree.review_line(fork, LineKind::Better).filter(|line| line[0] != node)?;
        let replies = tree.review_line(node, LineKind::Reply).or_else(|| tree.review_line(node, LineKind::Played));
        let punishment =
            tree.review_line(fork, LineKind::Repeat).unwrap_or([vec![node], replies.unwrap_or_default()].concat());

        let turns = |line: &[NodeId]| line.iter().filter_map(|&it| tree.turn(it)).collect();
        let mistake = Mistake {
            position: *tree.position(fork),
            had: evaluation(fork)?,
            glyph,
            better: turns(&better),
            kept: evaluation(better[0])?,
            punishment: turns(&punishment),
            left: evaluation(punishment[0])?,
            reason: Reason::parse(&remark.why?).unwrap_or(Reason::Other),
            since: remark.since,
        };
        Some(Self { mistake, better_end: *better.last()?, punishment_end: *punishment.last()? })
    }
}

/// What a review points out in the position `at`: the reply to a mistake that led there, and the turn that was better
/// than a mistake that comes `next`.
pub fn review_arrows(tree: &Tree, at: NodeId, next: Option<NodeId>) -> Vec<(Turn, Pen)> {
    // The review's reply may follow another promotion than the one that was chosen.
    let reply = RecordedMistake::of(tree, at).and_then(|it| match it.mistake.punishment[..] {
        [played, reply, ..] if tree.turn(at) == Some(played) => Some(reply),
        _ => None,
    });
    let better = next.and_then(|next| RecordedMistake::of(tree, next)?.mistake.better.first().copied());
    let arrows = [(reply, Pen::Red), (better.filter(|_| better != reply), Pen::Green)];
    arrows.into_iter().filter_map(|(turn, pen)| Some((turn?, pen))).collect()
}
