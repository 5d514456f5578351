//! Setting a position up. Any arrangement may stand on the board, and `rules` says whether it can be played.

mod tool;
mod view;

use self::tool::Tool;
use crate::{
    game::{Game, Tags, Tree},
    language::{Sentence, say},
    picture::{LiftedStones, Mark, Scene},
    rules::{Color, Family, FenError, Position, Role, Setup, SetupError, Square, Variant},
    store::Transcript,
    ui::{
        commands::{Condition, Conditions, Direction, EditorCommand, Keymap},
        parts::{
            ClickTarget, Exportable, Input, MouseInput, Route, Screen, ScreenContent, ScreenContext, ScreenEvent,
            UnsavedWork, board::cursor::Cursor, next_choice,
        },
    },
};

pub struct EditorScreen {
    setup: Setup,
    /// The earlier ones, for undoing.
    history: Vec<Setup>,
    /// The last that was handed in or saved, and so is not lost by leaving.
    kept: Setup,
    near: Color,
    cursor: Square,
    tool: Tool,
    hand: Option<LiftedStones>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Command(EditorCommand),
    Take(Tool),
    Press(Square),
    Point(Square),
    Release(Square),
    Carry(u8),
    Fen(String),
}

impl EditorScreen {
    pub fn new(setup: Setup, near: Color) -> Self {
        Self { setup, history: Vec::new(), kept: setup, near, cursor: Square::E4, tool: Tool::Hand, hand: None }
    }

    /// The game that would start here, or why none can.
    fn game(&self) -> Result<Game, Sentence> {
        // A FEN may be that of a finished forfeit, but here nobody has pushed.
        let is_fresh = |start: Position| {
            if start.is_forfeit() { Err(SetupError::WaitingSideInCheck(!start.mover())) } else { Ok(start) }
        };
        let start = Position::try_from(self.setup)
            .and_then(is_fresh)
            .map_err(|why| say!("setup-error", reason = Sentence::from(why)))?;
        let game = Game::scratch(Tags::default(), Tree::new(start));
        match game.outcome() {
            Some(outcome) => Err(say!("setup-error-over", outcome = Sentence::outcome(outcome))),
            None => Ok(game),
        }
    }

