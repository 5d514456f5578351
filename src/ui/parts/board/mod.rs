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
pub mod scene;
pub mod status;
mod turn_dialogs;
pub mod turn_entry;
mod typing;
pub mod view;

use std::collections::HashMap;

pub use self::action::{AcceptedTurns, BoardAction, BoardEvent};
use self::{
    cursor::Cursor,
    hint::Hint,
    navigator::TreeNavigator,
    turn_entry::{TurnEntry, TurnEntryAction, TurnEntryOutcome, TurnPhase},
    typing::TypedTurns,
};
use super::{context::ScreenContext, job::Job};
use crate::{
    engine::{GameState, Limits, SearchRequest, TurnPurpose},
    game::{Game, Glyph, NodeId, Tree},
    language::{Sentence, say},
    rules::{Color, Outcome, Position, Square, Turn},
    ui::commands::{BoardCommand, CommandSet, CommonCommand, Condition, Conditions, Direction, Keymap},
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

    pub fn with_absent_side(self, absent: Option<Color>) -> Self {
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

    fn is_mover_present(&self) -> bool {
        self.absent != Some(self.position().mover())
    }

    /// Whether a person has made the move of a turn, and not yet its push.
    pub fn has_half_turn(&self) -> bool {
        self.phase().made().is_some() && self.is_mover_present()
    }

    pub fn conditions(&self) -> Conditions {
        let phase = self.phase();
        let towers = self.position().board().towers();
        Conditions::from(Condition::HasBoard)
            .with(Condition::HasTowers, self.game.variant().has_towers())
            .with(Condition::CursorShown, true)
            .with(Condition::Idle, phase == TurnPhase::Idle)
            .with(Condition::Carrying, matches!(phase, TurnPhase::Carrying(_)))
            .with(Condition::Splitting, matches!(phase, TurnPhase::Carrying(hand) if towers.has(hand.from)))
            .with(Condition::Pushing, phase.made().is_some())
            .with(Condition::HalfTurn, self.has_half_turn())
            .with(Condition::HasFork, self.navigator.fork(self.tree()).is_some())
            .with(Condition::CanHint, self.is_mover_present() && self.position().decision().is_none())
            .with(Condition::HasHint, self.hint().is_some())
    }

    /// The keys of a screen with a game: its `own` come first, and then the board's.
    pub fn keymap<A: From<BoardAction> + Clone + 'static>(&self, own: Keymap<A>) -> Keymap<A> {
        let availability = |command| annotation::availability(&self.game, self.at(), command);
        own.with(|command| BoardAction::Entry(TurnEntryAction::Command(command)).into())
            .with(|command| BoardAction::Command(command).into())
            .with_available(|command| BoardAction::Annotation(command).into(), availability)
    }

    /// Whether any words are written at the turn on the board.
    pub fn has_comment(&self) -> bool {
        annotation::has_comment(&self.game, self.at())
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

    /// Goes so many turns on, or back if that is negative. Half a turn goes back first.
    pub fn step(&mut self, turns: isize) {
        if turns < 0 && self.has_half_turn() {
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

    /// Steps past a turn of the absent side, if the game has one from here already.
    pub fn pass_absent_side(&mut self) {
        self.step(0);
    }

    fn navigate(&mut self, go: impl FnOnce(&mut TreeNavigator, &Tree)) {
        go(&mut self.navigator, self.game.tree());
        self.entry.clear();
        self.hint = None;
    }

    /// The search for a hint that has been asked for. `board` finds this board in its screen.
    pub fn hint_job<S: 'static, A>(&self, board: fn(&mut S) -> &mut Self) -> Option<Job<S, A>> {
        let unanswered = self.hint().filter(|hint| hint.advice.is_none())?;
        let made = unanswered.after;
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
        self.hint = Some(match self.hint() {
            Some(shown) => Hint { is_whole: true, ..shown.clone() },
            None => Hint { after: self.phase().made(), advice: None, is_whole: false },
        });
    }

    pub fn answer_hint(&mut self, turn: Turn, purpose: Option<TurnPurpose>) {
        if let Some(hint) = &mut self.hint {
            hint.advice = Some((turn, purpose.as_ref().map(Sentence::from)));
        }
    }

    /// Shows the whole of `turn` unasked.
    pub fn point_out(&mut self, turn: Turn) {
        self.hint = Some(Hint { after: None, advice: Some((turn, None)), is_whole: true });
    }

    pub fn state(&self) -> GameState {
        GameState::at(self.tree(), self.at())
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
                // A click still moves the cursor.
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
            (BoardAction::Annotation(command), _) => {
                return annotation::command(&mut self.game, self.navigator.at(), self.near, command, context);
            }
            (BoardAction::Edit(edit), _) => {
                let node = annotation::apply(&mut self.game, self.navigator.at(), edit, context)?;
                if node != self.at() {
                    self.go_to(node);
                }
                return Some(BoardEvent::Edited);
            }
            (BoardAction::GoTo(node), _) => self.go_to(node),
        }
        None
    }

    /// Enters the turns of a `line` from the prompt, and leaves there what is not entered. Unless the screen
    /// `takes_several` turns at once, only the first is read.
    fn take_typed<A>(&mut self, line: &str, takes_several: bool, context: &mut ScreenContext<A>) -> Option<BoardEvent>
    where
        A: From<BoardAction> + 'static,
    {
        let reading = match pasted_record::new_turns(line, self.tree(), self.at()) {
            Ok(new) => typing::read(new, self.position(), self.phase(), takes_several),
            Err(mismatch) => {
                pasted_record::refuse(line, mismatch, context);
                return None;
            }
        };
        context.prompt(&reading.rest);
        // What is left of several good turns is half a turn, which is entered next and goes on to its push or promotion.
        let were_all_good = matches!(reading.meaning, Some(TypedTurns::Record(_))) && reading.refusal.is_none();
        context.enters_prompt_again = were_all_good && !reading.rest.is_empty();
        if let Some(refusal) = reading.refusal {
            context.warn(refusal);
        }
        match reading.meaning? {
            TypedTurns::Entry(action) => self.enter(action, context),
            TypedTurns::Either(actions) => {
                let question = turn_dialogs::either(self.position(), actions);
                context.ask(question.map(|action| BoardAction::Entry(action).into()));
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
                // The absent side owns the pawn, so its screen makes the choice.
                Some(absent) if absent != position.mover() => return None,
                Some(_) => turn_dialogs::owners_choice(game, position, mv, push),
                // Between two people, closing the question lets the pusher think again.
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
