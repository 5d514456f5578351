//! Finding a file to open.

mod view;

use std::path::is_separator;

use crate::ui::{
    commands::{Condition, FileBrowserCommand, Keymap},
    parts::{
        Input, OpenedFor, Request, Route, RowAction, RowChoice, Screen, ScreenContext, ScreenEvent, Selection,
        TextEdit, TextField, shared_start,
    },
};

pub struct FileBrowser {
    purpose: OpenedFor,
    path: TextField,
    completions: Vec<String>,
    /// Row 0 is the path as typed, and the completions follow it.
    selection: Selection,
}

#[derive(Clone, Debug)]
pub enum Action {
    Edit(TextEdit),
    Row(RowAction),
    Command(FileBrowserCommand),
}

impl FileBrowser {
    /// `completions` are those of an empty path.
    pub fn new(completions: Vec<String>, purpose: OpenedFor) -> Self {
        Self { purpose, path: TextField::default(), completions, selection: Selection::default() }
    }

    fn selected(&self) -> Option<&String> {
        self.completions.get(self.selection.0.checked_sub(1)?)
    }

    fn look_at(&mut self, path: TextField, context: &mut ScreenContext<Action>) {
        context.request(Request::CompletePath(path.text().to_owned()));
        self.path = path;
        self.selection = Selection::default();
    }

    /// Opens a file, and goes into a folder.
    fn choose(&mut self, context: &mut ScreenContext<Action>) {
        let typed = self.path.text();
        let as_folder = self.completions.iter().find(|path| path.strip_suffix(is_separator) == Some(typed));
        let path = self.selected().or(as_folder).map_or(typed, String::as_str).to_owned();
        if path.is_empty() || path.ends_with(is_separator) {
            self.look_at(TextField::new(&path), context);
        } else {
            context.go(Route::Typed(path, self.purpose));
        }
    }
}

impl Screen for FileBrowser {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let keymap = self.path.keymap(Condition::Nested.into(), Action::Edit);
        keymap.with(Action::Command).with(|command| Action::Row(RowAction::Command(command)))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        RowAction::of(&input).map(Action::Row)
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Edit(edit) => {
                let mut path = self.path.clone();
                path.edit(edit);
                self.look_at(path, context);
            }
            Action::Command(FileBrowserCommand::Complete) => {
                let shared = self.selected().cloned().or_else(|| shared_start(self.completions.clone()));
                if let Some(shared) = shared.filter(|shared| shared.len() >= self.path.text().len()) {
                    self.look_at(TextField::new(&shared), context);
                }
            }
            Action::Row(action) => {
                if self.selection.act(action, 1 + self.completions.len()) == Some(RowChoice::Choose) {
                    self.choose(context);
                }
            }
        }
    }

    fn hear(&mut self, event: ScreenEvent, _: &mut ScreenContext<Action>) {
        if let ScreenEvent::Paths(completions) = event {
            self.completions = completions;
        }
    }
}
