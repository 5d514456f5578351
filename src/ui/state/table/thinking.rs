//! What the table wants from the engine, and what it does with the answers.

use std::time::Duration;

use super::{Effects, Entry, Mode, Play, Table};
use crate::{
    engine::{Computer, Judgement, Level, Situation, Thought, Value},
    game::NodeId,
    rules::{Color, Move, Position, Push, Turn},
};

/// The computer takes a draw when it stands worse than this, or no better late in the game.
const WORSE: i32 = -100;
const LATE_MOVE: u32 = 40;

/// What is to be thought about. When it changes, the old job is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Turn(NodeId),
    Promotion(Move, Push),
    Hint(NodeId),
    Review,
}

/// A task with all that another thread needs for it. `clock` is the time left and the increment.
#[derive(Debug)]
pub enum Job {
    Turn { situation: Situation, level: Level, clock: Option<(Duration, Duration)> },
    Promotion { situation: Situation, level: Level, clock: Option<(Duration, Duration)>, mv: Move, push: Push },
    Hint(Situation),
    Review { end: Situation, turns: Vec<(Position, Turn)> },
}

#[derive(Debug)]
pub enum Answer {
    Turn(Thought),
    Promotion(Turn),
    Hint(Turn),
    Judgement(Judgement),
}

/// For the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Wanted,
    Given(Turn),
}

impl Table {
    pub fn computer(&self) -> Option<Computer> {
        Computer::from_tags(&self.game.tags).filter(|_| matches!(self.mode, Mode::Play(_)))
    }

    pub fn is_computer(&self, side: Color) -> bool {
        self.computer().is_some_and(|computer| computer.side == side)
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn task(&self) -> Option<Task> {
        let is_computers = self.is_computer(self.acting_side()) && !self.is_paused();
        match self.entry {
            _ if self.review.as_ref().is_some_and(|review| !review.is_done()) => Some(Task::Review),
            Entry::Choosing { mv, push } if is_computers => Some(Task::Promotion(mv, push)),
            Entry::Idle if is_computers && self.is_at_end() && self.outcome().is_none() => Some(Task::Turn(self.at)),
            _ => (self.hint == Some(Hint::Wanted)).then_some(Task::Hint(self.at)),
        }
    }

    pub(in crate::ui::state) fn job(&self, task: Task) -> Option<Job> {
        let situation = Situation::at(self.game.tree(), self.at);
        let level = self.computer().map(|computer| computer.level);
        let left = self.clocks().map(|clocks| clocks.left(self.acting_side()));
        let clock = left.zip(self.game.time_control().map(|control| control.increment()));
        Some(match task {
            Task::Turn(_) => Job::Turn { situation, level: level?, clock },
            Task::Promotion(mv, push) => Job::Promotion { situation, level: level?, clock, mv, push },
            Task::Hint(_) => Job::Hint(situation),
            Task::Review => self.review.as_ref()?.job(self.game.tree())?,
        })
    }

    pub(in crate::ui::state) fn hear(&mut self, answer: Answer, effects: &mut Effects) {
        match answer {
            Answer::Turn(Thought { turn, value, .. }) => {
                self.notice = None;
                if let Mode::Play(play) = &mut self.mode {
                    play.computers_view = Some(value);
                }
                match turn.push.filter(|push| push.promotes()) {
                    Some(push) => self.ask_owner(turn.mv, Push { promotion: None, ..push }, effects),
                    None => self.play(turn, effects),
                }
            }
            Answer::Promotion(turn) => self.propose(turn, effects),
            Answer::Hint(turn) => self.hint = Some(Hint::Given(turn)),
            Answer::Judgement(judgement) => self.add_judgement(judgement, effects),
        }
    }

    pub(super) fn computer_takes_draw(&self) -> bool {
        let Mode::Play(Play { computers_view: Some(value), .. }) = self.mode else { return false };
        // A low level misjudges on purpose, which is no reason to give up a good game.
        let value = value + self.computer().map_or(0, |computer| computer.level.blur().into());
        value < Value::of_hundredths(WORSE) || value <= Value::DRAW && self.position().move_number() >= LATE_MOVE
    }
}
