//! An exercise as it is written, which is PGN: the main line is its answer, and the comments say what to do.
//!
//! The solver plays the side that starts. A variation is another good answer, unless it is marked `?`: then it goes on
//! with what punishes it, and its comment says why.

use crate::{
    engine::{MOST_PROVED_TURNS, ScoredLine},
    game::{Game, NodeId, Tags, Tree},
    rules::{Color, Turn},
};

/// What else counts as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grading {
    Nothing,
    /// Any turn that wins as fast.
    Speed,
    /// Any turn that is no mistake, unless there is a quick win.
    Quality,
}

pub struct ExerciseScript {
    tags: Tags,
    pub tree: Tree,
    /// Where the solver takes over.
    pub start: NodeId,
    pub grading: Grading,
}

impl ExerciseScript {
    /// An exercise may open with the mistake that is to be punished.
    pub fn new(game: &Game, grading: Grading) -> Self {
        let tree = game.tree().clone();
        let first = tree.children(NodeId::ROOT);
        let mistake = first.first().filter(|_| first.iter().all(|&turn| tree.notes(turn).blame().is_some()));
        Self { tags: game.tags.clone(), start: mistake.copied().unwrap_or(NodeId::ROOT), tree, grading }
    }

    pub fn solver(&self) -> Color {
        self.tree.position(self.start).mover()
    }

    /// The turn that is due after `cue`. An engine's line is a guess beyond its first turn, unless it is a quick win.
    pub fn next(&self, cue: NodeId) -> Option<NodeId> {
        let is_opponents = self.tree.position(cue).mover() != self.solver();
        let mut turns = self.tree.children(cue).iter().copied();
        let next = turns.find(|&turn| is_opponents || self.tree.notes(turn).blame().is_none());
        next.filter(|_| cue == self.start || self.grading != Grading::Quality || self.quick_win().is_some())
    }

    pub fn answer(&self, cue: NodeId) -> Option<ScoredLine> {
        ScoredLine::of_turns(self.tree.position(cue), &self.tree.line_from(self.next(cue)?))
    }

    /// In how many turns the solver wins, if that is what is asked.
    pub fn quick_win(&self) -> Option<u8> {
        self.answer(self.start)?.value.turns_to_win().filter(|&turns| turns <= MOST_PROVED_TURNS)
    }

    /// The node of `tried`, if it was foreseen.
    pub fn foreseen(&self, cue: NodeId, tried: Turn) -> Option<NodeId> {
        let is_tried = |&node: &NodeId| self.tree.turn(node).map(Turn::movers_part) == Some(tried.movers_part());
        self.tree.children(cue).iter().copied().find(is_tried)
    }

    /// All that may be seen at `cue`: the way there, with its comments.
    pub fn up_to(&self, cue: NodeId) -> Game {
        let mut way: Vec<_> = self.tree.ancestry(cue).collect();
        way.reverse();
        let mut tree = Tree::new(*self.tree.position(NodeId::ROOT));
        for node in way {
            let copy = self.tree.turn(node).map_or(NodeId::ROOT, |turn| tree.add(tree.end(), turn));
            let (notes, written) = (tree.notes_mut(copy), self.tree.notes(node));
            notes.glyphs.clone_from(&written.glyphs);
            // The task stays in view after the mistake that is to be punished.
            if node == self.start && node != NodeId::ROOT {
                notes.add_comment(&self.tree.notes(NodeId::ROOT).comment);
            }
            notes.add_comment(&written.preface);
            notes.add_comment(&written.comment);
        }
        Game::new(self.tags.clone(), tree)
    }

    pub fn whole(&self) -> Game {
        Game::scratch(self.tags.clone(), self.tree.clone())
    }
}
