//! A replay, and a game after its end: a turn is a variation, and the result stands.

mod autoplay;
mod chances;
mod graph;
mod source;
mod view;

use std::time::Duration;

use self::{autoplay::Autoplay, chances::Chances, source::Source};
use crate::{
    engine::Computer,
    game::{Game, NodeId, Tree},
    language::{Sentence, annotate, say},
    rules::{Color, Turn},
    store::Transcript,
    ui::{
        commands::{Commanded, CommonCommand, EntryCommand, Fact, Keymap, StudyCommand, TableCommand, Way},
        parts::{
            context::Context,
            input::Pointer,
            job::{Answer, Job, Task},
            request::{News, Request, Route},
            screen::Screen,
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
    review: Option<Review>,
    chances: Option<Chances>,
    autoplay: Autoplay,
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
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        Self::Table(action)
    }
}

impl Study {
    /// Opens at the first position, or at the last good one of a game that is at fault.
    pub fn of_file(game: Game, fault: Option<Sentence>, is_listed: bool) -> Self {
        let at = if fault.is_some() { game.tree().end() } else { NodeId::ROOT };
        Self::new(game, at, Color::White, Source::File { fault, is_listed, has_unsaved_work: false })
    }

    pub fn after(Sitting { game, near, earlier }: Sitting) -> Self {
        let end = game.tree().end();
        Self::new(game, end, near, Source::Evening(earlier))
    }

    fn new(game: Game, at: NodeId, near: Color, source: Source) -> Self {
        let chances = Chances::of(&game);
        let table = Table::new(game, at, near, Cursor::One(Cursor::HOME[near as usize]));
        Self { table, source, review: None, chances, autoplay: Autoplay::STOPPED, shows_cursor: false }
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
            Some(Happening::Turns(turns)) => self.try_out(&turns, context),
            Some(Happening::Edited) => self.keep(context),
            None => {}
        }
        if self.table.stage() != Stage::Idle {
            self.autoplay.stop();
        }
    }

    fn try_out(&mut self, turns: &[Turn], context: &mut Context<Action>) {
        let (at, known) = (self.table.at(), self.table.tree().next_id());
        let reached = turns.iter().fold(at, |node, &turn| self.table.game.suggest(node, turn));
        self.table.go_to(reached);
        self.autoplay.stop();
        if self.table.tree().next_id() != known {
            self.keep(context);
        }
    }

    /// The game has changed.
    fn keep(&mut self, context: &mut Context<Action>) {
        self.chances = Chances::of(&self.table.game);
        context.requests.extend(self.source.keep(&self.table.game));
    }

    /// The last position on the way to the board's from which a person can play on.
    fn playable(&self) -> NodeId {
        let (tree, at) = (self.table.tree(), self.table.at());
        let computer = Computer::from_tags(&self.table.game.tags).map(|computer| computer.side);
        // The computer would only end the game again in the same way.
        let is_playable =
            |&node: &NodeId| !tree.is_ended_at(node) && (node == at || computer != Some(tree.position(node).mover()));
        tree.ancestry(at).find(is_playable).unwrap_or(NodeId::ROOT)
    }

    /// Takes the result back. From the very start it is another game, and the old one is left as it is.
    fn play_on(&self, context: &mut Context<Action>) {
        let (node, mut game) = (self.playable(), self.table.game.clone());
        let (request, notice) = self.source.play_on();
        context.requests.extend(request);
        if node == NodeId::ROOT {
            context.request(Request::NewSave);
            game = Game::new(game.tags.clone(), Tree::new(*game.start()));
        }
        game.reopen_at(node, |outcome| {
            say!("comment-taken-back", outcome = Sentence::outcome(outcome, |side| say!("side", side = side)))
                .to_string()
        });
        if node != NodeId::ROOT {
            context.request(Request::Save(Transcript::of(&game)));
        }
        context.tell(notice);
        context.go(Route::Table(Sitting { game, near: self.table.near, earlier: self.source.earlier() }.into()));
    }

    fn command(&mut self, command: StudyCommand, context: &mut Context<Action>) {
        match command {
            StudyCommand::Table(command) => self.act_at_table(TableAction::Command(command), context),
            StudyCommand::Autoplay if self.autoplay.pace().is_some() => self.autoplay.stop(),
            StudyCommand::Autoplay => {
                if self.table.next().is_none() {
                    self.table.go_to(NodeId::ROOT);
                }
                self.autoplay.start();
            }
            StudyCommand::Pace(way) => self.autoplay.change_pace(way),
            StudyCommand::Rematch => {
                context.go(Route::Rematch(Sitting::rematch(&self.table.game, self.source.earlier()).into()))
            }
            StudyCommand::Review => self.review = Some(Review::Running(0.0)),
            StudyCommand::StopReview => self.review = None,
            StudyCommand::PlayOn => self.play_on(context),
            StudyCommand::SaveCopy => context.request(Request::SaveCopy(Transcript::of(&self.table.game))),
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
        let facts = self
            .table
            .facts()
            .with(Fact::Editable, true)
            .with(Fact::Pointing, !self.hides_cursor())
            .with(Fact::Watching, self.hides_cursor() && self.access() == Access::Record)
            .with(Fact::Autoplaying, self.autoplay.pace().is_some())
            .with(Fact::Reviewing, self.review_progress().is_some())
            .with(Fact::Reviewed, self.review == Some(Review::Done(self.table.tree().end())));
        TableAction::board_keys(Keymap::new(self.source.facts(facts)).with(Action::Command))
            .with(|command| TableAction::Record(command).into())
    }

    fn point(&self, pointer: Pointer) -> Option<Action> {
        TableAction::of(pointer, self.table.facts()).map(Action::Table)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Table(action) => self.act_at_table(action, context),
            Action::Command(command) => self.command(command, context),
        }
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn typed(&self, line: String) -> Option<Action> {
        Some(TableAction::Typed(line).into())
    }

    fn hear(&mut self, news: News, context: &mut Context<Action>) {
        match news {
            News::Engine(Answer::Hint(turn)) => self.table.give_hint(turn),
            News::Engine(Answer::Progress(share)) => self.review = Some(Review::Running(share)),
            News::Engine(Answer::Review(review)) => {
                self.review = Some(Review::Done(self.table.tree().end()));
                annotate(&mut self.table.game, &review);
                let [next, previous] = [Way::On, Way::Back].map(|way| TableCommand::Mistake(way).key());
                let mistakes = self.table.game.mistakes().len();
                context.tell(say!("reviewed", mistakes = mistakes, next = next, previous = previous));
                self.keep(context);
            }
            News::CopySaved => {
                self.source.note_copy();
                context.tell(say!("copy-saved"));
            }
            _ => {}
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.autoplay.countdown()
    }

    fn pass_time(&mut self, time: Duration, context: &mut Context<Action>) {
        if self.autoplay.pass_time(time) {
            context.notice = None;
            self.table.step(1);
            if self.table.next().is_none() {
                self.autoplay.stop();
            }
        }
    }

    fn task(&self) -> Option<Task> {
        if self.review_progress().is_some() {
            Some(Task::Review(self.table.tree().end()))
        } else {
            self.table.hint_task()
        }
    }

    fn job(&self, task: Task) -> Option<Job> {
        match task {
            Task::Review(_) => Some(Job::Review(self.table.game.clone().into())),
            _ => self.table.hint_job(),
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.source.has_unsaved_work()
    }
}
