//! Who plays, and with what clock: the one step between choosing a game and its board.

mod view;

use crate::{
    engine::Level,
    game::TimeControl,
    language::{Sentence, say},
    rules::{Color, Variant},
    ui::{
        commands::{Fact, Facts, Keymap, RowCommand, Way},
        parts::{
            context::Context,
            field::{Edit, Field},
            input::{Input, Pointer, Spot},
            lineup::Lineup,
            request::Route,
            rows::{Pick, RowAction, Selection, next_choice},
            screen::{Screen, Subject},
        },
    },
};

/// What the arrows offer. Any other can be typed.
const USUAL_CLOCKS: [&str; 7] = ["", "1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];

pub struct Seating {
    variant: Variant,
    fen: Option<String>,
    is_scratch: bool,
    names: [Field; 2],
    clock: Field,
    /// A clock that was not typed here gives way to the first digit that is.
    is_clock_typed: bool,
    computer: Option<Color>,
    level: Level,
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
    Edit(Edit),
    Row(RowAction),
    Select(usize),
}

impl Seating {
    pub fn new(variant: Variant, Lineup { names, clock, fen, is_scratch, computer, level }: Lineup) -> Self {
        Self {
            variant,
            fen,
            is_scratch,
            names: names.map(|name| Field::new(&name)),
            clock: Field::new(&clock.map(|clock| clock.to_string()).unwrap_or_default()),
            is_clock_typed: false,
            computer,
            level: level.unwrap_or_default(),
            selection: Selection::default(),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Start, Row::Name(Color::White), Row::Name(Color::Black), Row::Clock, Row::Opponent];
        rows.extend(self.computer.map(|_| Row::Level));
        rows
    }

    fn row(&self) -> Row {
        self.rows().get(self.selection.0).copied().unwrap_or(Row::Start)
    }

    /// The text of `row`, if it has any. The computer brings its own name.
    fn field(&self, row: Row) -> Option<&Field> {
        match row {
            Row::Name(side) if self.computer != Some(side) => Some(&self.names[side as usize]),
            Row::Clock => Some(&self.clock),
            Row::Start | Row::Name(_) | Row::Opponent | Row::Level => None,
        }
    }

    fn time_control(&self) -> Result<Option<TimeControl>, Sentence> {
        match self.clock.text().trim() {
            "" => Ok(None),
            text => TimeControl::from_typed(text).map(Some).ok_or_else(|| say!("seating-bad-clock", clock = text)),
        }
    }

    fn edit(&mut self, edit: Edit) {
        if let Row::Name(side) = self.row() {
            return self.names[side as usize].edit(edit);
        }
        if !std::mem::replace(&mut self.is_clock_typed, true) && matches!(edit, Edit::Insert(_)) {
            self.clock = Field::default();
        }
        self.clock.edit(edit);
    }

    fn switch(&mut self, way: Way) {
        match self.row() {
            Row::Clock => {
                self.clock = Field::new(next_choice(&USUAL_CLOCKS, self.clock.text(), way));
                self.is_clock_typed = false;
            }
            Row::Opponent => {
                self.computer = next_choice(&[None, Some(Color::Black), Some(Color::White)], self.computer, way)
            }
            Row::Level => self.level = next_choice(&Level::ALL, self.level, way),
            Row::Start | Row::Name(_) => {}
        }
    }

    fn start(&mut self, context: &mut Context<Action>) {
        let clock = match self.time_control() {
            Ok(clock) => clock,
            Err(refusal) => {
                self.selection = Selection(self.rows().iter().position(|&row| row == Row::Clock).unwrap_or(0));
                return context.warn(refusal);
            }
        };
        let name = |side| self.field(Row::Name(side)).map(|field| field.text().trim().to_owned()).unwrap_or_default();
        let lineup = Lineup {
            names: Color::ALL.map(name),
            clock,
            fen: self.fen.clone(),
            is_scratch: self.is_scratch,
            computer: self.computer,
            level: Some(self.level),
        };
        match lineup.start(self.variant) {
            Ok(start) => {
                let [white, black] = self.names.each_ref().map(|field| field.text().trim().to_owned());
                let (game, level) = (self.variant, self.level);
                if !self.is_scratch {
                    context.remember(move |settings| {
                        (settings.game, settings.clock, settings.level) = (game, clock, level);
                        (settings.white, settings.black) = (white.clone(), black.clone());
                    });
                }
                context.go(Route::NewGame(lineup, start.into()));
            }
            Err(error) => context.warn(say!("seating-bad-fen", variant = self.variant, reason = Sentence::from(error))),
        }
    }
}

impl Screen for Seating {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let has_switch = matches!(self.row(), Row::Clock | Row::Opponent | Row::Level);
        let facts = Facts::from(Fact::Nested).with(Fact::OnSwitch, has_switch);
        let keymap = self.field(self.row()).map_or(Keymap::new(facts), |field| field.keymap(facts, Action::Edit));
        keymap.with(|command| Action::Row(RowAction::Command(command)))
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Variant(Some(self.variant))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        match input {
            Input::Pointer(Pointer::Press(Spot::Row(row @ 1..))) => Some(Action::Select(row)),
            _ => RowAction::of(&input).map(Action::Row),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Select(row) => self.selection = Selection(row),
            Action::Row(action) => match self.selection.act(action, self.rows().len()) {
                Some(Pick::Switch(way)) => self.switch(way),
                Some(Pick::Choose) if self.row() == Row::Start => self.start(context),
                Some(Pick::Choose) => self.act(Action::Row(RowAction::Command(RowCommand::Next(Way::On))), context),
                None => {}
            },
        }
    }
}
