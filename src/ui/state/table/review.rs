//! The review of a game: who stood better, and which turns were mistakes.

use super::{Effects, Job, Table};
use crate::{
    engine::{Judgement, Mistake, Situation},
    game::{Glyph, NodeId, Tree},
    record::turn_text,
    rules::Color,
    ui::state::Notice,
};

pub struct Review {
    /// The main line, from the start.
    pub nodes: Vec<NodeId>,
    /// The share of a point that White can expect at each of them. It fills from the end, as they are judged.
    pub white_expects: Vec<f32>,
}

impl Review {
    pub fn is_done(&self) -> bool {
        self.white_expects.len() >= self.nodes.len()
    }

    /// The turn that cost its player the most.
    fn largest_slip(&self, tree: &Tree) -> Option<NodeId> {
        let slips = self.nodes[1..].iter().zip(self.white_expects.windows(2)).map(|(&node, pair)| {
            let white_lost = pair[0] - pair[1];
            (node, if tree.position(node).mover() == Color::Black { white_lost } else { -white_lost })
        });
        slips.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(node, _)| node)
    }

    pub(super) fn job(&self, tree: &Tree) -> Option<Job> {
        let origins = self.nodes.iter().rev().filter_map(|&node| tree.origin(node));
        let turns = origins.map(|(parent, turn)| (*tree.position(parent), turn)).collect();
        Some(Job::Review { end: Situation::at(tree, *self.nodes.last()?), turns })
    }
}

impl Table {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(super) fn start_review(&mut self) {
        let nodes = [NodeId::ROOT].into_iter().chain(self.game.tree().main_line()).collect();
        self.review = Some(Review { nodes, white_expects: Vec::new() });
    }

    pub(super) fn add_judgement(&mut self, judgement: Judgement, effects: &mut Effects) {
        let Some(review) = &mut self.review else { return };
        let played = review.nodes.get(review.nodes.len() - review.white_expects.len()).copied();
        review.white_expects.insert(0, judgement.white_expects);
        let is_done = review.is_done();
        if let Some((played, mistake)) = played.zip(judgement.mistake) {
            self.mark_mistake(played, mistake);
        }
        if is_done {
            self.notice = Some(Notice::plain(match self.mistakes().count() {
                0 => "No single turn was a clear mistake. Press n for the one that cost the most.".to_owned(),
                count => format!("Turns marked ? or ??: {count}. Press n and N for the next and the previous."),
            }));
            self.save(effects);
        }
    }

    /// A judgement that a person or an earlier review has made is left as it is.
    fn mark_mistake(&mut self, played: NodeId, Mistake { glyph, better_line }: Mistake) {
        let Some((fork, &first)) = self.game.tree().parent(played).zip(better_line.first()) else { return };
        let advice = format!("Better was {}.", turn_text(self.game.tree().position(fork), first));
        let notes = self.game.notes_mut(played);
        if notes.glyphs.iter().all(|glyph| glyph.suffix().is_none()) {
            notes.glyphs.insert(0, glyph);
            notes.add_comment(&advice);
        }
        better_line.iter().fold(fork, |node, &turn| self.game.suggest(node, turn));
    }

    /// The turns of the main line that are marked `?` or `??`, and how many turns come before each.
    fn mistakes(&self) -> impl Iterator<Item = (usize, NodeId)> {
        let tree = self.game.tree();
        let is_marked =
            |node| tree.notes(node).glyphs.iter().any(|glyph| [Glyph::MISTAKE, Glyph::BLUNDER].contains(glyph));
        tree.main_line().enumerate().filter(move |&(_, node)| is_marked(node))
    }

    /// Goes to the next mistake, or to the one before, round the ends of the game.
    pub(super) fn go_to_mistake(&mut self, by: isize) {
        let here = self.game.tree().ancestry(self.at).count() as isize - 2;
        let distance = |&(turns, _): &(usize, NodeId)| ((turns as isize - here) * by - 1).rem_euclid(isize::MAX);
        let nearest = self.mistakes().min_by_key(distance).map(|(_, node)| node);
        match nearest.or_else(|| self.review.as_ref()?.largest_slip(self.game.tree())) {
            Some(node) => self.go_to(node),
            None => self.warn("No turn is marked as a mistake. The menu (m) can review a finished game or a replay"),
        }
    }
}
