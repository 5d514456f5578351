//! The opening menu.

mod view;

use crate::{
    language::{Lesson, Subject},
    rules::{Color, Family, Position, Variant},
    store::{Language, Settings, Summary},
    ui::{
        commands::{Condition, Conditions, Keymap, RowCommand, StartMenuCommand},
        parts::{Input, OpenedFor, Route, RowAction, RowChoice, Screen, ScreenContext, Selection, next_choice},
    },
};

pub struct StartMenu {
    items: Vec<StartItem>,
    selection: Selection,
}

enum StartItem {
    /// The unfinished game that was played last.
    Latest(Summary),
    Play(Variant),
    /// A game against it, by the rules that are chosen for that game.
    Computer(Family),
    /// By the rules that are chosen for that game.
    Lesson(Family, Subject),
    Puzzles(Collection),
    Editor(Variant),
    SavedGames,
    FileBrowser,
    Look,
}

#[derive(Clone, Copy, PartialEq)]
enum Collection {
    Both,
    Of(Family),
    File,
}

impl Collection {
    fn all() -> Vec<Self> {
        [Self::Both]
            .into_iter()
            .chain(Variant::taught().map(|variant| Self::Of(variant.family())))
            .chain([Self::File])
            .collect()
    }
}

impl StartItem {
    fn has_switch(&self) -> bool {
        match *self {
            Self::Puzzles(_) | Self::Computer(_) => true,
            Self::Play(variant) => variant.sister().is_some(),
            Self::Lesson(family, _) => Subject::of(family).len() > 1,
            _ => false,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Row(RowAction),
    Command(StartMenuCommand),
    OpenPasted(String),
}

impl StartMenu {
    /// The game that was chosen last time is selected, unless there is one to go on with and the players have not
    /// asked for a new one.
    pub fn new(unfinished: Option<Summary>, settings: &Settings, language: Language, wants_new_game: bool) -> Self {
        let mut items = Vec::from_iter(unfinished.map(StartItem::Latest));
        let last = settings.game;
        let place = match settings.computer {
            Some(_) => Family::all().count(),
            None => Family::all().position(|family| family == last.family()).unwrap_or(0),
        };
        let offers_latest = !items.is_empty() && !wants_new_game;
        let selection = Selection(if offers_latest { 0 } else { items.len() + place });
        let offered = |family: Family| match (family, language) {
            _ if family == last.family() => last,
            // Those who read Russian will meet the game at its tournaments.
            (Family::Russian, Language::Russian) => Variant::Tavreli,
            _ => family.usual(),
        };
        items.extend(Family::all().map(offered).map(StartItem::Play));
        items.push(StartItem::Computer(last.family()));
        items.extend(Family::all().map(|family| StartItem::Lesson(family, Subject::Rules)));
        items.extend([
            StartItem::Puzzles(Collection::Both),
            StartItem::SavedGames,
            StartItem::FileBrowser,
            StartItem::Editor(last),
            StartItem::Look,
        ]);
        Self { items, selection }
    }

    fn act_on_row(&mut self, action: RowAction, context: &mut ScreenContext<Action>) {
        let Some(pick) = self.selection.act(action, self.items.len()) else { return };
        let Some(item) = self.items.get_mut(self.selection.0) else { return };
        match (pick, item) {
            (RowChoice::Switch(_), StartItem::Play(variant)) => *variant = variant.sister().unwrap_or(*variant),
            (RowChoice::Switch(direction), StartItem::Computer(family)) => {
                *family = next_choice(&Vec::from_iter(Family::all()), *family, direction)
            }
            (RowChoice::Switch(direction), StartItem::Puzzles(chosen)) => {
                *chosen = next_choice(&Collection::all(), *chosen, direction)
            }
            (RowChoice::Switch(direction), StartItem::Lesson(family, subject)) => {
                *subject = next_choice(Subject::of(*family), *subject, direction)
            }
            (RowChoice::Switch(_), _) => {}
            (RowChoice::Choose, StartItem::Latest(game)) => {
                context.go(Route::Listed(game.clone().into(), OpenedFor::Resume))
            }
            (RowChoice::Choose, StartItem::Play(variant)) => context.go(Route::NewGameForm(*variant)),
            (RowChoice::Choose, &mut StartItem::Computer(family)) => {
                context.go(Route::ComputerGameForm(self.chosen_rules(family)))
            }
            (RowChoice::Choose, &mut StartItem::Lesson(family, subject)) => {
                context.go(Route::Lesson(Lesson { variant: self.chosen_rules(family), subject }))
            }
            (RowChoice::Choose, &mut StartItem::Puzzles(collection)) => context.go(match collection {
                Collection::Both => Route::Puzzles(None),
                Collection::Of(family) => Route::Puzzles(Some(self.chosen_rules(family))),
                Collection::File => Route::FileBrowser(OpenedFor::Solve),
            }),
            (RowChoice::Choose, StartItem::Editor(variant)) => {
                context.go(Route::Editor(Box::new(Position::start(*variant).into()), Color::White))
            }
            (RowChoice::Choose, StartItem::FileBrowser) => context.go(Route::FileBrowser(OpenedFor::Replay)),
            (RowChoice::Choose, StartItem::Look) => context.show_appearance(),
            (RowChoice::Choose, StartItem::SavedGames) => context.go(Route::SavedGames(None)),
        }
    }

    fn chosen_rules(&self, family: Family) -> Variant {
        let is_chosen =
            |&variant: &Variant| self.items.iter().any(|item| matches!(*item, StartItem::Play(it) if it == variant));
        family.variants().find(is_chosen).unwrap_or(family.usual())
    }

    /// The row of the first game.
    fn first_game(&self) -> usize {
        self.items.iter().position(|item| matches!(item, StartItem::Play(_))).unwrap_or(0)
    }
}

impl Screen for StartMenu {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let has_switch = self.items.get(self.selection.0).is_some_and(StartItem::has_switch);
        let conditions = Conditions::default().with(Condition::OnSwitch, has_switch);
        Keymap::new(conditions).with(|command| Action::Row(RowAction::Command(command))).with(Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        match input {
            Input::Paste(text) => Some(Action::OpenPasted(text)),
            _ => RowAction::of(&input).map(Action::Row),
        }
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Row(action) => self.act_on_row(action, context),
            Action::OpenPasted(text) => context.go(Route::Pasted(text)),
            Action::Command(StartMenuCommand::Play(place)) => {
                self.act_on_row(RowAction::Click(self.first_game() + place, RowCommand::Choose), context);
            }
        }
    }
}
