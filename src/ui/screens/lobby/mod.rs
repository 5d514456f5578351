//! The opening menu.

mod view;

use crate::{
    rules::{Color, Family, Position, Variant},
    store::Summary,
    ui::{
        commands::{Fact, Facts, Keymap, LobbyCommand, RowCommand},
        parts::{
            context::Context,
            input::Input,
            request::{Purpose, Route},
            rows::{Pick, RowAction, Selection, next_choice},
            screen::Screen,
        },
    },
};

pub struct Lobby {
    doors: Vec<Door>,
    selection: Selection,
}

enum Door {
    /// The unfinished game that was played last.
    Latest(Summary),
    Play(Variant),
    Lesson(Variant),
    Puzzles(Collection),
    Editor(Variant),
    SavedGames,
    Browse,
    Look,
    Unfinished(Summary),
}

#[derive(Clone, Copy, PartialEq)]
enum Collection {
    Both,
    Of(Variant),
    File,
}

impl Collection {
    fn all() -> Vec<Self> {
        [Self::Both].into_iter().chain(Variant::taught().map(Self::Of)).chain([Self::File]).collect()
    }
}

impl Door {
    fn has_switch(&self) -> bool {
        matches!(self, Self::Puzzles(_)) || matches!(self, Self::Play(game) if game.sister().is_some())
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Row(RowAction),
    Command(LobbyCommand),
}

impl Lobby {
    /// `unfinished` has the newest first. `last` is the game that was chosen last time, which is selected unless
    /// there is a game to go on with and the players have not asked for a new one.
    pub fn new(unfinished: Vec<Summary>, last: Variant, wants_new_game: bool) -> Self {
        let mut unfinished = unfinished.into_iter();
        let mut doors: Vec<_> = unfinished.next().map(Door::Latest).into_iter().collect();
        let place = Family::all().position(|family| family == last.family()).unwrap_or(0);
        let selection = Selection(if doors.is_empty() || wants_new_game { doors.len() + place } else { 0 });
        doors.extend(
            Family::all().map(|family| Door::Play(if family == last.family() { last } else { family.usual() })),
        );
        doors.extend(Variant::taught().map(Door::Lesson));
        doors.extend([Door::Puzzles(Collection::Both), Door::SavedGames, Door::Browse, Door::Editor(last), Door::Look]);
        doors.extend(unfinished.map(Door::Unfinished));
        Self { doors, selection }
    }

    fn act_on_row(&mut self, action: RowAction, context: &mut Context<Action>) {
        let Some(pick) = self.selection.act(action, self.doors.len()) else { return };
        let Some(door) = self.doors.get_mut(self.selection.0) else { return };
        match (pick, door) {
            (Pick::Switch(_), Door::Play(variant)) => *variant = variant.sister().unwrap_or(*variant),
            (Pick::Switch(way), Door::Puzzles(chosen)) => *chosen = next_choice(&Collection::all(), *chosen, way),
            (Pick::Switch(_), _) => {}
            (Pick::Choose, Door::Latest(game) | Door::Unfinished(game)) => {
                context.go(Route::Listed(game.clone().into(), Purpose::Resume))
            }
            (Pick::Choose, Door::Play(variant)) => context.go(Route::Seating(*variant)),
            (Pick::Choose, Door::Lesson(variant)) => context.go(Route::Lesson(*variant)),
            (Pick::Choose, Door::Puzzles(collection)) => context.go(match *collection {
                Collection::Both => Route::Puzzles(None),
                Collection::Of(variant) => Route::Puzzles(Some(variant)),
                Collection::File => Route::Browse(Purpose::Solve),
            }),
            (Pick::Choose, Door::Editor(variant)) => {
                context.go(Route::Editor(Box::new(Position::start(*variant).into()), Color::White))
            }
            (Pick::Choose, Door::Browse) => context.go(Route::Browse(Purpose::Replay)),
            (Pick::Choose, Door::Look) => context.show_looks(),
            (Pick::Choose, Door::SavedGames) => context.go(Route::SavedGames(None)),
        }
    }

    /// The row of the first game.
    fn first_game(&self) -> usize {
        self.doors.iter().position(|door| matches!(door, Door::Play(_))).unwrap_or(0)
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let has_switch = self.doors.get(self.selection.0).is_some_and(Door::has_switch);
        let facts = Facts::default().with(Fact::OnSwitch, has_switch);
        Keymap::new(facts).with(|command| Action::Row(RowAction::Command(command))).with(Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        RowAction::of(&input).map(Action::Row)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Row(action) => self.act_on_row(action, context),
            Action::Command(LobbyCommand::Play(place)) => {
                self.act_on_row(RowAction::Click(self.first_game() + place, RowCommand::Choose), context);
            }
        }
    }
}
