//! One exercise on the board. The board has only the turns that were played, so nothing on it gives the answer away.

use std::collections::VecDeque;

use super::script::{ExerciseScript, Grading};
use crate::{
    engine::{AttemptMerit, AttemptVerdict, ScoredLine, TurnPart, TurnPurpose},
    game::NodeId,
    language::{Sentence, say},
    record::turn_text,
    rules::{Push, Score, Turn},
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
    pub goal: Goal,
    /// Whether a turn of the answer was shown.
    pub is_given_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The answer ends in a quick win, but it is not yet known whether that is forced.
    Unproved,
    /// In so many turns.
    Win(u8),
    BestTurn,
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
        let solver = script.solver();
        let cue = script.start;
        let position = *script.tree.position(cue);
        let lacks_answer = script.next(cue).is_none() && script.grading != Grading::AsWritten;
        if lacks_answer {
            script.grading = Grading::Lenient;
        }
        let board = GameBoard::new(script.up_to(cue), NodeId::ROOT, solver, Cursor::One(position.board().king(solver)));
        let board = board.with_absent_side(Some(!solver));
        let mut attempt =
            Self { board, script, cue, phase: AttemptPhase::Finding, goal: Goal::BestTurn, is_given_up: false };
        attempt.begin();
        if lacks_answer {
            attempt.phase = AttemptPhase::Finding;
        }
        attempt
    }

    fn begin(&mut self) {
        if self.script.grading != Grading::AsWritten && self.script.ends_in_quick_win() {
            self.goal = Goal::Unproved;
        }
        self.go_to(self.script.start);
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
        (self.phase == AttemptPhase::Asking).then_some(Turn { mv, push: Some(push) })
    }

    /// Returns why a turn is turned down without being played.
    pub fn try_turn(&mut self, tried: Turn) -> Option<Sentence> {
        let answer = self.script.answer(self.cue)?.turn;
        let grading = self.script.grading;
        match (self.winning_at_once(tried), self.script.foreseen(self.cue, tried)) {
            (Some(_), Some(node)) => self.go_to(node),
            (Some(turn), None) => self.accept(&[turn]),
            (None, Some(node)) if self.script.tree.notes(node).blame().is_some() => {
                let line = self.script.tree.turns_from(node);
                let part = TurnPart::between(tried, answer);
                self.refute(self.verdict_on(part, &line, grading == Grading::Lenient), line);
            }
            (None, Some(node)) if grading == Grading::AsWritten || Some(node) == self.script.next(self.cue) => {
                self.go_to(node)
            }
            (None, None) if grading == Grading::AsWritten => {
                self.go_to(self.cue);
                self.board.point_out(answer);
                return Some(say!("lesson-other-turn"));
            }
            (None, _) => {
                if !tried.push.is_some_and(Push::promotes) {
                    self.play(tried);
                }
                self.phase = AttemptPhase::Judging(tried);
            }
        }
        None
    }

    /// `tried` in full, if it wins whatever a pushed pawn becomes.
    fn winning_at_once(&self, Turn { mv, push }: Turn) -> Option<Turn> {
        let midturn = self.script.tree.position(self.cue).after_move(mv);
        let won = Some(Score::Win(self.script.solver()));
        let wins = midturn.positions_after(push).all(|(_, next)| next.decision().map(|outcome| outcome.score) == won);
        if !wins {
            return None;
        }
        midturn.positions_after(push).next().map(|(push, _)| Turn { mv, push })
    }

    pub fn hear_answer(&mut self, line: &ScoredLine) {
        self.script.tree.add_line(self.cue, &line.shown());
        self.begin();
    }

    pub fn hear_verdict(&mut self, AttemptVerdict { merit, mut line }: AttemptVerdict) {
        let (Some(&tried), Some(answer)) = (line.first(), self.script.answer(self.cue)) else { return };
        let variation = self.script.foreseen(self.cue, tried);
        // The teacher's line says more than the engine's, if it goes on.
        let written = variation.map(|node| self.script.tree.turns_from(node));
        let written = written.filter(|written| written.len() > 1 || written[0] != tried);
        let why = match (merit, variation) {
            (AttemptMerit::Wins | AttemptMerit::AsGood, Some(node)) => return self.go_to(node),
            (AttemptMerit::Wins, None) => return self.accept(&line),
            (AttemptMerit::AsGood, None) if self.script.grading == Grading::Lenient => return self.accept(&[tried]),
            (AttemptMerit::AsGood | AttemptMerit::Harmless, None)
                if self.script.grading == Grading::Strict && tried.mv == answer.turn.mv =>
            {
                let shared = line.iter().zip(answer.turns()).take_while(|(ours, theirs)| ours.mv == theirs.mv).count();
                return self.accept(&line[..shared]);
            }
            (AttemptMerit::AsGood, None) => say!("wrong-but-sound"),
            (AttemptMerit::WinsLater, _) => say!("wrong-slower"),
            (AttemptMerit::StaysWon, _) => say!("wrong-but-safe"),
            (AttemptMerit::Harmless, _) => say!("wrong-but-harmless"),
            (AttemptMerit::Fails(part), _) => {
                self.verdict_on(part, written.as_ref().unwrap_or(&line), written.is_none())
            }
        };
        match merit {
            AttemptMerit::AsGood | AttemptMerit::Harmless => line.truncate(1),
            AttemptMerit::WinsLater | AttemptMerit::StaysWon => line.truncate(2),
            AttemptMerit::Wins | AttemptMerit::Fails(_) => {}
        }
        self.refute(why, written.unwrap_or(line));
    }

    fn accept(&mut self, line: &[Turn]) {
        if let Some(node) = self.script.tree.add_line(self.cue, line) {
            self.go_to(node);
        }
    }

    fn refute(&mut self, why: Sentence, line: Vec<Turn>) {
        self.lay_out(self.cue);
        self.phase = AttemptPhase::Refuting { rest: line.into(), why };
        self.go_on();
    }

    /// Plays a turn of a refutation, with the comment that the script has on it.
    fn show(&mut self, turn: Turn) {
        let mut way = self.board.tree().turns_from(NodeId::ROOT).into_iter().chain([turn]);
        match way.try_fold(NodeId::ROOT, |node, turn| self.script.tree.child(node, turn)) {
            Some(node) => self.lay_out(node),
            None => self.play(turn),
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
        // A teacher's line may have a poor defence in it, so it is no ground for saying what the turn achieves.
        let is_proved = self.cue == self.script.start && matches!(self.goal, Goal::Win(_));
        let is_sure = is_proved || self.script.grading == Grading::Lenient;
        let purpose = TurnPurpose::of(self.board.position(), &answer);
        self.board.answer_hint(answer.turn, purpose.filter(|purpose| is_sure || *purpose == TurnPurpose::Mates(1)));
        self.is_given_up |= self.board.hint().is_some_and(|hint| hint.is_whole);
    }

    /// Whether the next turn comes by itself. It waits where there is a comment to read.
    pub fn goes_on_unasked(&self) -> bool {
        let is_due = match &self.phase {
            AttemptPhase::Replying => true,
            AttemptPhase::Refuting { rest, .. } => !rest.is_empty(),
            _ => false,
        };
        is_due && self.board.is_at_end() && !self.board.has_comment()
    }

    /// Plays the turn that is due or, after a refutation, takes the wrong turn back.
    pub fn go_on(&mut self) {
        match &mut self.phase {
            AttemptPhase::Replying => self.go_to(self.script.next(self.cue).unwrap_or(self.cue)),
            AttemptPhase::Refuting { rest, .. } => match rest.pop_front() {
                Some(turn) => self.show(turn),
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

    /// What to say of `line`, which is a wrong turn and what follows it. The line is the engine's or else the author's.
    fn verdict_on(&self, part: TurnPart, line: &[Turn], is_engines: bool) -> Sentence {
        let mistake = match part {
            TurnPart::Move => say!("wrong-move"),
            TurnPart::Push => say!("wrong-push"),
            TurnPart::Stones => say!("wrong-stones"),
        };
        // The author's own words on the wrong turn tell its refutation.
        let written = line.first().and_then(|&tried| self.script.foreseen(self.cue, tried));
        let tree = &self.script.tree;
        let mut nodes = written.into_iter().flat_map(|first| [first].into_iter().chain(tree.continuation(first)));
        if !is_engines && nodes.any(|node| !tree.notes(node).markup().words.is_empty()) {
            return mistake;
        }
        mistake.followed_by(self.tell_reply(line, is_engines))
    }

    /// The reply to the wrong turn that `line` starts with, and what it achieves where that is sure.
    fn tell_reply(&self, line: &[Turn], is_engines: bool) -> Option<Sentence> {
        let (&wrong, rest) = line.split_first()?;
        let after = self.script.tree.position(self.cue).after(wrong);
        let reply = ScoredLine::of_turns(&after, rest)?;
        let is_sure = |purpose: &TurnPurpose| *purpose == TurnPurpose::Mates(1) || (is_engines && purpose.is_forcing());
        let purpose = TurnPurpose::of(&after, &reply).filter(is_sure);
        let told = say!("wrong-reply", side = after.mover(), turn = turn_text(&after, reply.turn));
        Some(told.followed_by(purpose.as_ref().map(Sentence::from)))
    }
}
