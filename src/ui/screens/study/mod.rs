//! A replay, and a game after its end: a turn is a variation, and the result stands.

mod action;
mod analysis;
mod engine_panel;
mod fault_card;
mod graph;
mod mistake_card;
mod play_on;
mod playback;
mod source;
mod summary;
mod unsaved;
mod view;

use std::time::Duration;

pub use self::source::FileOrigin;
use self::{
    action::Action,
    analysis::Analysis,
    mistake_card::MistakeCard,
    playback::Playback,
    source::GameSource,
    unsaved::{Unsaved, Work},
};
use crate::{
    engine::{self, REVIEW_NODES, ReviewProgress, ScoredLine, WinChances},
    game::{Game, NodeId},
    language::{annotate, say},
    rules::{Color, Ending, Turn},
    ui::{
        commands::{
            Availability, BoardCommand, CommandSet, CommonCommand, Condition, Keymap, StudyCommand, TurnEntryCommand,
        },
        parts::{
            AcceptedTurns, BoardAction, BoardEvent, ClickTarget, GameBoard, Input, Job, Match, MouseInput, Route,
            Screen, ScreenContent, ScreenContext, ScreenEvent, UnsavedWork,
            board::{
                cursor::Cursor,
                turn_entry::{TurnEntryAction, TurnPhase},
            },
        },
    },
};

pub struct StudyScreen {
    board: GameBoard,
    source: GameSource,
    unsaved: Unsaved,
    /// The game without the engine's line that is on the board, for as long as that is only looked at.
    before_line: Option<Game>,
    review: Option<Review>,
    analysis: Analysis,
    chances: Option<WinChances>,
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

impl StudyScreen {
    /// Opens at the first position, or at the last good one of a game that has a fault.
    pub fn of_file(game: Game, origin: FileOrigin) -> Self {
        let at = if origin.fault.is_some() { game.tree().end() } else { NodeId::ROOT };
        Self::new(game, at, Color::White, GameSource::File(origin))
    }

    pub fn after(Match { game, near, earlier }: Match) -> Self {
        let end = game.tree().end();
        Self::new(game, end, near, GameSource::JustPlayed(earlier))
    }

    pub fn of_scratch(game: Game, near: Color) -> Self {
        let mut study = Self::new(game, NodeId::ROOT, near, GameSource::Scratch);
        study.analysis.is_on = true;
        study
    }

    fn new(game: Game, at: NodeId, near: Color, source: GameSource) -> Self {
        let chances = WinChances::of(&game);
        let unsaved = Unsaved::since(&game);
        let board = GameBoard::new(game, at, near, Cursor::One(Cursor::HOME[near as usize]));
        Self {
            board,
            source,
            unsaved,
            before_line: None,
            review: None,
            analysis: Analysis::default(),
            chances,
            playback: Playback::STOPPED,
            shows_cursor: false,
        }
    }

    /// A variation needs a turn to stand beside, so none can follow a result that was reached without any.
    fn accepted_turns(&self) -> AcceptedTurns {
        let is_bare_result = self.board.outcome().is_some() && self.board.at() == NodeId::ROOT;
        if is_bare_result || self.board.position().decision().is_some() {
            let back = BoardCommand::Step(-1).key();
            AcceptedTurns::Closed(say!("game-over", back = back, menu = CommonCommand::Menu.key()))
        } else {
            AcceptedTurns::Record
        }
    }

    fn act_on_board(&mut self, action: BoardAction, context: &mut ScreenContext<Action>) {
        if let BoardAction::Entry(entry) = action {
            let was_hidden = self.hides_cursor();
            self.shows_cursor = true;
            // Nobody means to pick up what stands under a cursor that could not be seen.
            if was_hidden && entry == TurnEntryAction::Command(TurnEntryCommand::Choose) {
                return;
            }
        }
        if let BoardAction::Command(BoardCommand::Mistake(_)) = action
            && self.board.game.mistakes().is_empty()
            && let Some(slip) = self.chances.as_ref().and_then(|chances| chances.largest_slip(self.board.tree()))
        {
            return self.board.go_to(slip);
        }
        match self.board.act(action, self.accepted_turns(), context) {
            Some(BoardEvent::Turns(turns)) => {
                let first_new = self.own_game().tree().next_id();
                let reached = self.add_turns(&turns);
                self.board.go_to(reached);
                self.playback.pause();
                if reached >= first_new {
                    self.keep(Work::Turns, context);
                }
            }
            Some(BoardEvent::Edited) => self.keep(Work::Annotations, context),
            None => {}
        }
        if self.board.phase() != TurnPhase::Idle {
            self.playback.pause();
        }
    }

    /// Returns the node that `turns` lead to.
    fn add_turns(&mut self, turns: &[Turn]) -> NodeId {
        turns.iter().fold(self.board.at(), |node, &turn| self.board.game.suggest(node, turn))
    }

