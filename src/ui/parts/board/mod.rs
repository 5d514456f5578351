//! A game on the board. The board finds out which turns the players mean; its screen decides what becomes of them.

mod action;
mod annotation;
mod captured_men;
mod clock_face;
pub mod comment;
pub mod cursor;
pub mod evaluation_bar;
pub mod hint;
pub mod move_list;
pub mod narration;
mod navigator;
mod pasted_record;
mod player_panel;
mod scene;
pub mod status;
mod turn_dialogs;
pub mod turn_entry;
mod typing;
pub mod view;

pub use self::action::{AcceptedTurns, BoardAction, BoardEvent};
use std::collections::HashMap;

use self::{
    cursor::Cursor,
    hint::Hint,
    navigator::TreeNavigator,
    turn_entry::{TurnEntry, TurnEntryAction, TurnEntryOutcome, TurnPhase},
    typing::TypedTurns,
};
use super::{context::ScreenContext, export::Exportable, job::Job, screen::Screen};
use crate::{
    engine::{GameState, Limits, SearchRequest, TurnPurpose},
    game::{Game, Glyph, NodeId, Tree},
    language::Sentence,
    language::say,
    picture::Scene,
    rules::{Color, Outcome, Position, Square, Turn},
    ui::commands::{BoardCommand, CommandSet, CommonCommand, Condition, Conditions, Direction},
};

pub struct GameBoard {
    pub game: Game,
    /// The side that sits at the bottom of the screen.
    pub near: Color,
    /// The marks of a review that is still under way, and so is not in the game yet.
    pub early_marks: HashMap<NodeId, Glyph>,
    /// The side that nobody at the keyboard plays. It is asked no questions, and steps pass over its turns.
    absent: Option<Color>,
    navigator: TreeNavigator,
    entry: TurnEntry,
    hint: Option<Hint>,
    /// The square under the mouse, until anything else is done.
    mouse: Option<Square>,
}

impl GameBoard {
    pub fn new(game: Game, at: NodeId, near: Color, cursor: Cursor) -> Self {
        Self {
            game,
            near,
            early_marks: HashMap::new(),
            absent: None,
            navigator: TreeNavigator::new(at),
            entry: TurnEntry::new(cursor),
            hint: None,
            mouse: None,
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

    pub fn phase(&self) -> TurnPhase {
        self.entry.phase()
    }

    pub fn cursor(&self) -> Square {
        self.entry.cursor(self.position())
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.bears_on(self.phase().made()))
    }

    /// How the game has ended, if it has at the position on the board.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_at_end() { self.game.outcome() } else { self.position().decision() }
    }

    /// The side that has to act: the mover, or a pushed pawn's owner while the owner chooses.
    pub fn acting_side(&self) -> Color {
        let mover = self.position().mover();
        if matches!(self.phase(), TurnPhase::Choosing(..)) { !mover } else { mover }
    }

    pub fn conditions(&self) -> Conditions {
        let tree = self.tree();
        let phase = self.phase();
        let is_present = self.absent != Some(self.position().mover());
        Conditions::from(Condition::HasBoard)
            .with(Condition::Towers, self.game.variant().has_towers())
            .with(Condition::Pointing, true)
            .with(Condition::Idle, phase == TurnPhase::Idle)
            .with(Condition::Carrying, matches!(phase, TurnPhase::Carrying(_)))
            .with(
                Condition::Splitting,
                matches!(phase, TurnPhase::Carrying(hand) if self.position().board().towers().has(hand.from)),
            )
            .with(Condition::Pushing, phase.made().is_some())
            .with(Condition::Holding, phase.made().is_some() && is_present)
            .with(Condition::HasTurns, tree.end() != NodeId::ROOT)
            .with(Condition::AfterTurn, self.at() != NodeId::ROOT)
            .with(Condition::HasResult, self.game.outcome().is_some())
            .with(Condition::HasFork, self.navigator.fork(tree).is_some())
            .with(Condition::HasComment, self.has_comment())
            .with(Condition::InVariation, tree.variation_start(self.at()).is_some())
            .with(Condition::CanHint, is_present && self.position().decision().is_none())
            .with(Condition::HasHint, self.hint().is_some())
    }

