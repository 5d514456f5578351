//! A game: its tree of turns, its players, its clocks and its outcome.

mod clock;
mod tags;
mod tree;

#[cfg(test)]
mod tests;

use std::time::Duration;

pub use clock::{Clocks, TimeControl, format_time, parse_time};
pub use tags::{Tag, Tags};
pub use tree::{Glyph, NodeId, Notes, Tree};

use crate::rules::{Color, Ending, Outcome, Position, Score, Turn, Variant, side_name};

#[derive(Clone, Debug)]
pub struct Game {
    pub tags: Tags,
    tree: Tree,
    /// What the players or a file say about the end of the main line. The board can overrule it.
    declared: Option<Outcome>,
}

impl Game {
    pub fn new(tags: Tags, tree: Tree) -> Self {
        Self { tags, tree, declared: None }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.tree.notes_mut(node)
    }

    pub fn start(&self) -> &Position {
        self.tree.position(NodeId::ROOT)
    }

    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    /// The player's name, or else the side's.
    pub fn player(&self, side: Color) -> &str {
        self.tags.known(Tag::Player(side)).unwrap_or(side_name(side))
    }

    /// How the main line ends, if it has. Only its last position is judged.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.tree.end();
        let position = self.tree.position(end);
        let declared_win = self.declared.filter(|outcome| outcome.score != Score::Draw);
        let automatic_draw = || position.automatic_draw(self.tree.occurrences(end)).map(Outcome::draw);
        position.decision().or(declared_win).or_else(automatic_draw).or(self.declared)
    }

    /// The draws that either player may claim at the end of the main line.
    pub fn claims(&self) -> impl Iterator<Item = Ending> + use<> {
        let end = self.tree.end();
        self.tree.position(end).claimable_draws(self.tree.occurrences(end))
    }

    /// Ends the game on the players' word. A reason that does not fit the result is dropped.
    pub fn declare(&mut self, Outcome { score, ending }: Outcome) {
        let fits = match ending {
            Ending::Resignation => score != Score::Draw,
            Ending::Agreement => score == Score::Draw,
            Ending::Repetition | Ending::FiftyMoves => score == Score::Draw && self.claims().any(|it| it == ending),
            Ending::Time => true,
            _ => false,
        };
        self.declared = Some(Outcome { score, ending: if fits { ending } else { Ending::Declared } });
    }

    /// Withdraws a declared result, and leaves a comment where it stood so that it is not lost.
    pub fn reopen(&mut self) {
        let declared = self.declared.filter(|&declared| self.outcome() == Some(declared));
        if let Some(outcome) = declared {
            let words = outcome.describe(side_name);
            self.tree.notes_mut(self.tree.end()).add_comment(&format!("Taken back: {words}."));
        }
        self.declared = None;
    }

    /// Plays a legal turn after `node`, as the main line, and so reopens a game that was declared over. Other turns
    /// that followed `node` stay, as variations.
    pub fn play(&mut self, node: NodeId, turn: Turn) -> NodeId {
        self.leave_end();
        let played = self.suggest(node, turn);
        self.make_main_line(played);
        played
    }

    /// Adds a legal turn after `node`, behind any that are there already.
    pub fn suggest(&mut self, node: NodeId, turn: Turn) -> NodeId {
        match self.tree.child(node, turn) {
            Some(child) => child,
            None => {
                if node == self.tree.end() {
                    self.leave_end();
                }
                self.tree.add(node, turn)
            }
        }
    }

    pub fn make_main_line(&mut self, node: NodeId) {
        if self.tree.variation_start(node).is_some() {
            self.leave_end();
            self.tree.promote(node);
        }
    }

    /// Deletes the innermost variation that holds `node`, and returns the node that it branched from.
    pub fn delete_variation(&mut self, node: NodeId) -> Option<NodeId> {
        self.tree.detach(self.tree.variation_start(node)?)
    }

    /// Forgets what was true only while the main line ended where it does.
    fn leave_end(&mut self) {
        self.reopen();
        for side in Color::ALL {
            self.tags.remove(Tag::Clock(side));
        }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        TimeControl::from_tag(self.tags.get(Tag::TimeControl)?)
    }

    /// What the clocks showed when the turn of `node` had been played, or at the end, when the game was last saved.
    pub fn clocks_at(&self, node: NodeId) -> Option<Clocks> {
        let base = self.time_control().map(TimeControl::base);
        let is_end = node == self.tree.end();
        let time = |side: Color| -> Option<Duration> {
            let adjourned = self.tags.get(Tag::Clock(side)).filter(|_| is_end).and_then(parse_time);
            let mut own_turns = self.tree.ancestry(node).filter(|&it| self.tree.position(it).mover() != side);
            adjourned.or_else(|| own_turns.find_map(|it| self.tree.notes(it).clock)).or(base)
        };
        Some(Clocks::new(time(Color::White)?, time(Color::Black)?))
    }

    /// Records the clocks as they stand in the middle of a turn, for when the game is resumed.
    pub fn adjourn(&mut self, clocks: Clocks) {
        for side in Color::ALL {
            self.tags.set(Tag::Clock(side), format_time(clocks.reading(side)));
        }
    }
}