    /// The player has changed the game. Its save, if it has one, gets that at once, with any line that it is in.
    fn keep(&mut self, work: Work, context: &mut ScreenContext<Action>) {
        self.chances = WinChances::of(&self.board.game);
        self.playback.stop();
        self.before_line = None;
        if self.source.has_save(&self.board.game) {
            context.request(self.source.save(&self.board.game));
        } else {
            self.unsaved.note(work, &self.board.game);
        }
    }

    /// The game without any line of the engine's that is only being looked at.
    fn own_game(&self) -> &Game {
        self.before_line.as_ref().unwrap_or(&self.board.game)
    }

    fn drop_line_once_left(&mut self) {
        if self.own_game().tree().contains(self.board.at()) && self.playback.countdown().is_none() {
            self.drop_line();
        }
    }

    /// Takes the engine's line off the board, and goes back to where it starts.
    fn drop_line(&mut self) {
        let Some(game) = self.before_line.take() else { return };
        let home = self.board.tree().ancestry(self.board.at()).find(|&node| game.tree().contains(node));
        if let Some(home) = home.filter(|&home| home != self.board.at()) {
            self.board.go_to(home);
        }
        self.analysis.forget_all_outside(game.tree());
        self.playback.stop();
        self.board.game = game;
    }

    /// The card of the mistake on the board, unless the engine has its place.
    fn mistake(&self) -> Option<MistakeCard> {
        if self.analysis.is_on { None } else { MistakeCard::of(&self.board) }
    }

    /// The line at `place`, of the engine's or of the two of a mistake.
    fn play_out(&mut self, place: usize) {
        let at = self.board.at();
        let line = self.analysis.result(at).and_then(|result| result.lines().nth(place)).map(ScoredLine::shown);
        let (end, turns) = match (line, self.mistake().map(|card| card.recorded), place) {
            (Some(line), ..) if self.accepted_turns() == AcceptedTurns::Record => {
                self.before_line.get_or_insert_with(|| self.board.game.clone());
                (self.add_turns(&line), line.len())
            }
            (None, Some(mistake), 0) => (mistake.better_end, mistake.mistake.better.turns().len()),
            (None, Some(mistake), 1) => (mistake.punishment_end, mistake.mistake.punishment.turns().len() - 1),
            _ => return,
        };
        self.playback.play_out(&mut self.board, end, turns);
    }

    fn availability(&self, command: StudyCommand) -> Availability {
        let has_turns = self.board.tree().end() != NodeId::ROOT;
        let is_reviewing = self.review_progress().is_some();
        let is_reviewed = self.review == Some(Review::Done(self.own_game().tree().end()));
        let has_mistakes = self.chances.as_ref().is_some_and(|chances| chances.has_mistakes);
        match command {
            StudyCommand::Pace(_) => Availability::now_if(self.playback.pace().is_some()),
            StudyCommand::Return => Availability::now_if(self.playback.home(&self.board).is_some()),
            StudyCommand::Review => Availability::now_if(has_turns && !is_reviewing && !is_reviewed),
            StudyCommand::StopReview => Availability::now_if(is_reviewing),
            StudyCommand::Summary => Availability::now_if(is_reviewed || has_mistakes),
            StudyCommand::SaveCopy => Availability::now_if(has_turns),
            StudyCommand::OtherVariant => Availability::only_if(self.source.is_variant_guessed()),
            StudyCommand::AddExercise => Availability::only_if(matches!(self.source, GameSource::Scratch)),
            StudyCommand::Board(_)
            | StudyCommand::Cursor(..)
            | StudyCommand::Autoplay
            | StudyCommand::Engine
            | StudyCommand::Threat
            | StudyCommand::PlayOut(_)
            | StudyCommand::Rematch
            | StudyCommand::PlayOn
            | StudyCommand::Save => Availability::Now,
        }
    }

    fn command(&mut self, command: StudyCommand, context: &mut ScreenContext<Action>) {
        match command {
            StudyCommand::Board(command) => self.act_on_board(BoardAction::Command(command), context),
            StudyCommand::Cursor(right, up) => {
                let action = TurnEntryAction::Command(TurnEntryCommand::Cursor(right, up));
                self.act_on_board(BoardAction::Entry(action), context);
            }
            StudyCommand::Autoplay if self.playback.pace().is_some() => self.playback.pause(),
            StudyCommand::Autoplay => self.playback.play_game(&mut self.board),
            StudyCommand::Pace(direction) => self.playback.change_pace(direction),
            StudyCommand::Engine => self.analysis.is_on = !self.analysis.is_on,
            StudyCommand::Threat => {
                if !self.analysis.switch_threat(&self.board) {
                    let is_check = self.board.position().in_check() && self.board.outcome().is_none();
                    context.tell(say!("threat-moot", check = is_check));
                }
            }
            StudyCommand::PlayOut(place) => self.play_out(place),
            StudyCommand::Return => {
                self.board.go_to(self.playback.home(&self.board).unwrap_or(self.board.at()));
                self.playback.stop();
            }
            StudyCommand::Rematch => {
                context.go(Route::Rematch(Match::rematch(&self.board.game, self.source.earlier()).into()))
            }
            StudyCommand::Review => self.review = Some(Review::Running(0.0)),
            StudyCommand::StopReview => {
                self.review = None;
                self.board.early_marks.clear();
            }
            StudyCommand::Summary => context.ask(summary::menu(&self.board.game)),
            StudyCommand::PlayOn => play_on::play_on(&self.board, &self.source, context),
            StudyCommand::Save | StudyCommand::SaveCopy => {
                self.before_line = None;
                context.request(self.source.save(&self.board.game));
            }
            StudyCommand::OtherVariant => context.go(Route::VariantAfter(self.board.game.variant())),
            StudyCommand::AddExercise => context.add_exercise(self.board.game.clone()),
        }
    }