    /// Whether any words are written at the turn on the board.
    pub fn has_comment(&self) -> bool {
        !self.tree().notes(self.at()).markup().words.is_empty()
    }

    pub fn completions(&self, start: &str) -> Vec<String> {
        typing::completions(start, self.position(), self.phase())
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.navigate(|navigator, _| *navigator = TreeNavigator::new(node));
    }

    /// Puts another game on the board, at its end.
    pub fn lay_out(&mut self, game: Game) {
        self.game = game;
        self.go_to(self.tree().end());
    }

    /// Half a turn goes back first.
    pub fn step(&mut self, turns: isize) {
        if turns < 0 && self.conditions().has(Condition::Holding) {
            return self.entry.put_back(self.game.tree().position(self.navigator.at()));
        }
        let direction = if turns < 0 { Direction::Back } else { Direction::Forward };
        let absent = self.absent;
        self.navigate(|navigator, tree| {
            for _ in 0..turns.unsigned_abs() {
                navigator.step(direction, tree);
            }
            // At the start of the game, the only way past the absent side's turn is forward.
            for direction in [direction, Direction::Forward] {
                if absent == Some(tree.position(navigator.at()).mover()) {
                    navigator.step(direction, tree);
                }
            }
        });
    }

    fn navigate(&mut self, go: impl FnOnce(&mut TreeNavigator, &Tree)) {
        go(&mut self.navigator, self.game.tree());
        self.entry.clear();
        self.hint = None;
    }

    /// The search for a hint that has been asked for. `board` finds this board in its screen.
    pub fn hint_job<S: Screen>(&self, board: fn(&mut S) -> &mut Self) -> Option<Job<S>> {
        let made = self.hint().filter(|hint| hint.advice.is_none())?.after;
        let request = SearchRequest::new(self.state(), Limits::HINT);
        let request = request.among(|turn| made.is_none_or(|made| made == turn.mv));
        Some(Job::new(
            (self.at(), made),
            move |engine, job| engine.best(&request, job.stop),
            move |screen, line, _| {
                let board = board(screen);
                board.answer_hint(line.turn, TurnPurpose::of(board.position(), &line));
            },
        ))
    }

    /// Asks for a hint, or for the rest of the one that is shown.
    pub fn ask_for_hint(&mut self) {
        let first = Hint { after: self.phase().made(), advice: None, is_whole: false };
        self.hint = Some(self.hint().map_or(first, |hint| Hint { is_whole: true, ..hint.clone() }));
    }

    pub fn answer_hint(&mut self, turn: Turn, idea: Option<TurnPurpose>) {
        if let Some(hint) = &mut self.hint {
            hint.advice = Some((turn, idea.as_ref().map(Sentence::from)));
        }
    }

    /// Shows the whole of `turn` unasked.
    pub fn point_out(&mut self, turn: Turn) {
        self.hint = Some(Hint { after: None, advice: Some((turn, None)), is_whole: true });
    }

    pub fn state(&self) -> GameState {
        GameState::at(self.tree(), self.at())
    }

    pub fn exportable(&self) -> Exportable {
        let scene = Scene { cursor: None, ..scene::of(self) };
        Exportable {
            setup: (*self.position()).into(),
            game: Some(self.game.clone()),
            scene,
            is_over: self.outcome().is_some(),
        }
    }

