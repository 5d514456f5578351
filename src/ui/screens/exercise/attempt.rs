//! One exercise on the board. The board has only the turns that were played, so nothing on it gives the answer away.

use std::collections::VecDeque;

use super::script::{ExerciseScript, Grading};
use crate::{
    engine::{AttemptVerdict, ScoredLine, TurnPart, TurnPurpose},
    game::NodeId,
    language::{Sentence, say},
    record::turn_text,
    rules::{Push, Turn},
    ui::parts::{
        GameBoard,
        board::{cursor::Cursor, turn_entry::TurnPhase},
    },
};

pub struct Attempt {
    pub board: GameBoard,
    pub script: ExerciseScript,
    /// How far the script has got.
    pub cue: NodeId,
    pub phase: AttemptPhase,
    /// Whether a turn of the answer was asked for.
    pub is_given_up: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptPhase {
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
    pub fn new(mut script: ExerciseScript) -> Self {
        let (solver, cue) = (script.solver(), script.start);
        let position = *script.tree.position(cue);
        let is_open = script.next(cue).is_none() && script.grading != Grading::Nothing && position.has_move();
        if is_open {
            script.grading = Grading::Quality;
        }
        let board = GameBoard::new(script.up_to(cue), NodeId::ROOT, solver, Cursor::One(position.board().king(solver)));
        let board = board.without(Some(!solver));
        let mut attempt = Self { board, script, cue, phase: AttemptPhase::Finding, is_given_up: false };
        attempt.go_to(cue);
        if is_open {
            attempt.phase = AttemptPhase::Finding;
        }
        attempt
    }

    fn go_to(&mut self, cue: NodeId) {
        self.cue = cue;
        self.lay_out(cue);
        self.phase = match self.script.next(cue) {
            None => AttemptPhase::Done,
            Some(_) if self.board.position().mover() == self.script.solver() => AttemptPhase::Asking,
            Some(_) => AttemptPhase::Replying,
        };
    }

    fn lay_out(&mut self, node: NodeId) {
        self.board.lay_out(self.script.up_to(node));
    }

    fn play(&mut self, turn: Turn) {
        let node = self.board.game.play(self.board.tree().end(), turn);
        self.board.go_to(node);
    }

    /// The solver's turn, once it is whole but for the promotion that the opponent chooses.
    pub fn pending_turn(&self) -> Option<Turn> {
        let TurnPhase::Choosing(mv, push) = self.board.phase() else { return None };
        Some(Turn { mv, push: Some(push) }).filter(|_| self.phase == AttemptPhase::Asking)
    }

    /// Returns why a turn is turned down without being played.
    pub fn try_turn(&mut self, tried: Turn) -> Option<Sentence> {
        let answer = self.script.answer(self.cue)?.turn;
        match self.script.foreseen(self.cue, tried) {
            Some(node) if self.script.tree.notes(node).blame().is_some() => {
                let line = self.script.tree.line_from(node);
                let why = self.mistake(TurnPart::between(tried, answer), &line);
                self.lay_out(node);
                self.phase = AttemptPhase::Refuting { rest: line.into_iter().skip(1).collect(), why };
            }
            Some(node) => self.go_to(node),
            None if self.script.grading == Grading::Nothing => {
                self.go_to(self.cue);
                self.board.point_out(answer);
                return Some(say!("lesson-other-turn"));
            }
            None => {
                if !tried.push.is_some_and(Push::promotes) {
                    self.play(tried);
                }
                self.phase = AttemptPhase::Judging(tried);
            }
        }
        None
    }

    pub fn hear_answer(&mut self, line: &ScoredLine) {
        self.script.tree.add_line(self.cue, &line.shown());
        self.go_to(self.cue);
    }

    pub fn hear_verdict(&mut self, verdict: AttemptVerdict) {
        let takes_any = self.script.grading == Grading::Quality && self.script.quick_win().is_none();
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
            self.phase = AttemptPhase::Refuting { rest: line.into(), why };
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
        if self.board.phase().made().is_some_and(|made| made != answer.turn.mv) {
            self.board.step(-1);
        }
        self.board.ask_for_hint();
        // A teacher may want a turn for a reason that the engine knows nothing of.
        let idea = TurnPurpose::of(self.board.position(), &answer);
        self.board
            .answer_hint(answer.turn, idea.filter(|it| it.is_forcing() || self.script.grading == Grading::Quality));
    }

    /// Whether the next turn comes by itself. It waits where there is a comment to read.
    pub fn goes_on_unasked(&self) -> bool {
        let has_words = !self.board.tree().notes(self.board.at()).markup().words.is_empty();
        let is_due = matches!(&self.phase, AttemptPhase::Refuting { rest, .. } if !rest.is_empty())
            || self.phase == AttemptPhase::Replying;
        is_due && self.board.is_at_end() && !has_words
    }

    /// Plays the turn that is due or, after a refutation, takes the wrong turn back.
    pub fn go_on(&mut self) {
        match &mut self.phase {
            AttemptPhase::Replying => self.go_to(self.script.next(self.cue).unwrap_or(self.cue)),
            AttemptPhase::Refuting { rest, .. } => match rest.pop_front() {
                Some(turn) => self.play(turn),
                None => self.go_to(self.cue),
            },
            AttemptPhase::Finding | AttemptPhase::Asking | AttemptPhase::Judging(_) | AttemptPhase::Done => {}
        }
    }

    /// Takes a wrong turn back, however far its refutation has got.
    pub fn retry(&mut self) {
        if let AttemptPhase::Refuting { .. } = self.phase {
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
            let idea = TurnPurpose::of(&after, &answer).filter(|idea| idea.is_forcing());
            Some(
                say!("wrong-reply", side = after.mover(), turn = turn_text(&after, answer.turn))
                    .then(idea.map(Sentence::from)),
            )
        };
        mistake.then(answer())
    }
}
