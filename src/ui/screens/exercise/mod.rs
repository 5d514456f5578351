//! Lessons, puzzles and mistakes that are tried again: a turn is an answer.

mod attempt;
mod course;
mod file;
mod script;
mod view;

use std::time::Duration;

use self::attempt::{Attempt, Phase};
pub use self::{
    course::{Course, Kind},
    file::exercises_of,
};
use crate::{
    engine::{GameState, Limits, SearchRequest, judge_attempt},
    language::say,
    ui::{
        commands::{Commanded, ExerciseCommand, Fact, Keymap},
        parts::{
            context::Context,
            input::Input,
            job::Job,
            menu::Menu,
            request::{News, Request, Route},
            rows::cycle,
            screen::{Screen, Subject},
            table::{Access, Happening, TableAction, entry::EntryAction},
        },
    },
};

/// Before each turn that comes by itself.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Exercise {
    course: Course,
    attempt: Attempt,
    /// What is left of the pause.
    countdown: Duration,
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(TableAction),
    Command(ExerciseCommand),
    Open(usize),
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        Self::Table(action)
    }
}

impl Exercise {
    /// `None` for an empty course.
    pub fn new(course: Course) -> Option<Self> {
        Some(Self { attempt: Attempt::new(course.script(course.place)?), course, countdown: PAUSE })
    }

    /// Whether it is for the player to say when things go on.
    fn waits(&self) -> bool {
        let is_looking_back = !self.attempt.table.is_at_end();
        is_looking_back || matches!(self.attempt.phase, Phase::Replying | Phase::Refuting { .. } | Phase::Done)
    }

    fn access(&self) -> Access {
        match self.attempt.phase {
            _ if self.waits() => Access::Closed(say!("exercise-waits", key = ExerciseCommand::GoOn.key())),
            Phase::Asking => Access::OneTurn,
            _ => Access::Closed(say!("engine-thinking")),
        }
    }

    fn act_at_table(&mut self, action: TableAction, context: &mut Context<Action>) {
        match action {
            TableAction::Entry(EntryAction::Press(_)) if self.waits() && self.attempt.phase != Phase::Done => {
                return self.command(ExerciseCommand::GoOn, context);
            }
            TableAction::Typed(_) => self.attempt.retry(),
            _ => {}
        }
        let access = self.access();
        // An open prompt would take the key that goes on.
        if let (TableAction::Typed(_), Access::Closed(reason)) = (&action, &access) {
            context.prompt = None;
            return context.warn(reason.clone());
        }
        let tried = match self.attempt.table.act(action, access, context) {
            Some(Happening::Turns(turns)) => turns.first().copied(),
            Some(Happening::Edited) | None => self.attempt.pending_turn(),
        };
        let Some(tried) = tried else { return };
        // What follows is read, and then goes on by single keys.
        context.prompt.take_if(|prompt| prompt.text().is_empty());
        if let Some(refusal) = self.attempt.try_turn(tried) {
            context.warn(refusal);
        }
    }

    fn command(&mut self, command: ExerciseCommand, context: &mut Context<Action>) {
        let table = &mut self.attempt.table;
        match command {
            ExerciseCommand::GoOn if !table.is_at_end() => table.go_to(table.tree().end()),
            ExerciseCommand::GoOn if self.attempt.phase == Phase::Done => self.open(self.course.next_place(), context),
            ExerciseCommand::GoOn => self.attempt.go_on(),
            ExerciseCommand::Hint => self.attempt.hint(),
            ExerciseCommand::Reveal => self.attempt.reveal(),
            ExerciseCommand::Analyse => context.visit(Route::Analysis(self.attempt.script.whole().into(), table.near)),
            ExerciseCommand::Next(way) => self.open(cycle(self.course.place, way, self.course.len()), context),
            ExerciseCommand::Contents => context.ask(self.contents()),
        }
    }

    fn contents(&self) -> Menu<Action> {
        let course = &self.course;
        let menu = Menu::new(say!("contents-title", solved = course.solved(), all = course.len()), None);
        let add = |menu: Menu<_>, place| {
            let label = say!(
                "contents-entry",
                solved = course.is_solved(place),
                number = place + 1,
                title = course.title(place)
            );
            menu.entry(label, Action::Open(place))
        };
        (0..course.len()).fold(menu, add).selecting(course.place)
    }

    /// Past its end, a lesson leads on to its game.
    fn open(&mut self, place: usize, context: &mut Context<Action>) {
        match (self.course.script(place), self.course.kind) {
            (Some(script), _) => (self.attempt, self.course.place) = (Attempt::new(script), place),
            (None, Kind::Lesson(variant)) => context.go(Route::Seating(variant)),
            (None, Kind::Puzzles | Kind::Mistakes) => {
                context.tell(say!("course-ended", solved = self.course.solved(), all = self.course.len()));
                context.go(Route::Back);
            }
        }
    }

    fn note_progress(&mut self, context: &mut Context<Action>) {
        if self.attempt.phase == Phase::Done && !self.attempt.is_given_up {
            context.requests.extend(self.course.note_solved().map(Request::NoteSolved));
        }
        if self.next_tick().is_none() {
            self.countdown = PAUSE;
        }
    }
}

impl Screen for Exercise {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let facts = self
            .attempt
            .table
            .facts()
            .with(Fact::Live, !self.waits())
            .with(Fact::Nested, self.course.kind == Kind::Mistakes)
            .with(Fact::Waiting, self.waits())
            .with(Fact::Pointing, !self.waits())
            .with(Fact::CanHint, self.access() == Access::OneTurn)
            .with(Fact::Solved, self.attempt.phase == Phase::Done);
        TableAction::keymap(facts, Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        TableAction::of(input, self.keymap().facts()).map(Action::Table)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Table(action) => self.act_at_table(action, context),
            Action::Command(command) => self.command(command, context),
            Action::Open(place) => self.open(place, context),
        }
        self.note_progress(context);
    }

    fn hear(&mut self, news: News, context: &mut Context<Action>) {
        let News::TimePassed(time) = news else { return };
        self.countdown = self.countdown.saturating_sub(time);
        if self.next_tick() == Some(Duration::ZERO) {
            self.attempt.go_on();
            self.countdown = PAUSE;
        }
        self.note_progress(context);
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Table(&self.attempt.table)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.attempt.goes_on_unasked().then_some(self.countdown)
    }

    fn job(&self) -> Option<Job<Self>> {
        let Attempt { script, cue, phase, .. } = &self.attempt;
        let state = GameState::at(&script.tree, *cue);
        match *phase {
            Phase::Finding => Some(Job::<Self>::new(
                self.course.place,
                |engine, job| engine.best(&SearchRequest::new(state, Limits::HINT), job.stop),
                |exercise, line, context| {
                    exercise.attempt.hear_answer(&line);
                    exercise.note_progress(context);
                },
            )),
            Phase::Judging(tried) => {
                let answer = script.answer(*cue)?;
                Some(Job::<Self>::new(
                    tried,
                    move |engine, job| judge_attempt(engine, state, &answer, tried, job.stop),
                    |exercise, verdict, context| {
                        exercise.attempt.hear_verdict(verdict);
                        exercise.note_progress(context);
                    },
                ))
            }
            Phase::Asking | Phase::Replying | Phase::Refuting { .. } | Phase::Done => None,
        }
    }
}