    pub fn act<A>(
        &mut self,
        action: BoardAction,
        accepted_turns: AcceptedTurns,
        context: &mut ScreenContext<A>,
    ) -> Option<BoardEvent>
    where
        A: From<BoardAction> + 'static,
    {
        self.mouse = None;
        match (action, accepted_turns) {
            (BoardAction::Hover(square), _) => self.mouse = square,
            (BoardAction::Entry(action), AcceptedTurns::Closed(reason)) if !action.only_points() => {
                if let TurnEntryAction::Press(square) = action {
                    self.enter(TurnEntryAction::Drag(square), context);
                }
                context.warn(reason);
            }
            (BoardAction::Entry(action), _) => return self.enter(action, context),
            (BoardAction::Typed(line), AcceptedTurns::Closed(reason)) => {
                context.prompt(&line);
                context.warn(reason);
            }
            (BoardAction::Typed(line), accepted_turns) => {
                return self.take_typed(&line, accepted_turns == AcceptedTurns::Record, context);
            }
            (BoardAction::Command(command), _) => self.command(command, context),
            (BoardAction::Annotation(command), _) => return annotation::command(self, command, context),
            (BoardAction::Edit(edit), _) => return annotation::apply(self, edit, context),
            (BoardAction::GoTo(node), _) => self.go_to(node),
        }
        None
    }

    fn take_typed<A>(&mut self, line: &str, takes_record: bool, context: &mut ScreenContext<A>) -> Option<BoardEvent>
    where
        A: From<BoardAction> + 'static,
    {
        let reading = match pasted_record::new_turns(line, self.tree(), self.at()) {
            Ok(new) => typing::read(new, self.position(), self.phase(), takes_record),
            Err(mismatch) => {
                pasted_record::refuse(line, mismatch, context);
                return None;
            }
        };
        context.prompt(&reading.rest);
        context.reads_on = matches!(reading.meaning, Some(TypedTurns::Record(_)))
            && reading.refusal.is_none()
            && !reading.rest.is_empty();
        if let Some(refusal) = reading.refusal {
            context.warn(refusal);
        }
        match reading.meaning? {
            TypedTurns::Entry(action) => self.enter(action, context),
            TypedTurns::Either(actions) => {
                context.ask(
                    turn_dialogs::either(self.position(), actions).map(|action| BoardAction::Entry(action).into()),
                );
                None
            }
            TypedTurns::Record(turns) => Some(BoardEvent::Turns(turns)),
        }
    }

    fn enter<A: From<BoardAction> + 'static>(
        &mut self,
        action: TurnEntryAction,
        context: &mut ScreenContext<A>,
    ) -> Option<BoardEvent> {
        let game = &self.game;
        let position = self.game.tree().position(self.navigator.at());
        let question = match self.entry.act(action, position, self.near)? {
            TurnEntryOutcome::Turn(turn) => return Some(BoardEvent::Turns(vec![turn])),
            TurnEntryOutcome::Refused(error) => {
                context.warn(error);
                return None;
            }
            TurnEntryOutcome::Promotion(mv) => turn_dialogs::promotion(game, position, mv),
            TurnEntryOutcome::Risky(mv, push) => turn_dialogs::risky_push(position, mv, push),
            TurnEntryOutcome::OwnersChoice(mv, push) => match self.absent {
                Some(absent) if absent != position.mover() => return None,
                Some(_) => turn_dialogs::owners_choice(game, position, mv, push),
                None => {
                    turn_dialogs::owners_choice(game, position, mv, push).on_close(TurnEntryAction::ShowPush(mv, push))
                }
            },
        };
        context.ask(question.map(|action| BoardAction::Entry(action).into()));
        None
    }

    fn command<A: 'static>(&mut self, command: BoardCommand, context: &mut ScreenContext<A>) {
        match command {
            BoardCommand::Prompt => context.prompt(""),
            BoardCommand::Step(turns) => self.step(turns),
            BoardCommand::Start => self.go_to(NodeId::ROOT),
            BoardCommand::End => self.go_to(self.tree().end()),
            BoardCommand::Variation(direction) => {
                self.navigate(|navigator, tree| navigator.choose_variation(direction, tree))
            }
            BoardCommand::Mistake(direction) => {
                match self.navigator.nearest(&self.game.mistakes(), direction, self.tree()) {
                    Some(node) => self.go_to(node),
                    None => context.warn(say!("no-mistakes", key = CommonCommand::Menu.key())),
                }
            }
            BoardCommand::Flip => self.near = !self.near,
            BoardCommand::Hint => self.ask_for_hint(),
            BoardCommand::DropHint => self.hint = None,
        }
    }
}
