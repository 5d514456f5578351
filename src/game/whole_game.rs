//! The `Game`, which keeps its tags, its clocks and its outcome in step with its tree.

use std::time::Duration;

use super::{Clocks, NodeId, Notes, Tag, Tags, TimeControl, Tree, clock::starting_time, format_time, parse_time};
use crate::rules::{Color, Ending, Outcome, Position, Score, Turn, Variant};

#[derive(Clone, Debug)]
pub struct Game {
    pub tags: Tags,
    pub(super) tree: Tree,
    /// What the players or a file say about the end of the main line. The board can overrule it.
    declared: Option<Outcome>,
    /// Other programs put the times at the start of the game in the tags that Cairn has for those at its end.
    trusts_clock_tags: bool,
}

impl Game {
    pub fn new(tags: Tags, tree: Tree) -> Self {
        Self { tags, tree, declared: None, trusts_clock_tags: true }
    }

    /// A game from a position that was set up.
    pub fn scratch(mut tags: Tags, tree: Tree) -> Self {
        tags.mark_scratch();
        Self::new(tags, tree)
    }

    /// A new game between the same players from the same start.
    pub fn restarted(&self) -> Self {
        let mut game = Self::new(self.tags.clone(), Tree::new(*self.start()));
        game.leave_end();
        game
    }

    pub fn distrust_clock_tags(&mut self) {
        self.trusts_clock_tags = false;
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

    pub fn player(&self, side: Color) -> Option<&str> {
        self.tags.known(Tag::Player(side))
    }

    /// The turns of the main line that are marked `?` or `??`.
    pub fn mistakes(&self) -> Vec<NodeId> {
        self.tree.main_line().filter(|&node| self.tree.notes(node).blame().is_some()).collect()
    }

    /// Whether a turn has ever been played. A game without one gets no file.
    pub fn has_begun(&self) -> bool {
        self.tree.end() != NodeId::ROOT || !self.tree.taken_back().is_empty()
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

    /// Makes the game an unfinished one that has reached `node`. Any turns that followed it are taken back,
    /// and a result that was declared leaves the comment that `remark` words, so that neither is lost.
    pub fn reopen_at(&mut self, node: NodeId, remark: impl FnOnce(Outcome) -> String) {
        if let Some(outcome) = self.declared
            && self.outcome() == Some(outcome)
        {
            self.tree.notes_mut(self.tree.end()).add_comment(&remark(outcome));
        }
        if self.outcome().is_some() || node != self.tree.end() {
            self.leave_end();
        }
        self.tree.end_at(node);
    }

    /// Ends the main line at `node`: an earlier one takes turns back, and one of those restores them.
    pub fn end_at(&mut self, node: NodeId) {
        self.leave_end();
        self.tree.end_at(node);
    }

    /// For a game that is resumed: the turns that its file has as taken back can be restored again.
    pub fn recall_taken_back(&mut self) {
        self.tree.detach_taken_back();
    }

    /// Plays a legal turn after `node`, as the main line. Other turns that followed `node` stay, as variations.
    pub fn play(&mut self, node: NodeId, turn: Turn) -> NodeId {
        if node == self.tree.end() {
            self.leave_end();
        }
        let mut taken_back = self.tree.taken_back().iter().copied();
        if let Some(again) = taken_back.find(|&it| self.tree.origin(it) == Some((node, turn))) {
            self.tree.end_at(again);
            return again;
        }
        let played = self.tree.child(node, turn).unwrap_or_else(|| self.tree.add(node, turn));
        self.make_main_line(played);
        played
    }

    /// Adds a legal turn after `node`, behind any that are there already. A result stands: a turn after it goes
    /// into a variation that repeats the last one.
    pub fn suggest(&mut self, mut node: NodeId, turn: Turn) -> NodeId {
        if node == self.tree.end() && self.outcome().is_some() {
            node = self.tree.twin(node).unwrap_or_else(|| self.tree.add_twin(node));
        }
        if node == self.tree.end() {
            self.leave_end();
        }
        self.tree.child(node, turn).unwrap_or_else(|| self.tree.add(node, turn))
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
        self.declared = None;
        self.tags.remove(Tag::Termination);
        for side in Color::ALL {
            self.tags.remove(Tag::Clock(side));
        }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        TimeControl::from_tags(&self.tags)
    }

    /// What the clocks showed when the turn of `node` had been played, or at the end, when the game was last saved.
    pub fn clocks_at(&self, node: NodeId) -> Option<Clocks> {
        Some(Clocks::new(self.time_at(node, Color::White)?, self.time_at(node, Color::Black)?))
    }

    fn time_at(&self, node: NodeId, side: Color) -> Option<Duration> {
        let is_end = node == self.tree.end();
        let adjourned = if is_end { self.tags.get(Tag::Clock(side)).and_then(parse_time) } else { None };
        let recorded = self.last_timed_turn(side, node).and_then(|turn| self.tree.notes(turn).clock);
        // A clock only runs down between turns. A tag with more time is another program's, even if Cairn saved it.
        let is_later = |time: &Duration| recorded.is_none_or(|recorded| self.trusts_clock_tags && *time <= recorded);
        adjourned.filter(is_later).or(recorded).or_else(|| starting_time(&self.tags, side))
    }

    /// The last turn of `side` on the way to `node` that has a reading of the clock.
    fn last_timed_turn(&self, side: Color, node: NodeId) -> Option<NodeId> {
        self.tree
            .ancestry(node)
            .find(|&it| self.tree.position(it).mover() != side && self.tree.notes(it).clock.is_some())
    }

    /// Adds `gift` to the last reading of the clock of `side`, so that it outlasts a takeback and a resumption.
    pub fn give_time(&mut self, side: Color, gift: Duration) {
        if let Some(turn) = self.last_timed_turn(side, self.tree.end())
            && let Some(time) = &mut self.tree.notes_mut(turn).clock
        {
            *time += gift;
        }
    }

    /// Records the clocks as they stand in the middle of a turn, for when the game is resumed.
    pub fn adjourn(&mut self, clocks: Clocks) {
        self.trusts_clock_tags = true;
        for side in Color::ALL {
            self.tags.set(Tag::Clock(side), format_time(clocks.reading(side)));
        }
    }
}
