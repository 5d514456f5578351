//! Lessons, puzzles and mistakes that are tried again: a turn is an answer.

mod action;
mod attempt;
mod contents;
mod course;
mod file;
mod script;
mod view;

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use self::{
    action::Action,
    attempt::{Attempt, AttemptPhase, Goal},
};
pub use self::{
    course::{Course, CourseKind},
    file::exercises_of,
};
use crate::{
    engine::{GameState, Limits, SearchRequest, judge_attempt, judge_retry, proved_win},
    language::say,
    ui::{
        commands::{Availability, CommandSet, Condition, ExerciseCommand, Keymap},
        parts::{
            AcceptedTurns, BoardAction, BoardEvent, Input, Job, Request, Route, Screen, ScreenContent, ScreenContext,
            ScreenEvent, board::turn_entry::TurnEntryAction,
        },
    },
};

/// Before each turn that comes by itself.
const PAUSE: Duration = Duration::from_millis(900);

pub struct ExerciseScreen {
    course: Course,
    attempt: Attempt,
    /// What is left of the pause.
    countdown: Duration,
}

impl ExerciseScreen {
    /// `None` for an empty course.
    pub fn new(course: Course) -> Option<Self> {
        Some(Self { attempt: Attempt::new(course.script(course.place)?), course, countdown: PAUSE })
    }

    /// Whether it is for the player to say when things go on.
    fn waits(&self) -> bool {
        let is_looking_back = !self.attempt.board.is_at_end();
        is_looking_back
            || matches!(self.attempt.phase, AttemptPhase::Replying | AttemptPhase::Refuting { .. } | AttemptPhase::Done)
    }

    fn accepted_turns(&self) -> AcceptedTurns {
        if self.waits() {
            AcceptedTurns::Closed(say!("exercise-waits", key = ExerciseCommand::GoOn.key()))
        } else if self.attempt.phase == AttemptPhase::Asking {
            AcceptedTurns::OneTurn
        } else {
            AcceptedTurns::Closed(say!("engine-thinking"))
        }
    }

    fn act_on_board(&mut self, action: BoardAction, context: &mut ScreenContext<Action>) {
        match action {
            BoardAction::Entry(TurnEntryAction::Press(_))
                if self.waits() && self.attempt.phase != AttemptPhase::Done =>
            {
                return self.command(ExerciseCommand::GoOn, context);
            }
            BoardAction::Typed(_) => self.attempt.retry(),
            _ => {}
        }
        let accepted_turns = self.accepted_turns();
        // An open prompt would take the key that goes on.
        if let (BoardAction::Typed(_), AcceptedTurns::Closed(reason)) = (&action, &accepted_turns) {
            context.prompt = None;
            return context.warn(reason.clone());
        }
        let tried = match self.attempt.board.act(action, accepted_turns, context) {
            Some(BoardEvent::Turns(turns)) => turns.first().copied(),
            Some(BoardEvent::Edited) | None => self.attempt.pending_turn(),
        };
        let Some(tried) = tried else { return };
        // What was typed after the answer would be taken for the next one.
        context.prompt = None;
        if let Some(refusal) = self.attempt.try_turn(tried) {
            context.warn(refusal);
        }
    }

    fn command(&mut self, command: ExerciseCommand, context: &mut ScreenContext<Action>) {
        let board = &mut self.attempt.board;
        match command {
            ExerciseCommand::GoOn if !board.is_at_end() => board.go_to(board.tree().end()),
            ExerciseCommand::GoOn if self.attempt.phase == AttemptPhase::Done => {
                self.open(self.course.next_place(), context)
            }
            ExerciseCommand::GoOn => self.attempt.go_on(),
            ExerciseCommand::Hint => self.attempt.hint(),
            ExerciseCommand::Reveal => self.attempt.reveal(),
            ExerciseCommand::Analyse => context.visit(Route::Analysis(self.attempt.script.whole().into(), board.near)),
            ExerciseCommand::Next(direction) => self.open(self.course.neighbour(direction), context),
            ExerciseCommand::Contents => context.ask(contents::exercises(&self.course)),
        }
    }

    fn narrow(&mut self, motif: Option<String>, context: &mut ScreenContext<Action>) {
        self.course.motif = motif;
        let first = self.course.open_place(0).or(self.course.places().next());
        self.open(first.unwrap_or(0), context);
        context.ask(contents::exercises(&self.course));
    }

