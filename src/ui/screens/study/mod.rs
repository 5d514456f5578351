//! A replay, and a game after its end: a turn is a variation, and the result stands.

mod analysis;
mod chances;
mod counsel;
mod graph;
mod playback;
mod reopening;
mod source;
mod summary;
mod view;

use std::time::Duration;

use self::{analysis::Analysis, chances::Chances, playback::Playback, source::Source};
use crate::{
    engine::{self, RecordedMistake, ScoredLine},
    game::{Game, NodeId},
    language::{Sentence, annotate, say},
    rules::{Color, Turn},
    store::Transcript,
    ui::{
        commands::{Commanded, CommonCommand, EntryCommand, Fact, Keymap, StudyCommand, TableCommand},
        parts::{
            context::Context,
            input::{Input, Pointer, Spot},
            job::Job,
            request::{News, Route, Unsaved},
            screen::{Screen, Subject},
            sitting::Sitting,
            table::{
                Access, Happening, Table, TableAction,
                cursor::Cursor,
                entry::{EntryAction, Stage},
            },
        },
    },
};

pub struct Study {
    table: Table,
    source: Source,
    has_unsaved_work: bool,
    /// The game without the engine's line that is on the board, for as long as that is only looked at.
    before_line: Option<Game>,
    review: Option<Review>,
    analysis: Analysis,
    chances: Option<Chances>,
    playback: Playback,
    /// The cursor stays out of sight until it is used.
    shows_cursor: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Review {
    /// This share of it is done.
    Running(f32),
    /// Of the main line that ends here.
    Done(NodeId),
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(TableAction),
    Command(StudyCommand),
    TryAgain(Color),
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        Self::Table(action)
    }
}

impl Study {
    /// Opens at the first position, or at the last good one of a game that is at fault.
    pub fn of_file(game: Game, error: Option<Sentence>, is_listed: bool) -> Self {
        let at = if error.is_some() { game.tree().end() } else { NodeId::ROOT };
        Self::new(game, at, Color::White, Source::File { error, is_listed })
    }

    pub fn after(Sitting { game, near, earlier }: Sitting) -> Self {
        let end = game.tree().end();
        Self::new(game, end, near, Source::Evening(earlier))
    }

    pub fn of_scratch(game: Game, near: Color) -> Self {
        let mut study = Self::new(game, NodeId::ROOT, near, Source::Scratch);
        study.analysis.is_on = true;
        study
    }

    fn new(game: Game, at: NodeId, near: Color, source: Source) -> Self {
        let chances = Chances::of(&game);
        let table = Table::new(game, at, near, Cursor::One(Cursor::HOME[near as usize]));
        Self {
            table,
            source,
            has_unsaved_work: false,
            before_line: None,
            review: None,
            analysis: Analysis::default(),
            chances,
            playback: Playback::STOPPED,
            shows_cursor: false,
        }
    }

    /// A variation needs a turn to stand beside, so none can follow a result that was reached without any.
    fn access(&self) -> Access {
        let is_bare_result = self.table.outcome().is_some() && self.table.at() == NodeId::ROOT;
        if is_bare_result || self.table.position().decision().is_some() {
            Access::Closed(say!("game-over", back = TableCommand::Step(-1).key(), menu = CommonCommand::Menu.key()))
        } else {
            Access::Record
        }
    }

    fn act_at_table(&mut self, action: TableAction, context: &mut Context<Action>) {
        if matches!(action, TableAction::Entry(_)) && !std::mem::replace(&mut self.shows_cursor, true) {
            // Nobody means to pick up what stands under a cursor that could not be seen.
            if action == TableAction::Entry(EntryAction::Command(EntryCommand::Choose))
                && self.table.stage() == Stage::Idle
            {
                return;
            }
        }
        if let TableAction::Command(TableCommand::Mistake(_)) = action
            && self.table.game.mistakes().is_empty()
            && let Some(slip) = self.chances.as_ref().and_then(|chances| chances.largest_slip(self.table.tree()))
        {
            return self.table.go_to(slip);
        }
        match self.table.act(action, self.access(), context) {
            Some(Happening::Turns(turns)) => {
                let first_new = self.own_game().tree().next_id();
                let reached = self.add_turns(&turns);
                self.table.go_to(reached);
                self.playback.pause();
                if reached >= first_new {
                    self.keep(context);
                }
            }
            Some(Happening::Edited) => self.keep(context),
            None => {}
        }
        if self.table.stage() != Stage::Idle {
            self.playback.pause();
        }
    }

