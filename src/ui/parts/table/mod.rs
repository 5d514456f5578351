//! A game on the board. The table finds out which turns the players mean; its screen decides what becomes of them.

mod action;
mod clock_face;
pub mod comment;
pub mod cursor;
pub mod entry;
pub mod evaluation;
pub mod hint;
mod material;
pub mod move_list;
pub mod narration;
mod navigator;
mod players;
mod questions;
mod scene;
pub mod status;
mod typing;
pub mod view;

pub use self::action::{Access, Happening, TableAction};
use self::{
    cursor::Cursor,
    entry::{EntryAction, Reply, Stage, TurnEntry},
    hint::Hint,
    navigator::Navigator,
    typing::{Meaning, Reading},
};
use super::{
    context::{Context, Deed},
    dialog::Dialog,
    job::Job,
    menu::Menu,
    pages::{Page, Pages},
    request::Route,
    screen::Screen,
    sending::Exhibit,
};
use crate::{
    engine::{GameState, Limits, SearchRequest, TurnPurpose},
    game::{Game, NodeId, Tree},
    language::say,
    picture::Scene,
    rules::{Color, Outcome, Position, Square, Turn},
    store::Transcript,
    ui::commands::{Commanded, CommonCommand, Fact, Facts, RecordCommand, TableCommand, Way},
};

pub struct Table {
    pub game: Game,
    /// The side that sits at the bottom of the screen.
    pub near: Color,
    /// The side that nobody at the keyboard plays. It is asked no questions, and steps pass over its turns.
    absent: Option<Color>,
    navigator: Navigator,
    entry: TurnEntry,
    hint: Option<Hint>,
    /// The square under the mouse, until anything else is done.
    pointer: Option<Square>,
}

impl Table {
    pub fn new(game: Game, at: NodeId, near: Color, cursor: Cursor) -> Self {
        Self {
            game,
            near,
            absent: None,
            navigator: Navigator::new(at),
            entry: TurnEntry::new(cursor),
            hint: None,
            pointer: None,
        }
    }

    pub fn without(self, absent: Option<Color>) -> Self {
        Self { absent, ..self }
    }

    pub fn tree(&self) -> &Tree {
        self.game.tree()
    }

    pub fn at(&self) -> NodeId {
        self.navigator.at()
    }

    /// The node that a step forward leads to.
    pub fn next(&self) -> Option<NodeId> {
        self.navigator.next(self.tree())
    }

    pub fn is_at_end(&self) -> bool {
        self.at() == self.tree().end()
    }

    pub fn position(&self) -> &Position {
        self.tree().position(self.at())
    }

    pub fn stage(&self) -> Stage {
        self.entry.stage()
    }

    pub fn cursor(&self) -> Square {
        self.entry.cursor(self.position())
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint.filter(|hint| hint.bears_on(self.stage().made()))
    }

