//! A mistake: as a review finds it, and as it is found again in a game that the review was written into.

use crate::{
    engine::PlayedLine,
    game::{Evaluation, Glyph, LineKind, NodeId, Pen, Tree},
    rules::{Position, Turn},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub glyph: Glyph,
    /// What the position was worth before the turn.
    pub had: Evaluation,
    /// In place of the turn.
    pub better: ShownLine,
    /// From the turn itself on, with the promotion that was best for the owner of a pushed pawn.
    pub punishment: ShownLine,
    /// The number of the move since which its player has been overlooking the same thing.
    pub since: Option<u32>,
}

/// One of the two lines that the player is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownLine {
    /// It has at least one turn.
    pub line: PlayedLine,
    /// After its first turn.
    pub worth: Evaluation,
    /// Whether its last position stands for the third time in the game.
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
        let played = played.mv;
        let better = better.mv;
        if played == better {
            Self::Push
        } else if (played.from, played.to, played.promotion) == (better.from, better.to, better.promotion) {
            Self::Stones
        } else {
            Self::Move
        }
    }
}

impl ShownLine {
    pub fn turns(&self) -> &[Turn] {
        self.line.turns()
    }

    pub fn first(&self) -> Turn {
        self.turns()[0]
    }

    fn of_nodes(tree: &Tree, start: &Position, nodes: &[NodeId]) -> Option<Self> {
        let turns: Vec<_> = nodes.iter().filter_map(|&node| tree.turn(node)).collect();
        let worth = tree.notes(*nodes.first()?).markup().evaluation?;
        Some(Self { line: PlayedLine::new(start, &turns), worth, repeats: tree.occurrences(*nodes.last()?) >= 3 })
    }
}

impl Mistake {
    /// Before the turn.
    pub fn position(&self) -> &Position {
        self.punishment.line.start()
    }

    pub fn part(&self) -> TurnPart {
        TurnPart::between(self.punishment.first(), self.better.first())
    }

    /// The share of a point that its player could expect, before and after.
    pub fn chances(&self) -> [f32; 2] {
        let position = self.position();
        [self.had, self.punishment.worth].map(|it| it.share(position.mover(), position.variant().family()))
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
        let glyph = tree.notes(node).blame()?;
        let fork = tree.parent(node)?;
        let remark = tree.notes(node).review();
        let is_explained = remark.why.is_some();
        if !is_explained {
            return None;
        }
        let better = tree.review_line(fork, LineKind::Better).filter(|line| line[0] != node)?;
        let replies = tree.review_line(node, LineKind::Reply).or_else(|| tree.review_line(node, LineKind::Played));
        let punishment =
            tree.review_line(fork, LineKind::Repeat).unwrap_or([vec![node], replies.unwrap_or_default()].concat());
        let mistake = Mistake {
            glyph,
            had: tree.notes(fork).markup().evaluation?,
            better: ShownLine::of_nodes(tree, tree.position(fork), &better)?,
            punishment: ShownLine::of_nodes(tree, tree.position(fork), &punishment)?,
            since: remark.since,
        };
        Some(Self { mistake, better_end: *better.last()?, punishment_end: *punishment.last()? })
    }
}

/// What a review points out in the position `at`: the reply to a mistake that led there, and the turn that was better
/// than a mistake that comes `next`.
pub fn review_arrows(tree: &Tree, at: NodeId, next: Option<NodeId>) -> Vec<(Turn, Pen)> {
    // The review's reply may follow another promotion than the one that was chosen.
    let reply = RecordedMistake::of(tree, at).and_then(|it| match *it.mistake.punishment.turns() {
        [played, reply, ..] if tree.turn(at) == Some(played) => Some(reply),
        _ => None,
    });
    let better = next.and_then(|next| RecordedMistake::of(tree, next)).map(|it| it.mistake.better.first());
    let mut arrows = Vec::from_iter(reply.map(|turn| (turn, Pen::Red)));
    if better != reply {
        arrows.extend(better.map(|turn| (turn, Pen::Green)));
    }
    arrows
}