    fn scene(&self) -> Scene {
        match Position::try_from(self.setup) {
            Ok(position) => Scene::of(&position, self.near),
            Err(why) => {
                let mut scene = Scene::of_men(*self.setup.board(), self.setup.variant(), self.near);
                scene.marks.extend(why.square().map(|square| (square, Mark::Danger)));
                scene
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup;
        change(&mut self.setup);
        if self.setup != before {
            self.history.push(before);
        }
        self.hand = None;
        if !Tool::all(self.setup.variant()).contains(&self.tool) {
            self.tool = Tool::Hand;
        }
    }

    fn take_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.hand = None;
    }

    fn use_tool(&mut self, tool: Tool, context: &mut ScreenContext<Action>) {
        let square = self.cursor;
        match (tool, self.hand) {
            (Tool::Hand, Some(hand)) => self.change(|setup| setup.carry(hand.from, square, hand.stones)),
            (Tool::Hand, None) => {
                let stones = self.setup.board().height(square);
                self.hand = (stones > 0).then_some(LiftedStones { from: square, stones });
            }
            (Tool::Eraser, _) => self.change(|setup| setup.lift(square)),
            (Tool::Man(_, Role::Amazon), _) if !self.setup.variant().has_towers() => {
                context.warn(say!("editor-no-amazon"))
            }
            (Tool::Man(side, role), _) => self.change(|setup| {
                // A side has one king, so a second is the first on a new square.
                if role == Role::King {
                    for old in setup.board().men(side, Role::King) {
                        setup.lift(old);
                    }
                }
                if let Err(why) = setup.put(square, setup.new_stone(side, role, square)) {
                    context.warn(say!("setup-error", reason = Sentence::from(why)));
                }
            }),
        }
    }

    fn carry(&mut self, stones: impl FnOnce(u8) -> u8) {
        if let Some(hand) = &mut self.hand {
            hand.stones = stones(hand.stones).clamp(1, self.setup.board().height(hand.from));
        }
    }

    /// A FEN that only Russian Chess can have brings that game along.
    fn read_fen(&mut self, text: &str, context: &mut ScreenContext<Action>) {
        let read = |fen: &str| match Setup::from_fen(self.setup.variant(), fen) {
            Err(FenError::NotRussian) => Setup::from_fen(Variant::Russian, fen),
            read => read,
        };
        // A line may have been broken within a field as well as between two.
        let unbroken = text.replace(['\r', '\n'], "");
        match read(text).or_else(|error| read(&unbroken).or(Err(error))) {
            Ok(read) => self.change(|setup| *setup = read),
            Err(error) => context.warn(say!("editor-bad-fen", reason = Sentence::from(error))),
        }
    }

    fn command(&mut self, command: EditorCommand, context: &mut ScreenContext<Action>) {
        let variant = self.setup.variant();
        let cursor = self.cursor;
        match command {
            EditorCommand::Cursor(right, up) => self.cursor = Cursor::step(cursor, right, up, self.near),
            EditorCommand::Choose => self.use_tool(self.tool, context),
            EditorCommand::Tool(direction) => self.take_tool(next_choice(&Tool::all(variant), self.tool, direction)),
            EditorCommand::PutBack => self.take_tool(Tool::Hand),
            EditorCommand::Stones(direction) => self.carry(|stones| stones.saturating_add_signed(direction as i8)),
            EditorCommand::Put(side, role) => self.use_tool(Tool::Man(side, role), context),
            EditorCommand::Remove => self.use_tool(Tool::Eraser, context),
            EditorCommand::Officer => self.change(|setup| {
                if setup.next_officer(cursor).is_none() {
                    context.warn(say!("editor-no-officer"));
                }
            }),
            EditorCommand::Mover => self.change(Setup::switch_mover),
            EditorCommand::Castling(right) => self.change(|setup| setup.switch_right(right)),
            EditorCommand::Variant => self.next_variant(),
            EditorCommand::Undo => {
                self.setup = self.history.pop().unwrap_or(self.setup);
                self.hand = None;
            }
            EditorCommand::Flip => self.near = !self.near,
            EditorCommand::Prompt => context.prompt(""),
            EditorCommand::Clear => self.change(|setup| *setup = Setup::empty(variant)),
            EditorCommand::Start => self.change(|setup| *setup = Position::start(variant).into()),
            EditorCommand::Play { against_computer } => self.hand_on(context, |game, _| {
                Route::NewGameFormFrom((*game.start()).into(), against_computer.then_some(!game.start().mover()))
            }),
            EditorCommand::Analyse => self.hand_on(context, |game, near| Route::Analysis(game.into(), near)),
            EditorCommand::AddExercise => match self.game() {
                Ok(game) => context.add_exercise(game),
                Err(why) => context.warn(why),
            },
        }
    }

    /// On the way round, the towers come back as they were.
    fn next_variant(&mut self) {
        let variants: Vec<_> = Family::all().flat_map(Family::variants).collect();
        let variant = next_choice(&variants, self.setup.variant(), Direction::Forward);
        let same_men = self.history.iter().rev().take_while(|old| old.in_variant(self.setup.variant()) == self.setup);
        let mut source = self.setup;
        if !source.variant().has_towers() {
            source = same_men.copied().find(|old| old.variant().has_towers()).unwrap_or(source);
        }
        self.change(|setup| *setup = source.in_variant(variant));
    }

    fn hand_on(&self, context: &mut ScreenContext<Action>, route: impl FnOnce(Game, Color) -> Route) {
        if let Ok(game) = self.game() {
            context.visit(route(game, self.near));
        }
    }
}

impl Screen for EditorScreen {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let is_busy = self.hand.is_some() || self.tool != Tool::Hand;
        let conditions = Conditions::from(Condition::HasBoard)
            .with(Condition::Nested, true)
            .with(Condition::Arranging, true)
            .with(Condition::HasTowers, self.setup.variant().has_towers())
            .with(Condition::Idle, self.hand.is_none())
            .with(Condition::Carrying, is_busy)
            .with(Condition::Splitting, self.hand.is_some_and(|hand| self.setup.board().towers().has(hand.from)))
            .with(Condition::Unplayable, self.game().is_err());
        Keymap::new(conditions).with(Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        let mouse = match input {
            Input::Mouse(mouse) => mouse,
            Input::Paste(text) | Input::Line(text) => return Some(Action::Fen(text)),
            _ => return None,
        };
        Some(match mouse {
            MouseInput::Press(ClickTarget::Square(square)) => Action::Press(square),
            MouseInput::Drag(ClickTarget::Square(square)) => Action::Point(square),
            MouseInput::Release(ClickTarget::Square(square)) => Action::Release(square),
            MouseInput::Press(ClickTarget::Stone(stones)) => Action::Carry(stones),
            MouseInput::Press(ClickTarget::Row(place)) => Action::Take(*Tool::all(self.setup.variant()).get(place)?),
            MouseInput::Wheel(rows, _) => {
                Action::Command(EditorCommand::Stones(if rows < 0 { Direction::Forward } else { Direction::Back }))
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Command(command) => self.command(command, context),
            Action::Take(tool) => self.take_tool(tool),
            Action::Point(square) => self.cursor = square,
            Action::Release(square) if self.hand.is_none_or(|hand| hand.from == square) => {}
            Action::Press(square) | Action::Release(square) => {
                self.cursor = square;
                self.use_tool(self.tool, context);
            }
            Action::Carry(stones) => self.carry(|_| stones),
            Action::Fen(text) => {
                context.prompt = None;
                self.read_fen(&text, context);
            }
        }
    }

    fn content(&self) -> ScreenContent<'_> {
        let game = self.game().ok();
        let is_over = Position::try_from(self.setup).is_ok_and(|position| position.decision().is_some());
        ScreenContent::Setup(Exportable { setup: self.setup, game, scene: self.scene(), is_over }.into())
    }

    fn hear(&mut self, event: ScreenEvent, _: &mut ScreenContext<Action>) {
        if let ScreenEvent::StartSaved(start) = event
            && self.game().is_ok_and(|game| *game.start() == *start)
        {
            self.kept = self.setup;
        }
    }

    fn unsaved(&self) -> Option<UnsavedWork> {
        let variant = self.setup.variant();
        let not_worth_keeping = [self.kept, Setup::empty(variant), Position::start(variant).into()];
        if not_worth_keeping.contains(&self.setup) {
            return None;
        }
        Some(UnsavedWork { parts: vec![say!("unsaved-setup")], game: self.game().ok().as_ref().map(Transcript::of) })
    }
}
