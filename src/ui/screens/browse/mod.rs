//! Finding a file to open.

mod view;

use std::path::is_separator;

use crate::ui::{
    commands::{BrowseCommand, Fact, Keymap},
    parts::{
        context::Context,
        field::{Edit, Field, shared_start},
        input::Input,
        request::{News, Purpose, Request, Route},
        rows::{Pick, RowAction, Selection},
        screen::Screen,
    },
};

pub struct Browse {
    purpose: Purpose,
    path: Field,
    completions: Vec<String>,
    /// Row 0 is the path as typed, and the completions follow it.
    selection: Selection,
}

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    Row(RowAction),
    Command(BrowseCommand),
}

impl Browse {
    /// `completions` are those of an empty path.
    pub fn new(completions: Vec<String>, purpose: Purpose) -> Self {
        Self { purpose, path: Field::default(), completions, selection: Selection::default() }
    }

    fn selected(&self) -> Option<&String> {
        self.completions.get(self.selection.0.checked_sub(1)?)
    }

    fn look_at(&mut self, path: Field, context: &mut Context<Action>) {
        context.request(Request::CompletePath(path.text().to_owned()));
        (self.path, self.selection) = (path, Selection::default());
    }

    /// Opens a file, and goes into a folder.
    fn choose(&mut self, context: &mut Context<Action>) {
        let typed = self.path.text();
        let as_folder = self.completions.iter().find(|path| path.strip_suffix(is_separator) == Some(typed));
        let path = self.selected().or(as_folder).map_or(typed, String::as_str).to_owned();
        if path.is_empty() || path.ends_with(is_separator) {
            self.look_at(Field::new(&path), context);
        } else {
            context.go(Route::Typed(path, self.purpose));
        }
    }
}

impl Screen for Browse {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let keymap = self.path.keymap(Fact::Nested.into(), Action::Edit);
        keymap.with(Action::Command).with(|command| Action::Row(RowAction::Command(command)))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        RowAction::of(&input).map(Action::Row)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Edit(edit) => {
                let mut path = self.path.clone();
                path.edit(edit);
                self.look_at(path, context);
            }
            Action::Command(BrowseCommand::Complete) => {
                let shared = self.selected().cloned().or_else(|| shared_start(self.completions.clone()));
                if let Some(shared) = shared.filter(|shared| shared.len() >= self.path.text().len()) {
                    self.look_at(Field::new(&shared), context);
                }
            }
            Action::Row(action) => {
                if self.selection.act(action, 1 + self.completions.len()) == Some(Pick::Choose) {
                    self.choose(context);
                }
            }
        }
    }

    fn hear(&mut self, news: News, _: &mut Context<Action>) {
        if let News::Paths(completions) = news {
            self.completions = completions;
        }
    }
}