    fn review_job(&self) -> Job<Self, Action> {
        let game = self.own_game().clone();
        Job::<Self, _>::new(
            game.tree().end(),
            move |_, job| {
                let progress = |step| job.report(move |study| study.take_progress(step));
                engine::review(game.tree(), REVIEW_NODES, job.stop, progress)
            },
            Self::take_review,
        )
    }

    fn take_progress(&mut self, ReviewProgress { done, mark }: ReviewProgress) {
        self.review = Some(Review::Running(done));
        self.board.early_marks.extend(mark);
    }

    fn take_review(&mut self, review: engine::Review, context: &mut ScreenContext<Action>) {
        self.board.early_marks.clear();
        self.drop_line();
        self.review = Some(Review::Done(self.board.tree().end()));
        annotate(&mut self.board.game, &review);
        self.keep(Work::Review, context);
        // The mistakes are shown in the engine's place.
        self.analysis.is_on = false;
        if context.dialog.is_none() && context.prompt.is_none() && self.board.phase() == TurnPhase::Idle {
            context.ask(summary::menu(&self.board.game));
        }
    }

    fn review_progress(&self) -> Option<f32> {
        if let Some(Review::Running(done)) = self.review { Some(done) } else { None }
    }

    fn hides_cursor(&self) -> bool {
        !self.shows_cursor && self.board.phase() == TurnPhase::Idle
    }
}

impl Screen for StudyScreen {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        // A flag can fall on somebody who is about to type a turn, whose letters must not turn into commands.
        let has_flag_fallen = matches!(self.source, GameSource::JustPlayed(_))
            && self.board.game.outcome().is_some_and(|outcome| outcome.ending == Ending::Time);
        let conditions = self
            .board
            .conditions()
            .with(Condition::TypesTurns, has_flag_fallen)
            .with(Condition::Editable, true)
            .with(Condition::AtFinalTurn, self.board.is_at_end() && self.board.tree().is_ended_at(self.board.at()))
            .with(Condition::CursorShown, !self.hides_cursor())
            .with(Condition::Watching, self.hides_cursor() && self.accepted_turns() == AcceptedTurns::Record)
            .with(Condition::EngineOn, self.analysis.is_on)
            .with(Condition::HasLines, self.analysis.result(self.board.at()).is_some() || self.mistake().is_some())
            .with(Condition::Evaluated, self.chances.is_some());
        let own = Keymap::new(self.source.conditions(conditions));
        self.board.keymap(own.with_available(Action::Command, |command| self.availability(command)))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        match input {
            Input::Mouse(MouseInput::Press(ClickTarget::Row(place))) => {
                Some(Action::Command(StudyCommand::PlayOut(place)))
            }
            _ => BoardAction::of(input, self.board.conditions()).map(Action::Board),
        }
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Board(action) => self.act_on_board(action, context),
            Action::Command(command) => self.command(command, context),
            Action::TryAgain(side) => context.visit(Route::TryAgain(summary::exercises(&self.board.game, side))),
        }
        self.drop_line_once_left();
    }

    fn hear(&mut self, event: ScreenEvent, context: &mut ScreenContext<Action>) {
        match event {
            // The turn that a dialog is about has to stay on the board.
            ScreenEvent::TimePassed(_) if context.dialog.is_some() => self.playback.pause(),
            ScreenEvent::TimePassed(time) => {
                let has_stepped = self.playback.pass_time(time, &mut self.board);
                if has_stepped {
                    context.notice = None;
                }
            }
            ScreenEvent::CopySaved => self.unsaved = Unsaved::since(self.own_game()),
            _ => {}
        }
        self.drop_line_once_left();
    }

    fn content(&self) -> ScreenContent<'_> {
        ScreenContent::Board(&self.board)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.playback.countdown()
    }

    fn job(&self) -> Option<Job<Self, Action>> {
        if self.review_progress().is_some() {
            return Some(self.review_job());
        }
        let hint = self.board.hint_job(|study: &mut Self| &mut study.board);
        hint.or_else(|| self.analysis.job(&self.board, |study: &mut Self| &mut study.analysis))
    }

    fn unsaved(&self) -> Option<UnsavedWork> {
        self.unsaved.work(self.own_game())
    }
}
