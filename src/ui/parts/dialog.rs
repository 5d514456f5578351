//! What opens over a screen and takes every key until it is closed.

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};

use super::{
    AppearanceDialog, Canvas, FrameInfo, Input, Menu, MouseInput, Pages, RowAction, SettingsChange, TextEdit,
    TextField, first_shown, hint_line,
};
use crate::{
    language::Sentence,
    store::Settings,
    ui::commands::{Condition, Conditions, DialogCommand, Keymap, PageCommand, RowCommand, TextDialogCommand},
};

pub enum Dialog<A> {
    Menu(Menu<A>),
    Pages(Pages),
    Appearance(AppearanceDialog),
    Text(TextDialog<A>),
}

/// A question whose answer is typed.
pub struct TextDialog<A> {
    title: Sentence,
    pub field: TextField,
    answer: Box<dyn FnOnce(String) -> A>,
}

impl<A> TextDialog<A> {
    pub fn into_answer(self) -> A {
        (self.answer)(self.field.text().trim().to_owned())
    }

    /// It grows with its text, and scrolls once it fills `area`.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (rows, (column, row)) = self.field.wrapped(area.width.saturating_sub(4));
        let wanted = rows.len() + usize::from(canvas.frame_rows(&self.title, area.width));
        let height = wanted.min(area.height.into()) as u16;
        let inside = canvas.frame(Rect { height, ..area }, &self.title);
        let first = first_shown(row, rows.len(), inside.height);
        canvas.lines(inside, &rows[first..], Style::new());
        let caret = Rect::new(inside.x + column, inside.y + (row - first) as u16, 1, 1);
        canvas.buffer.set_style(caret.intersection(inside), Style::new().reversed());
    }
}

pub enum DialogOutcome<A> {
    Open(Dialog<A>),
    /// It stays open, and has changed a setting.
    Changed(Dialog<A>, SettingsChange),
    /// With the answer, if there is one.
    Closed(Option<A>),
}

/// In a question whose answer is typed.
#[derive(Clone)]
enum TextAction {
    Edit(TextEdit),
    Keep,
    Close,
}

/// In a dialog that has rows.
#[derive(Clone)]
enum ListAction {
    Row(RowAction),
    Close,
}

fn list_keymap(conditions: Conditions) -> Keymap<ListAction> {
    Keymap::new(conditions)
        .with(|command| ListAction::Row(RowAction::Command(command)))
        .with(|DialogCommand::Close| ListAction::Close)
}

fn list_action(input: Input, conditions: Conditions) -> Option<ListAction> {
    RowAction::of(&input).map(ListAction::Row).or_else(|| input.look_up(&list_keymap(conditions)))
}

fn question_keymap(field: &TextField) -> Keymap<TextAction> {
    let keymap = field.keymap(Conditions::default(), TextAction::Edit);
    keymap.with(|TextDialogCommand::Keep| TextAction::Keep).with(|DialogCommand::Close| TextAction::Close)
}

impl<A: 'static> Dialog<A> {
    /// `text` is the answer that is offered.
    pub fn question(title: Sentence, text: &str, answer: impl FnOnce(String) -> A + 'static) -> Self {
        Self::Text(TextDialog { title, field: TextField::new(text), answer: Box::new(answer) })
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Dialog<B> {
        match self {
            Self::Menu(menu) => Dialog::Menu(menu.map(wrap)),
            Self::Pages(pages) => Dialog::Pages(pages),
            Self::Appearance(appearance) => Dialog::Appearance(appearance),
            Self::Text(TextDialog { title, field, answer }) => {
                Dialog::question(title, field.text(), move |text| wrap(answer(text)))
            }
        }
    }

    pub fn handle(self, input: Input, frame_info: &FrameInfo) -> DialogOutcome<A> {
        match self {
            Self::Menu(menu) => Self::handle_in_menu(menu, input),
            Self::Pages(mut pages) => {
                let command = match input {
                    Input::Mouse(MouseInput::Wheel(lines, _)) => Some(PageCommand::Scroll(lines)),
                    input => input.look_up(&pages.keymap(frame_info.overflow)),
                };
                let stays = command.is_none_or(|command| pages.act(command, frame_info.overflow));
                if stays { DialogOutcome::Open(Self::Pages(pages)) } else { DialogOutcome::Closed(None) }
            }
            Self::Appearance(mut appearance) => match list_action(input, Condition::OnSwitch.into()) {
                Some(ListAction::Close) => DialogOutcome::Closed(None),
                Some(ListAction::Row(action)) => match appearance.act(action) {
                    Some(change) => DialogOutcome::Changed(Self::Appearance(appearance), change),
                    None => DialogOutcome::Open(Self::Appearance(appearance)),
                },
                None => DialogOutcome::Open(Self::Appearance(appearance)),
            },
            Self::Text(mut question) => {
                match input.look_up(&question_keymap(&question.field)) {
                    Some(TextAction::Keep) => return DialogOutcome::Closed(Some(question.into_answer())),
                    Some(TextAction::Close) => return DialogOutcome::Closed(None),
                    Some(TextAction::Edit(edit)) => question.field.edit(edit),
                    None => {}
                }
                DialogOutcome::Open(Self::Text(question))
            }
        }
    }

    fn handle_in_menu(mut menu: Menu<A>, input: Input) -> DialogOutcome<A> {
        let lettered = if let Input::Key(KeyCode::Char(letter)) = input { menu.row_of(letter) } else { None };
        let by_letter = lettered.map(|row| ListAction::Row(RowAction::Click(row, RowCommand::Choose)));
        let is_chosen = match by_letter.or_else(|| list_action(input, Conditions::default())) {
            Some(ListAction::Close) => return DialogOutcome::Closed(menu.into_closing_action()),
            Some(ListAction::Row(action)) => menu.act(action),
            None => false,
        };
        if is_chosen { DialogOutcome::Closed(menu.into_choice()) } else { DialogOutcome::Open(Self::Menu(menu)) }
    }

    /// `area` is the screen's room for a small dialog, and `keys` its hint line.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, keys: Rect, settings: &Settings) {
        canvas.cover();
        match self {
            Self::Menu(menu) => {
                menu.draw(canvas, area);
                hint_line::draw(canvas, keys, &list_keymap(Conditions::default()).bindings.hints());
            }
            Self::Appearance(appearance) => {
                let keys = appearance.draw(canvas, settings);
                hint_line::draw(canvas, keys, &list_keymap(Condition::OnSwitch.into()).bindings.hints());
            }
            Self::Pages(pages) => pages.draw(canvas),
            Self::Text(question) => {
                question.draw(canvas, area);
                hint_line::draw(canvas, keys, &question_keymap(&question.field).bindings.hints());
            }
        }
    }
}