    /// Returns the node that `turns` lead to.
    fn add_turns(&mut self, turns: &[Turn]) -> NodeId {
        turns.iter().fold(self.table.at(), |node, &turn| self.table.game.suggest(node, turn))
    }

    /// The player has changed the game. Its save, if it has one, gets that at once, with any line that it is in.
    fn keep(&mut self, context: &mut Context<Action>) {
        self.chances = Chances::of(&self.table.game);
        self.playback.stop();
        self.before_line = None;
        self.has_unsaved_work = !self.source.has_save(&self.table.game);
        if !self.has_unsaved_work {
            context.request(self.source.save(&self.table.game));
        }
    }

    fn own_game(&self) -> &Game {
        self.before_line.as_ref().unwrap_or(&self.table.game)
    }

    fn drop_line_once_left(&mut self) {
        if self.own_game().tree().contains(self.table.at()) && self.playback.countdown().is_none() {
            self.drop_line();
        }
    }

    /// Takes the engine's line off the board, and goes back to where it starts.
    fn drop_line(&mut self) {
        let Some(game) = self.before_line.take() else { return };
        let home = self.table.tree().ancestry(self.table.at()).find(|&node| game.tree().contains(node));
        if let Some(home) = home.filter(|&home| home != self.table.at()) {
            self.table.go_to(home);
        }
        self.analysis.forget_all_outside(game.tree());
        self.playback.stop();
        self.table.game = game;
    }

    /// The mistake that led to the position on the board, unless the engine has its place.
    fn mistake(&self) -> Option<RecordedMistake> {
        RecordedMistake::of(self.table.tree(), self.table.at()).filter(|_| !self.analysis.is_on)
    }

    /// The line at `place`, of the engine's or of the two of a mistake.
    fn play_out(&mut self, place: usize) {
        let at = self.table.at();
        let line = self.analysis.result(at).and_then(|result| result.lines().nth(place)).map(ScoredLine::shown);
        let (end, turns) = match (line, self.mistake(), place) {
            (Some(line), ..) if self.access() == Access::Record => {
                self.before_line.get_or_insert_with(|| self.table.game.clone());
                (self.add_turns(&line), line.len())
            }
            (None, Some(mistake), 0) => (mistake.better_end, mistake.mistake.better.len()),
            (None, Some(mistake), 1) => (mistake.punishment_end, mistake.mistake.punishment.len() - 1),
            _ => return,
        };
        self.playback.play_out(&mut self.table, end, turns);
    }

    fn command(&mut self, command: StudyCommand, context: &mut Context<Action>) {
        match command {
            StudyCommand::Table(command) => self.act_at_table(TableAction::Command(command), context),
            StudyCommand::Autoplay if self.playback.pace().is_some() => self.playback.pause(),
            StudyCommand::Autoplay => self.playback.play_game(&mut self.table),
            StudyCommand::Pace(way) => self.playback.change_pace(way),
            StudyCommand::Engine => self.analysis.is_on = !self.analysis.is_on,
            StudyCommand::Threat => {
                if !self.analysis.switch_threat(&self.table) {
                    let is_check = self.table.position().in_check() && self.table.outcome().is_none();
                    context.tell(say!("threat-moot", check = is_check));
                }
            }
            StudyCommand::PlayOut(place) => self.play_out(place),
            StudyCommand::Return => {
                self.table.go_to(self.playback.home(&self.table).unwrap_or(self.table.at()));
                self.playback.stop();
            }
            StudyCommand::Rematch => {
                context.go(Route::Rematch(Sitting::rematch(&self.table.game, self.source.earlier()).into()))
            }
            StudyCommand::Review => self.review = Some(Review::Running(0.0)),
            StudyCommand::StopReview => self.review = None,
            StudyCommand::Summary => context.ask(summary::menu(&self.table.game)),
            StudyCommand::PlayOn => reopening::play_on(&self.table, &self.source, context),
            StudyCommand::Save => {
                self.before_line = None;
                context.request(self.source.save(&self.table.game));
            }
            StudyCommand::AddExercise => context.add_exercise(self.table.game.clone()),
        }
    }

