//! Who plays, and with what clock: the one step between choosing a game and its board.

mod view;

use crate::{
    engine::{Level, Rung},
    game::TimeControl,
    language::{Sentence, say},
    rules::{Color, Variant},
    ui::{
        commands::{Condition, Conditions, Direction, Keymap, RowCommand},
        parts::{
            ClickTarget, GameOptions, Input, MouseInput, Route, RowAction, RowChoice, Screen, ScreenContent,
            ScreenContext, Selection, TextEdit, TextField, next_choice,
        },
    },
};

/// What the arrows offer. Any other can be typed.
const USUAL_CLOCKS: [&str; 7] = ["", "1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];

pub struct NewGameForm {
    variant: Variant,
    fen: Option<String>,
    is_scratch: bool,
    names: [TextField; 2],
    clock: TextField,
    /// A clock that was not typed here gives way to the first digit that is.
    is_clock_typed: bool,
    computer: Option<Color>,
    /// `None` follows the player.
    level: Option<Level>,
    /// Where such a level stands.
    rung: Rung,
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Start,
    Name(Color),
    Clock,
    Opponent,
    Level,
}

#[derive(Clone, Debug)]
pub enum Action {
    Edit(TextEdit),
    Row(RowAction),
    Select(usize),
}

impl NewGameForm {
    pub fn new(variant: Variant, options: GameOptions, rung: Rung) -> Self {
        let GameOptions { names, clock, fen, is_scratch, computer, level, .. } = options;
        Self {
            variant,
            fen,
            is_scratch,
            names: names.map(|name| TextField::new(&name)),
            clock: TextField::new(&clock.map(|clock| clock.to_string()).unwrap_or_default()),
            is_clock_typed: false,
            computer,
            level,
            rung,
            selection: Selection::default(),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Start, Row::Name(Color::White), Row::Name(Color::Black), Row::Clock, Row::Opponent];
        if self.computer.is_some() {
            rows.push(Row::Level);
        }
        rows
    }

    fn row(&self) -> Row {
        self.rows().get(self.selection.0).copied().unwrap_or(Row::Start)
    }

    /// The text of `row`, if it has any. The computer brings its own name.
    fn field(&self, row: Row) -> Option<&TextField> {
        match row {
            Row::Name(side) if self.computer != Some(side) => Some(&self.names[side as usize]),
            Row::Clock => Some(&self.clock),
            Row::Start | Row::Name(_) | Row::Opponent | Row::Level => None,
        }
    }

    fn level_to_play(&self) -> Level {
        self.level.unwrap_or(self.rung.level)
    }

    fn time_control(&self) -> Result<Option<TimeControl>, Sentence> {
        match self.clock.text().trim() {
            "" => Ok(None),
            text => TimeControl::from_typed(text).map(Some).ok_or_else(|| say!("new-game-bad-clock", clock = text)),
        }
    }

    fn edit(&mut self, edit: TextEdit) {
        if let Row::Name(side) = self.row() {
            return self.names[side as usize].edit(edit);
        }
        if !self.is_clock_typed && matches!(edit, TextEdit::Insert(_)) {
            self.clock = TextField::default();
        }
        self.is_clock_typed = true;
        self.clock.edit(edit);
    }

    fn switch(&mut self, direction: Direction) {
        match self.row() {
            Row::Clock => {
                self.clock = TextField::new(next_choice(&USUAL_CLOCKS, self.clock.text(), direction));
                self.is_clock_typed = false;
            }
            Row::Opponent => self.computer = next_choice(&GameOptions::COMPUTER_SIDES, self.computer, direction),
            Row::Level => {
                // A level between two half steps has its place among them.
                let mut levels: Vec<_> = Level::half_steps().map(Some).chain([None, self.level]).collect();
                levels.sort_unstable();
                levels.dedup();
                self.level = next_choice(&levels, self.level, direction);
            }
            Row::Start | Row::Name(_) => {}
        }
    }

    fn start(&mut self, context: &mut ScreenContext<Action>) {
        let clock = match self.time_control() {
            Ok(clock) => clock,
            Err(refusal) => {
                self.selection = Selection(self.rows().iter().position(|&row| row == Row::Clock).unwrap_or(0));
                return context.warn(refusal);
            }
        };
        let name = |side| self.field(Row::Name(side)).map(|field| field.text().trim().to_owned()).unwrap_or_default();
        let game_options = GameOptions {
            names: Color::ALL.map(name),
            clock,
            fen: self.fen.clone(),
            is_scratch: self.is_scratch,
            computer: self.computer,
            level: Some(self.level_to_play()),
            // A position that was set up says nothing of how well anybody plays.
            level_step: (self.level.is_none() && !self.is_scratch).then_some(self.rung.step),
        };
        match game_options.start(self.variant) {
            Ok(start) => {
                let [white, black] = self.names.each_ref().map(|field| field.text().trim().to_owned());
                let Self { variant, computer, level, .. } = *self;
                if !self.is_scratch {
                    context.remember(move |settings| {
                        settings.game = variant;
                        settings.clock = clock;
                        settings.computer = computer;
                        settings.level = level;
                        settings.white.clone_from(&white);
                        settings.black.clone_from(&black);
                    });
                }
                context.go(Route::NewGame(game_options, start.into()));
            }
            Err(error) => {
                context.warn(say!("new-game-bad-fen", variant = self.variant, reason = Sentence::from(error)))
            }
        }
    }
}

impl Screen for NewGameForm {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let has_switch = matches!(self.row(), Row::Clock | Row::Opponent | Row::Level);
        let conditions = Conditions::from(Condition::Nested).with(Condition::OnSwitch, has_switch);
        let keymap = match self.field(self.row()) {
            Some(field) => field.keymap(conditions, Action::Edit),
            None => Keymap::new(conditions),
        };
        keymap.with(|command| Action::Row(RowAction::Command(command)))
    }

    fn content(&self) -> ScreenContent<'_> {
        ScreenContent::Variant(Some(self.variant))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        match input {
            Input::Mouse(MouseInput::Press(ClickTarget::Row(row @ 1..))) => Some(Action::Select(row)),
            _ => RowAction::of(&input).map(Action::Row),
        }
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Select(row) => self.selection = Selection(row),
            Action::Row(action) => match self.selection.act(action, self.rows().len()) {
                Some(RowChoice::Switch(direction)) => self.switch(direction),
                Some(RowChoice::Choose) if self.row() == Row::Start => self.start(context),
                Some(RowChoice::Choose) => {
                    self.act(Action::Row(RowAction::Command(RowCommand::Next(Direction::Forward))), context)
                }
                None => {}
            },
        }
    }
}
