//! The opening menu.

use super::{Dialog, Effects, Field, Menu, Purpose, Request, Table, cycle, dialog::Topic, moved_selection};
use crate::{
    engine::{Computer, Level},
    game::{Game, Tag, Tags, TimeControl, Tree},
    rules::{Color, Position, Variant},
    store::Summary,
    ui::action::{Action, Direction},
};

const CLOCKS: [Option<TimeControl>; 6] = [
    None,
    Some(TimeControl::new(3, 2)),
    Some(TimeControl::new(5, 3)),
    Some(TimeControl::new(10, 5)),
    Some(TimeControl::new(15, 10)),
    Some(TimeControl::new(30, 20)),
];

/// All that a new game needs besides its variant.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Empty for a player who gave none.
    pub names: [String; 2],
    pub clock: Option<TimeControl>,
    pub fen: Option<String>,
    /// The side that the computer plays, if any.
    pub computer: Option<Color>,
    pub level: Level,
}

impl Setup {
    pub fn game(&self, start: Position, date: &str) -> Game {
        let mut tags = Tags::default();
        tags.set(Tag::Date, date);
        for (side, name) in Color::ALL.into_iter().zip(&self.names).filter(|(_, name)| !name.is_empty()) {
            tags.set(Tag::Player(side), name);
        }
        if let Some(clock) = self.clock {
            tags.set(Tag::TimeControl, clock.to_tag());
        }
        if let Some(side) = self.computer {
            Computer { side, level: self.level }.write_tags(&mut tags);
        }
        Game::new(tags, Tree::new(start))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Play(Variant),
    Name(Color),
    Clock,
    Computer,
    Level,
    Lesson(Variant),
    Resume(Summary),
    Shelf,
}

pub struct Lobby {
    pub setup: Setup,
    pub rows: Vec<Row>,
    pub selected: usize,
}

impl Lobby {
    pub fn new(setup: Setup, unfinished: Vec<Summary>) -> Self {
        let mut rows = Vec::from(Variant::ALL.map(Row::Play));
        rows.extend([Row::Name(Color::White), Row::Name(Color::Black), Row::Clock, Row::Computer, Row::Level]);
        rows.extend([Variant::Avalanche, Variant::Russian].map(Row::Lesson));
        rows.extend(unfinished.into_iter().map(Row::Resume).chain([Row::Shelf]));
        Self { setup, rows, selected: 0 }
    }

    pub(super) fn act(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Cursor(direction @ (Direction::Left | Direction::Right)) => self.change(direction.sign()),
            Action::Choose => self.choose(effects),
            Action::ChooseRow(row) => {
                self.selected = row;
                self.choose(effects);
            }
            Action::SetName(side, name) => self.setup.names[side as usize] = name,
            _ => self.selected = moved_selection(self.selected, self.rows.len(), &action).unwrap_or(self.selected),
        }
    }

    /// Steps the selected setting through its presets.
    fn change(&mut self, by: isize) {
        let Setup { clock, computer, level, .. } = &mut self.setup;
        match self.rows.get(self.selected) {
            Some(Row::Clock) => *clock = next_preset(&CLOCKS, *clock, by),
            Some(Row::Computer) => {
                *computer = next_preset(&[None, Some(Color::Black), Some(Color::White)], *computer, by)
            }
            Some(Row::Level) => *level = next_preset(&Level::ALL, *level, by),
            _ => {}
        }
    }

    fn choose(&mut self, effects: &mut Effects) {
        match self.rows.get(self.selected) {
            Some(&Row::Play(variant)) => self.play(variant, effects),
            Some(&Row::Name(side)) => {
                let answer = Field::new(&self.setup.names[side as usize]);
                effects.open(Dialog::Question { topic: Topic::Name(side), answer });
            }
            Some(&Row::Lesson(variant)) => effects.screen = Table::lesson(variant, 0).map(Into::into),
            Some(Row::Resume(game)) => effects.request(Request::Open(game.clone(), Purpose::Resume)),
            Some(Row::Shelf) => effects.request(Request::Shelf),
            Some(Row::Clock | Row::Computer | Row::Level) | None => self.change(1),
        }
    }

    fn play(&self, variant: Variant, effects: &mut Effects) {
        match self.setup.fen.as_ref().map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen)) {
            Ok(start) => effects.request(Request::NewGame(self.setup.clone(), start)),
            Err(error) => {
                let text = format!(
                    "{} cannot start from that position: {}.",
                    variant.title(),
                    crate::language::Sentence::from(error)
                );
                effects.open(Menu::new("Another game, please", text).item("Close", None, None));
            }
        }
    }
}

fn next_preset<T: Copy + PartialEq>(presets: &[T], current: T, by: isize) -> T {
    presets[cycle(presets.iter().position(|&preset| preset == current).unwrap_or(0), by, presets.len())]
}
