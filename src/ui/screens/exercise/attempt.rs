//! One exercise on the board. The table has only the turns that were played, so nothing on it gives the answer away.

use std::collections::VecDeque;

use super::script::{Script, Standard};
use crate::{
    engine::{AttemptVerdict, ScoredLine, TurnPart, TurnPurpose},
    game::NodeId,
    language::{Sentence, say},
    record::turn_text,
    rules::{Push, Turn},
    ui::parts::table::{Table, cursor::Cursor, entry::Stage},
};

pub struct Attempt {
    pub table: Table,
    pub script: Script,
    /// How far the script has got.
    pub cue: NodeId,
    pub phase: Phase,
    /// Whether a turn of the answer was asked for.
    pub is_given_up: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// The exercise came without an answer, and the engine is looking for one.
    Finding,
    Asking,
    Judging(Turn),
    /// The opponent's turn is due.
    Replying,
    /// A wrong turn is on the board, and the `rest` of its line is to come.
    Refuting {
        rest: VecDeque<Turn>,
        why: Sentence,
    },
    Done,
}

impl Attempt {
    pub fn new(mut script: Script) -> Self {
        let (solver, cue) = (script.solver(), script.start);
        let position = *script.tree.position(cue);
        let is_open = script.next(cue).is_none() && script.standard != Standard::Nothing && position.has_move();
        if is_open {
            script.standard = Standard::Quality;
        }
        let table = Table::new(script.up_to(cue), NodeId::ROOT, solver, Cursor::One(position.board().king(solver)));
        let table = table.without(Some(!solver));
        let mut attempt = Self { table, script, cue, phase: Phase::Finding, is_given_up: false };
        attempt.go_to(cue);
        if is_open {
            attempt.phase = Phase::Finding;
        }
        attempt
    }

    fn go_to(&mut self, cue: NodeId) {
        self.cue = cue;
        self.lay_out(cue);
        self.phase = match self.script.next(cue) {
            None => Phase::Done,
            Some(_) if self.table.position().mover() == self.script.solver() => Phase::Asking,
            Some(_) => Phase::Replying,
        };
    }

    fn lay_out(&mut self, node: NodeId) {
        self.table.lay_out(self.script.up_to(node));
    }

    fn play(&mut self, turn: Turn) {
        let node = self.table.game.play(self.table.tree().end(), turn);
        self.table.go_to(node);
    }

    /// The solver's turn, once it is whole but for the promotion that the opponent chooses.
    pub fn pending_turn(&self) -> Option<Turn> {
        let Stage::Choosing(mv, push) = self.table.stage() else { return None };
        Some(Turn { mv, push: Some(push) }).filter(|_| self.phase == Phase::Asking)
    }

    /// Returns why a turn is turned down without being played.
    pub fn try_turn(&mut self, tried: Turn) -> Option<Sentence> {
        let answer = self.script.answer(self.cue)?.turn;
        match self.script.foreseen(self.cue, tried) {
            Some(node) if self.script.tree.notes(node).blame().is_some() => {
                let line = self.script.tree.line_from(node);
                let why = self.mistake(TurnPart::between(tried, answer), &line);
                self.lay_out(node);
                self.phase = Phase::Refuting { rest: line.into_iter().skip(1).collect(), why };
            }
            Some(node) => self.go_to(node),
            None if self.script.standard == Standard::Nothing => {
                self.go_to(self.cue);
                self.table.point_out(answer);
                return Some(say!("lesson-other-turn"));
            }
            None => {
                if !tried.push.is_some_and(Push::promotes) {
                    self.play(tried);
                }
                self.phase = Phase::Judging(tried);
            }
        }
        None
    }

    pub fn hear_answer(&mut self, line: &ScoredLine) {
        self.script.tree.add_line(self.cue, &line.shown());
        self.go_to(self.cue);
    }

    pub fn hear_verdict(&mut self, verdict: AttemptVerdict) {
        let takes_any = self.script.standard == Standard::Quality && self.script.quick_win().is_none();
        let (line, why) = match verdict {
            AttemptVerdict::Wins(line) => (line, None),
            AttemptVerdict::Sound(turn) => (vec![turn], (!takes_any).then(|| say!("wrong-but-sound"))),
            AttemptVerdict::Fails { refutation, wins_later: true, .. } => (refutation, Some(say!("wrong-slower"))),
            AttemptVerdict::Fails { refutation, part, .. } => {
                let why = self.mistake(part, &refutation);
                (refutation, Some(why))
            }
        };
        if let Some(why) = why {
            self.lay_out(self.cue);
            self.phase = Phase::Refuting { rest: line.into(), why };
            self.go_on();
        } else if let Some(node) = self.script.tree.add_line(self.cue, &line) {
            self.go_to(node);
        }
    }

    pub fn reveal(&mut self) {
        self.is_given_up = true;
        self.go_to(self.script.next(self.cue).unwrap_or(self.cue));
    }

    pub fn hint(&mut self) {
        let Some(answer) = self.script.answer(self.cue) else { return };
        // No push mends another move.
        if self.table.stage().made().is_some_and(|made| made != answer.turn.mv) {
            self.table.step(-1);
        }
        self.table.ask_for_hint();
        // A teacher may want a turn for a reason that the engine knows nothing of.
        let idea = TurnPurpose::of(self.table.position(), &answer);
        self.table.answer_hint(
            answer.turn,
            Some(idea).filter(|it| it.is_forcing() || self.script.standard == Standard::Quality),
        );
    }

    /// Whether the next turn comes by itself. It waits where there is a comment to read.
    pub fn goes_on_unasked(&self) -> bool {
        let has_words = !self.table.tree().notes(self.table.at()).markup().words.is_empty();
        let is_due =
            matches!(&self.phase, Phase::Refuting { rest, .. } if !rest.is_empty()) || self.phase == Phase::Replying;
        is_due && self.table.is_at_end() && !has_words
    }

    /// Plays the turn that is due or, after a refutation, takes the wrong turn back.
    pub fn go_on(&mut self) {
        match &mut self.phase {
            Phase::Replying => self.go_to(self.script.next(self.cue).unwrap_or(self.cue)),
            Phase::Refuting { rest, .. } => match rest.pop_front() {
                Some(turn) => self.play(turn),
                None => self.go_to(self.cue),
            },
            Phase::Finding | Phase::Asking | Phase::Judging(_) | Phase::Done => {}
        }
    }

    /// Takes a wrong turn back, however far its refutation has got.
    pub fn retry(&mut self) {
        if let Phase::Refuting { .. } = self.phase {
            self.go_to(self.cue);
        }
    }

    /// `line` is a wrong turn, and what follows it.
    fn mistake(&self, part: TurnPart, line: &[Turn]) -> Sentence {
        let mistake = match part {
            TurnPart::Move => say!("wrong-move"),
            TurnPart::Push => say!("wrong-push"),
            TurnPart::Stones => say!("wrong-stones"),
        };
        let answer = || {
            let after = self.script.tree.position(self.cue).after(*line.first()?);
            let answer = ScoredLine::of_turns(&after, &line[1..])?;
            let idea = Some(TurnPurpose::of(&after, &answer)).filter(|idea| idea.is_forcing());
            Some(
                say!("wrong-answered", side = after.mover(), turn = turn_text(&after, answer.turn))
                    .then(idea.map(Sentence::from)),
            )
        };
        mistake.then(answer())
    }
}
