//! Putting a whole turn into the game.

use super::{Effects, Entry, Mode, Table, live_clocks};
use crate::{
    game::NodeId,
    rules::{Outcome, Turn},
    ui::{
        action::Action,
        state::{Menu, Notice},
    },
};

/// A takeback of up to this many turns asks no question.
const SMALL_TAKEBACK: usize = 2;

impl Table {
    /// Plays `turn`, or asks first if it sets much of the main line aside.
    pub(super) fn propose(&mut self, turn: Turn, effects: &mut Effects) {
        if let Entry::Choosing { mv, push } = self.entry {
            self.entry = Entry::Pushing { mv, push };
        }
        match self.large_takeback(turn) {
            Some(turns) => {
                let text = format!("The {turns} turns that were played from here are kept, as a variation.");
                effects.open(Menu::confirm("Play on from here?", text, "Yes, play it", Action::Play(turn)));
            }
            None => self.play(turn, effects),
        }
    }

    /// How many turns of the main line `turn` would set aside, if they are enough to ask about.
    pub(super) fn large_takeback(&self, turn: Turn) -> Option<usize> {
        let tree = self.game.tree();
        let mut way: Vec<_> = tree.ancestry(self.at).collect();
        way.reverse();
        way.extend(tree.child(self.at, turn));
        let shared = way[1..].iter().zip(tree.main_line()).take_while(|&(&ours, main)| ours == main).count();
        let stays_in_main_line = shared == way.len() - 1 && way.last() != Some(&self.at);
        let set_aside = if stays_in_main_line { 0 } else { tree.main_line().count() - shared };
        (set_aside > SMALL_TAKEBACK && matches!(self.mode, Mode::Play(_))).then_some(set_aside)
    }

    pub(super) fn play(&mut self, turn: Turn, effects: &mut Effects) {
        self.record(turn);
        self.after_turn(effects);
    }

    /// Makes `turn` on the board, and says whether it was taken: a lesson takes only its own turns.
    pub(super) fn record(&mut self, turn: Turn) -> bool {
        let mover = self.position().mover();
        self.entry = Entry::Idle;
        let mut clocks = self.clocks();
        let Mode::Play(play) = &mut self.mode else { return self.answer_lesson(turn) };
        self.cursors[mover as usize] = turn.mv.to;

        let (old_end, old_outcome) = (self.game.tree().end(), self.game.outcome());
        let node = self.game.play(self.at, turn);
        let end = self.game.tree().end();
        if let (Some(clocks), Some(control)) = (&mut clocks, self.game.time_control())
            && node == end
        {
            // The first turn is made before the clocks start, and earns nothing.
            if self.at != NodeId::ROOT {
                clocks.add(mover, control.increment());
            }
            self.game.notes_mut(node).clock = Some(clocks.reading(mover));
            play.clocks = Some(*clocks);
        } else {
            play.clocks = live_clocks(&self.game);
        }
        self.review.take_if(|_| end != old_end);
        self.go_to(node);
        if old_outcome.is_some() && self.game.outcome().is_none() {
            self.notice = Some(Notice::plain("The game is open again. How it ended before stays in its record."));
        }
        true
    }

    pub(super) fn after_turn(&mut self, effects: &mut Effects) {
        self.skip_computers_turn();
        if self.outcome().is_some() {
            self.prompt.take_if(|prompt| prompt.is_empty());
            effects.close_menu();
        }
        self.save(effects);
    }

    /// Ends the game by the players' word or by the clock.
    pub(super) fn finish(&mut self, outcome: Outcome, effects: &mut Effects) {
        self.go_to(self.game.tree().end());
        self.game.declare(outcome);
        self.prompt = None;
        effects.close_menu();
        self.save(effects);
    }
}