    /// Past its end, a lesson leads on to its game, or to the next lesson.
    fn open(&mut self, place: usize, context: &mut ScreenContext<Action>) {
        context.prompt = None;
        match (self.course.script(place), self.course.kind) {
            (Some(script), _) => {
                self.attempt = Attempt::new(script);
                self.course.place = place;
            }
            (None, CourseKind::Lesson(lesson)) => match lesson.next() {
                Some(next) => context.ask(contents::after_lesson(next)),
                None => context.go(Route::NewGameForm(lesson.variant)),
            },
            (None, CourseKind::Puzzles | CourseKind::Mistakes) => {
                let (solved, all) = self.course.score();
                context.tell(say!("course-ended", solved = solved, all = all));
                context.go(Route::Back);
            }
        }
    }

    fn note_progress(&mut self, context: &mut ScreenContext<Action>) {
        let is_solved = self.attempt.phase == AttemptPhase::Done && !self.attempt.is_given_up;
        if is_solved && let Some(key) = self.course.note_solved() {
            context.request(Request::NoteSolved(key));
        }
        if self.next_tick().is_none() {
            self.countdown = PAUSE;
        }
    }
}

impl Screen for ExerciseScreen {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let conditions = self
            .attempt
            .board
            .conditions()
            .with(Condition::TypesTurns, true)
            .with(Condition::ExpectsTurns, !self.waits())
            .with(Condition::Nested, self.course.kind == CourseKind::Mistakes)
            .with(Condition::CursorShown, !self.waits())
            .with(Condition::CanHint, self.accepted_turns() == AcceptedTurns::OneTurn);
        let availability = |command| match command {
            ExerciseCommand::GoOn => Availability::now_if(self.waits()),
            ExerciseCommand::Analyse => Availability::now_if(self.attempt.phase == AttemptPhase::Done),
            ExerciseCommand::Hint | ExerciseCommand::Reveal | ExerciseCommand::Next(_) | ExerciseCommand::Contents => {
                Availability::Now
            }
        };
        self.attempt.board.keymap(Keymap::new(conditions).with_available(Action::Command, availability))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        BoardAction::of(input, self.keymap().bindings.conditions).map(Action::Board)
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Board(action) => self.act_on_board(action, context),
            Action::Command(command) => self.command(command, context),
            Action::Open(place) => self.open(place, context),
            Action::AskForMotif => context.ask(contents::motifs(&self.course)),
            Action::Narrow(motif) => self.narrow(motif, context),
            Action::Go(route) => context.go(route),
        }
        self.note_progress(context);
    }

    fn hear(&mut self, event: ScreenEvent, context: &mut ScreenContext<Action>) {
        let ScreenEvent::TimePassed(time) = event else { return };
        self.countdown = self.countdown.saturating_sub(time);
        if self.next_tick() == Some(Duration::ZERO) {
            self.attempt.go_on();
            self.countdown = PAUSE;
        }
        self.note_progress(context);
    }

    fn content(&self) -> ScreenContent<'_> {
        ScreenContent::Board(&self.attempt.board)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.attempt.goes_on_unasked().then_some(self.countdown)
    }

    fn job(&self) -> Option<Job<Self, Action>> {
        let Attempt { script, cue, phase, goal, .. } = &self.attempt;
        let state = GameState::at(&script.tree, *cue);
        match *phase {
            AttemptPhase::Finding => Some(Job::<Self, _>::new(
                self.course.place,
                |engine, job| engine.best(&SearchRequest::new(state, Limits::HINT), job.stop),
                |exercise, line, context| {
                    exercise.attempt.hear_answer(&line);
                    exercise.note_progress(context);
                },
            )),
            AttemptPhase::Judging(tried) => {
                let answer = script.answer(*cue)?;
                let kind = self.course.kind;
                Some(Job::<Self, _>::new(
                    tried,
                    move |engine, job| match kind {
                        CourseKind::Mistakes => judge_retry(engine, *state.position(), tried, job.stop),
                        _ => judge_attempt(engine, state, &answer, tried, job.stop),
                    },
                    |exercise, verdict, context| {
                        exercise.attempt.hear_verdict(verdict);
                        exercise.note_progress(context);
                    },
                ))
            }
            AttemptPhase::Asking if *goal == Goal::Unproved => {
                let position = *script.tree.position(script.start);
                let answer = script.answer(script.start)?;
                Some(Job::<Self, _>::new(
                    self.course.place,
                    move |_, job| {
                        let turns = proved_win(&position, &answer, job.stop);
                        (!job.stop.load(Relaxed)).then_some(turns)
                    },
                    |exercise, turns, _| exercise.attempt.goal = turns.map_or(Goal::BestTurn, Goal::Win),
                ))
            }
            AttemptPhase::Asking | AttemptPhase::Replying | AttemptPhase::Refuting { .. } | AttemptPhase::Done => None,
        }
    }
}
