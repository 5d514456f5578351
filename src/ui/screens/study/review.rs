//! The review of a game: who stood better, and which turns were mistakes.

use crate::{
    engine::{Judgement, Mistake, Situation},
    game::{Game, NodeId, Tree},
    language::say,
    record::turn_text,
    rules::Color,
    ui::parts::job::Job,
};

pub struct Review {
    /// The main line, from the start.
    pub nodes: Vec<NodeId>,
    /// The share of a point that White can expect at each of them. It fills from the end, as they are judged.
    pub white_expects: Vec<f32>,
}

impl Review {
    pub fn of(tree: &Tree) -> Self {
        Self { nodes: [NodeId::ROOT].into_iter().chain(tree.main_line()).collect(), white_expects: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.white_expects.len() >= self.nodes.len()
    }

    /// The turn that cost its player the most.
    pub fn largest_slip(&self, tree: &Tree) -> Option<NodeId> {
        let slips = self.nodes[1..].iter().zip(self.white_expects.windows(2)).map(|(&node, pair)| {
            let white_lost = pair[0] - pair[1];
            (node, if tree.position(node).mover() == Color::Black { white_lost } else { -white_lost })
        });
        slips.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(node, _)| node)
    }

    pub fn job(&self, tree: &Tree) -> Option<Job> {
        let origins = self.nodes.iter().rev().filter_map(|&node| tree.origin(node));
        let turns = origins.map(|(parent, turn)| (*tree.position(parent), turn)).collect();
        Some(Job::Review { end: Situation::at(tree, *self.nodes.last()?), turns })
    }

    /// Takes the next judgement, and writes any mistake into `game`.
    pub fn add(&mut self, judgement: Judgement, game: &mut Game) {
        let played = self.nodes.get(self.nodes.len() - self.white_expects.len()).copied();
        self.white_expects.insert(0, judgement.white_expects);
        if let Some((played, mistake)) = played.zip(judgement.mistake) {
            mark(game, played, mistake);
        }
    }
}

/// A judgement that a person or an earlier review has made is left as it is.
fn mark(game: &mut Game, played: NodeId, Mistake { glyph, better_line }: Mistake) {
    let Some((fork, &first)) = game.tree().parent(played).zip(better_line.first()) else { return };
    let advice = say!("comment-better", turn = turn_text(game.tree().position(fork), first));
    let notes = game.notes_mut(played);
    if notes.glyphs.iter().all(|glyph| glyph.suffix().is_none()) {
        notes.glyphs.insert(0, glyph);
        notes.add_comment(&advice.to_string());
    }
    better_line.iter().fold(fork, |node, &turn| game.suggest(node, turn));
}
