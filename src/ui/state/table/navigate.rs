//! Going back and forth through the game, which changes nothing in it.

use std::time::Duration;

use super::{Entry, Mode, Table};
use crate::{game::NodeId, ui::state::cycle};

pub(super) const USUAL_PACE: Duration = Duration::from_secs(1);
const FASTEST_PACE: Duration = Duration::from_millis(125);
const SLOWEST_PACE: Duration = Duration::from_secs(8);

impl Table {
    /// The node that a step forward leads to.
    pub fn next(&self) -> Option<NodeId> {
        self.game.tree().children(self.at).get(self.branch).copied()
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        (self.at, self.branch, self.entry, self.hint) = (node, 0, Entry::Idle, None);
    }

    pub(super) fn forward(&mut self) {
        if let Some(next) = self.next() {
            self.go_to(next);
        }
    }

    /// Half a turn goes back first. A step forward then returns by the same way.
    fn back(&mut self) {
        let tree = self.game.tree();
        if self.midturn().is_some() && !self.is_computer(self.position().mover()) {
            self.put_back();
        } else if let Some(parent) = tree.parent(self.at) {
            let branch = tree.children(parent).iter().position(|&child| child == self.at).unwrap_or(0);
            self.go_to(parent);
            self.branch = branch;
        }
    }

    /// Against the computer, a step ends where the person is to move.
    pub(super) fn step(&mut self, turns: isize) {
        let step = if turns < 0 { Self::back } else { Self::forward };
        (0..turns.unsigned_abs()).for_each(|_| step(self));
        if self.is_computer(self.position().mover()) {
            step(self);
        }
        self.skip_computers_turn();
    }

    /// Steps over a turn that the computer has made before.
    pub(super) fn skip_computers_turn(&mut self) {
        if self.is_computer(self.position().mover()) {
            self.forward();
        }
    }

    /// The turns to choose among, and the chosen one: those that could have been played instead of the last, or if
    /// there are none, those that can come next.
    pub fn fork(&self) -> Option<(&[NodeId], usize)> {
        match (self.game.tree().alternatives(self.at), self.game.tree().children(self.at)) {
            (beside @ [_, _, ..], _) => Some((beside, beside.iter().position(|&node| node == self.at)?)),
            (_, ahead @ [_, _, ..]) => Some((ahead, self.branch)),
            _ => None,
        }
    }

    pub(super) fn choose_variation(&mut self, by: isize) {
        let Some((turns, chosen)) = self.fork() else { return };
        let next = cycle(chosen, by, turns.len());
        if turns[chosen] == self.at { self.go_to(turns[next]) } else { self.branch = next }
    }

    pub(super) fn toggle_autoplay(&mut self) {
        let has_run_out = self.next().is_none();
        let Mode::Replay(replay) = &mut self.mode else { return };
        replay.countdown = replay.countdown.xor(Some(replay.pace));
        if has_run_out && replay.countdown.is_some() {
            self.go_to(NodeId::ROOT);
        }
    }

    pub(super) fn change_pace(&mut self, faster: isize) {
        if let Mode::Replay(replay) = &mut self.mode {
            replay.pace = if faster > 0 { replay.pace / 2 } else { replay.pace * 2 }.clamp(FASTEST_PACE, SLOWEST_PACE);
            replay.countdown = replay.countdown.map(|countdown| countdown.min(replay.pace));
        }
    }

    pub(super) fn run_autoplay(&mut self, time: Duration) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        replay.countdown = replay.countdown.map(|countdown| countdown.saturating_sub(time));
        if replay.countdown == Some(Duration::ZERO) {
            let tree = self.game.tree();
            let next = tree.children(self.at).get(self.branch);
            replay.countdown = next.filter(|&&next| !tree.children(next).is_empty()).map(|_| replay.pace);
            self.notice = None;
            self.forward();
        }
    }
}