    fn review_job(&self) -> Job<Self> {
        let game = self.own_game().clone();
        Job::<Self>::new(
            game.tree().end(),
            move |_, job| {
                let progress = |share| job.report(move |study| study.review = Some(Review::Running(share)));
                engine::review(&game, job.stop, progress)
            },
            Self::take_review,
        )
    }

    fn take_review(&mut self, review: engine::Review, context: &mut Context<Action>) {
        self.drop_line();
        self.review = Some(Review::Done(self.table.tree().end()));
        annotate(&mut self.table.game, &review);
        self.keep(context);
        // The mistakes are shown in the engine's place.
        self.analysis.is_on = false;
        if context.dialog.is_none() && context.prompt.is_none() && self.table.stage() == Stage::Idle {
            context.ask(summary::menu(&self.table.game));
        }
    }

    fn review_progress(&self) -> Option<f32> {
        if let Some(Review::Running(done)) = self.review { Some(done) } else { None }
    }

    fn hides_cursor(&self) -> bool {
        !self.shows_cursor && self.table.stage() == Stage::Idle
    }
}

impl Screen for Study {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let is_reviewed = self.review == Some(Review::Done(self.own_game().tree().end()));
        let facts = self
            .table
            .facts()
            .with(Fact::Editable, true)
            .with(Fact::Pointing, !self.hides_cursor())
            .with(Fact::Watching, self.hides_cursor() && self.access() == Access::Record)
            .with(Fact::Autoplaying, self.playback.pace().is_some())
            .with(Fact::EngineOn, self.analysis.is_on)
            .with(Fact::HasLines, self.analysis.result(self.table.at()).is_some() || self.mistake().is_some())
            .with(Fact::Strayed, self.playback.home(&self.table).is_some())
            .with(Fact::Evaluated, self.chances.is_some())
            .with(Fact::Reviewing, self.review_progress().is_some())
            .with(Fact::HasSummary, is_reviewed || self.chances.as_ref().is_some_and(|it| it.has_mistakes))
            .with(Fact::Reviewed, is_reviewed);
        TableAction::keymap(self.source.facts(facts), Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        match input {
            Input::Pointer(Pointer::Press(Spot::Row(place))) => Some(Action::Command(StudyCommand::PlayOut(place))),
            _ => TableAction::of(input, self.table.facts()).map(Action::Table),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Table(action) => self.act_at_table(action, context),
            Action::Command(command) => self.command(command, context),
            Action::TryAgain(side) => context.visit(Route::TryAgain(summary::exercises(&self.table.game, side))),
        }
        self.drop_line_once_left();
    }

    fn hear(&mut self, news: News, context: &mut Context<Action>) {
        match news {
            // The turn that a dialog is about has to stay on the board.
            News::TimePassed(_) if context.dialog.is_some() => self.playback.pause(),
            News::TimePassed(time) if self.playback.pass_time(time, &mut self.table) => context.notice = None,
            News::CopySaved if !self.source.has_save(&self.table.game) => self.has_unsaved_work = false,
            _ => {}
        }
        self.drop_line_once_left();
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Table(&self.table)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.playback.countdown()
    }

    fn job(&self) -> Option<Job<Self>> {
        let review = self.review_progress().map(|_| self.review_job());
        let hint = || self.table.hint_job(|study: &mut Self| &mut study.table);
        review.or_else(hint).or_else(|| self.analysis.job(&self.table))
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.has_unsaved_work.then(|| Unsaved::Savable(Transcript::of(self.own_game())))
    }
}