    /// How the game has ended, if it has at the position on the board.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_at_end() { self.game.outcome() } else { self.position().decision() }
    }

    /// The side that has to act: the mover, or a pushed pawn's owner while the owner chooses.
    pub fn acting_side(&self) -> Color {
        let mover = self.position().mover();
        if matches!(self.stage(), Stage::Choosing(..)) { !mover } else { mover }
    }

    pub fn facts(&self) -> Facts {
        let (tree, stage) = (self.tree(), self.stage());
        let is_present = self.absent != Some(self.position().mover());
        Facts::from(Fact::AtTable)
            .with(Fact::Towers, self.game.variant().has_towers())
            .with(Fact::Pointing, true)
            .with(Fact::Idle, stage == Stage::Idle)
            .with(Fact::Carrying, matches!(stage, Stage::Carrying(_)))
            .with(
                Fact::Splitting,
                matches!(stage, Stage::Carrying(hand) if self.position().board().towers().has(hand.from)),
            )
            .with(Fact::Pushing, stage.made().is_some())
            .with(Fact::Holding, stage.made().is_some() && is_present)
            .with(Fact::HasTurns, tree.end() != NodeId::ROOT)
            .with(Fact::HasResult, self.game.outcome().is_some())
            .with(Fact::HasFork, self.navigator.fork(tree).is_some())
            .with(Fact::HasComment, !tree.notes(self.at()).markup().words.is_empty())
            .with(Fact::InVariation, tree.variation_start(self.at()).is_some())
            .with(Fact::CanHint, is_present && self.position().decision().is_none())
            .with(Fact::HasHint, self.hint().is_some())
    }

    pub fn completions(&self, start: &str) -> Vec<String> {
        typing::completions(start, self.position(), self.stage())
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.navigate(|navigator, _| *navigator = Navigator::new(node));
    }

    /// Puts another game on the board, at its end.
    pub fn lay_out(&mut self, game: Game) {
        self.game = game;
        self.go_to(self.tree().end());
    }

    /// Half a turn goes back first.
    pub fn step(&mut self, turns: isize) {
        if turns < 0 && self.facts().has(Fact::Holding) {
            return self.entry.put_back(self.game.tree().position(self.navigator.at()));
        }
        let (way, absent) = (if turns < 0 { Way::Back } else { Way::On }, self.absent);
        self.navigate(|navigator, tree| {
            for _ in 0..turns.unsigned_abs() {
                navigator.step(way, tree);
            }
            // At the start of the game, the only way past the absent side's turn is forward.
            for way in [way, Way::On] {
                if absent == Some(tree.position(navigator.at()).mover()) {
                    navigator.step(way, tree);
                }
            }
        });
    }

    fn navigate(&mut self, go: impl FnOnce(&mut Navigator, &Tree)) {
        go(&mut self.navigator, self.game.tree());
        self.entry.clear();
        self.hint = None;
    }

    /// The search for a hint that has been asked for. `table` finds this table in its screen.
    pub fn hint_job<S: Screen>(&self, table: fn(&mut S) -> &mut Self) -> Option<Job<S>> {
        let made = self.hint().filter(|hint| hint.advice.is_none())?.after;
        let question = SearchRequest::new(self.state(), Limits::HINT);
        let question = question.among(|turn| made.is_none_or(|made| made == turn.mv));
        Some(Job::new(
            (self.at(), made),
            move |engine, job| engine.best(&question, job.stop),
            move |screen, line, _| {
                let table = table(screen);
                table.answer_hint(line.turn, Some(TurnPurpose::of(table.position(), &line)));
            },
        ))
    }

    /// Asks for a hint, or for the rest of the one that is shown.
    pub fn ask_for_hint(&mut self) {
        let first = Hint { after: self.stage().made(), advice: None, is_whole: false };
        self.hint = Some(self.hint().map_or(first, |hint| Hint { is_whole: true, ..hint }));
    }

    pub fn answer_hint(&mut self, turn: Turn, idea: Option<TurnPurpose>) {
        self.hint = self.hint.map(|hint| Hint { advice: Some((turn, idea)), ..hint });
    }

    /// Shows the whole of `turn` unasked.
    pub fn point_out(&mut self, turn: Turn) {
        self.hint = Some(Hint { after: None, advice: Some((turn, None)), is_whole: true });
    }

    pub fn state(&self) -> GameState {
        GameState::at(self.tree(), self.at())
    }

    pub fn exhibit(&self) -> Exhibit {
        let scene = Scene { cursor: None, ..scene::of(self) };
        Exhibit { setup: (*self.position()).into(), game: Some(Transcript::of(&self.game)), scene }
    }

    pub fn act<A>(&mut self, action: TableAction, access: Access, context: &mut Context<A>) -> Option<Happening>
    where
        A: From<TableAction> + 'static,
    {
        self.pointer = None;
        match (action, access) {
            (TableAction::Hover(square), _) => self.pointer = square,
            (TableAction::Entry(action), Access::Closed(reason)) if !action.only_points() => {
                if let EntryAction::Press(square) = action {
                    self.enter(EntryAction::Drag(square), context);
                }
                context.warn(reason);
            }
            (TableAction::Entry(action), _) => return self.enter(action, context),
            (TableAction::Typed(line), Access::Closed(reason)) => {
                context.prompt(&line);
                context.warn(reason);
            }
            (TableAction::Typed(line), access) => return self.take_typed(&line, access == Access::Record, context),
            (TableAction::Command(command), _) => self.command(command, context),
            (TableAction::Record(command), _) => return self.record_command(command, context),
            (TableAction::GoTo(node), _) => self.go_to(node),
            (TableAction::SetComment(node, comment), _) => {
                if comment != self.tree().notes(node).remarks() {
                    self.game.notes_mut(node).set_remarks(&comment);
                    return Some(Happening::Edited);
                }
            }
            (TableAction::DeleteVariation, _) => {
                let fork = self.game.delete_variation(self.at())?;
                self.go_to(fork);
                return Some(Happening::Edited);
            }
        }
        None
    }

    fn take_typed<A>(&mut self, line: &str, takes_record: bool, context: &mut Context<A>) -> Option<Happening>
    where
        A: From<TableAction> + 'static,
    {
        let reading = match typing::after_own_turns(line, self.tree(), self.at()) {
            Err(refusal) if self.stage().made().is_none() => {
                Reading { meaning: None, refusal: Some(refusal), rest: String::new() }
            }
            new => typing::read(new.unwrap_or(line), self.position(), self.stage(), takes_record),
        };
        context.prompt(&reading.rest);
        context.reads_on = matches!(reading.meaning, Some(Meaning::Record(_)))
            && reading.refusal.is_none()
            && !reading.rest.is_empty();
        if let Some(refusal) = reading.refusal {
            context.warn(refusal);
        }
        match reading.meaning? {
            Meaning::Entry(action) => self.enter(action, context),
            Meaning::Either(actions) => {
                context
                    .ask(questions::either(self.position(), actions).map(|action| TableAction::Entry(action).into()));
                None
            }
            Meaning::Record(turns) => Some(Happening::Turns(turns)),
        }
    }

    fn enter<A: From<TableAction> + 'static>(
        &mut self,
        action: EntryAction,
        context: &mut Context<A>,
    ) -> Option<Happening> {
        let (game, position) = (&self.game, self.game.tree().position(self.navigator.at()));
        let question = match self.entry.act(action, position, self.near)? {
            Reply::Turn(turn) => return Some(Happening::Turns(vec![turn])),
            Reply::Refused(error) => {
                context.warn(error);
                return None;
            }
            Reply::Promotion(mv) => questions::promotion(game, position, mv),
            Reply::Risky(mv, push) => questions::risky_push(position, mv, push),
            Reply::OwnersChoice(mv, push) => match self.absent {
                Some(absent) if absent != position.mover() => return None,
                Some(_) => questions::owners_choice(game, position, mv, push),
                None => questions::owners_choice(game, position, mv, push).on_close(EntryAction::Withdraw(mv, push)),
            },
        };
        context.ask(question.map(|action| TableAction::Entry(action).into()));
        None
    }

    fn command<A: 'static>(&mut self, command: TableCommand, context: &mut Context<A>) {
        match command {
            TableCommand::Prompt => context.prompt(""),
            TableCommand::Step(turns) => self.step(turns),
            TableCommand::Start => self.go_to(NodeId::ROOT),
            TableCommand::End => self.go_to(self.tree().end()),
            TableCommand::Variation(way) => self.navigate(|navigator, tree| navigator.choose_variation(way, tree)),
            TableCommand::Mistake(way) => match self.navigator.nearest(&self.game.mistakes(), way, self.tree()) {
                Some(node) => self.go_to(node),
                None => context.warn(say!("no-mistakes", key = CommonCommand::Menu.key())),
            },
            TableCommand::Flip => self.near = !self.near,
            TableCommand::Hint => self.ask_for_hint(),
            TableCommand::DropHint => self.hint = None,
        }
    }

    fn record_command<A>(&mut self, command: RecordCommand, context: &mut Context<A>) -> Option<Happening>
    where
        A: From<TableAction> + 'static,
    {
        let (at, notes) = (self.at(), self.tree().notes(self.at()));
        match command {
            RecordCommand::Comment => {
                let keep = move |comment| Deed::Own(TableAction::SetComment(at, comment).into());
                context.open(Dialog::question(say!("do-comment"), &notes.remarks(), keep));
            }
            RecordCommand::Read => {
                context.show(Pages::new(vec![Page::of_text(say!("comment-title"), &notes.markup().words)]))
            }
            RecordCommand::MakeMainLine => {
                self.game.make_main_line(at);
                return Some(Happening::Edited);
            }
            RecordCommand::DeleteVariation => {
                let (title, text) = (say!("delete-variation-title"), say!("delete-variation"));
                context.ask(Menu::confirm(title, text, say!("answer-delete"), TableAction::DeleteVariation.into()));
            }
            RecordCommand::EditPosition => context.visit(Route::Editor(Box::new((*self.position()).into()), self.near)),
        }
        None
    }
}
