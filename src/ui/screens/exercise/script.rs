//! An exercise as it is written, which is PGN: the main line is its answer, and the comments say what to do.
//!
//! A variation that is marked `?` is a wrong try. Of any other, only a lesson is believed: elsewhere the engine decides.
//! A cue is a node of the script at which the solver is asked for a turn.

use crate::{
    engine::{MOST_PROVED_TURNS, ScoredLine},
    game::{Game, NodeId, Tags, Tree, solvers_start},
    rules::{Color, Turn},
};

/// What counts as an answer, besides the main line and a turn that ends the game at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grading {
    /// The variations, and nothing else.
    AsWritten,
    /// A turn that wins as fast. Also a variation that is as good, and the answer's move with any harmless push.
    Strict,
    /// Any turn that is as good.
    Lenient,
}

pub struct ExerciseScript {
    pub tags: Tags,
    pub tree: Tree,
    /// Where the solver takes over.
    pub start: NodeId,
    pub grading: Grading,
}

impl ExerciseScript {
    pub fn new(game: &Game, grading: Grading) -> Self {
        Self { tags: game.tags.clone(), start: solvers_start(game), tree: game.tree().clone(), grading }
    }

    pub fn solver(&self) -> Color {
        self.tree.position(self.start).mover()
    }

    /// The turn that is due after `cue`. An engine's line is a guess beyond its first turn, unless it is a quick win.
    pub fn next(&self, cue: NodeId) -> Option<NodeId> {
        let is_guess = cue != self.start && self.grading == Grading::Lenient && !self.ends_in_quick_win();
        if is_guess || self.tree.is_ended_at(cue) {
            return None;
        }
        let is_opponents = self.tree.position(cue).mover() != self.solver();
        self.tree.children(cue).iter().copied().find(|&turn| is_opponents || self.tree.notes(turn).blame().is_none())
    }

    pub fn answer(&self, cue: NodeId) -> Option<ScoredLine> {
        ScoredLine::of_turns(self.tree.position(cue), &self.tree.turns_from(self.next(cue)?))
    }

    /// As it is written. The defence in it may not be the best.
    pub fn ends_in_quick_win(&self) -> bool {
        self.answer(self.start).and_then(|it| it.value.turns_to_win()).is_some_and(|turns| turns <= MOST_PROVED_TURNS)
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
            let notes = tree.notes_mut(copy);
            let written = self.tree.notes(node);
            notes.glyphs.clone_from(&written.glyphs);
            // The task stays in view after a turn that is played for the solver.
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
