//! What opens over a screen and takes every key until it is closed.

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};

use super::{
    AppearanceDialog, Canvas, FrameInfo, Input, Menu, MouseInput, Pages, RowAction, SettingsChange, TextEdit,
    TextField, first_shown,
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
        let height =
            (rows.len() + usize::from(canvas.frame_rows(&self.title, area.width))).min(area.height.into()) as u16;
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

#[derive(Clone)]
enum Answering {
    Edit(TextEdit),
    Keep,
    Close,
}

#[derive(Clone)]
enum Browsing {
    Row(RowAction),
    Close,
}

fn rows_keymap(conditions: Conditions) -> Keymap<Browsing> {
    Keymap::new(conditions)
        .with(|command| Browsing::Row(RowAction::Command(command)))
        .with(|DialogCommand::Close| Browsing::Close)
}

fn among_rows(input: Input, conditions: Conditions) -> Option<Browsing> {
    RowAction::of(&input).map(Browsing::Row).or_else(|| input.by(&rows_keymap(conditions)))
}

fn question_keymap(field: &TextField) -> Keymap<Answering> {
    let keymap = field.keymap(Conditions::default(), Answering::Edit);
    keymap.with(|TextDialogCommand::Keep| Answering::Keep).with(|DialogCommand::Close| Answering::Close)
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

    pub fn take(self, input: Input, frame_info: &FrameInfo) -> DialogOutcome<A> {
        match self {
            Self::Menu(menu) => Self::take_in_menu(menu, input),
            Self::Pages(mut pages) => {
                let command = match input {
                    Input::Mouse(MouseInput::Wheel(lines, _)) => Some(PageCommand::Scroll(lines)),
                    input => input.by(&pages.keymap(frame_info.overflow)),
                };
                let stays = command.is_none_or(|command| pages.act(command, frame_info.overflow));
                if stays { DialogOutcome::Open(Self::Pages(pages)) } else { DialogOutcome::Closed(None) }
            }
            Self::Appearance(mut appearance) => match among_rows(input, Condition::OnSwitch.into()) {
                Some(Browsing::Close) => DialogOutcome::Closed(None),
                Some(Browsing::Row(action)) => match appearance.act(action) {
                    Some(change) => DialogOutcome::Changed(Self::Appearance(appearance), change),
                    None => DialogOutcome::Open(Self::Appearance(appearance)),
                },
                None => DialogOutcome::Open(Self::Appearance(appearance)),
            },
            Self::Text(mut question) => {
                match input.by(&question_keymap(&question.field)) {
                    Some(Answering::Keep) => return DialogOutcome::Closed(Some(question.into_answer())),
                    Some(Answering::Close) => return DialogOutcome::Closed(None),
                    Some(Answering::Edit(edit)) => question.field.edit(edit),
                    None => {}
                }
                DialogOutcome::Open(Self::Text(question))
            }
        }
    }

    fn take_in_menu(mut menu: Menu<A>, input: Input) -> DialogOutcome<A> {
        let lettered = if let Input::Key(KeyCode::Char(letter)) = input { menu.row_of(letter) } else { None };
        let by_letter = lettered.map(|row| Browsing::Row(RowAction::Click(row, RowCommand::Choose)));
        match by_letter.or_else(|| among_rows(input, Conditions::default())) {
            Some(Browsing::Close) => DialogOutcome::Closed(menu.into_refusal()),
            Some(Browsing::Row(action)) if menu.act(action) => DialogOutcome::Closed(menu.into_choice()),
            Some(Browsing::Row(_)) | None => DialogOutcome::Open(Self::Menu(menu)),
        }
    }

    /// `area` is the screen's room for a small dialog, and `keys` its hint line.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, keys: Rect, settings: &Settings) {
        canvas.cover();
        match self {
            Self::Menu(menu) => {
                menu.draw(canvas, area);
                canvas.key_hints(keys, &rows_keymap(Conditions::default()).bindings.hints());
            }
            Self::Appearance(appearance) => {
                let keys = appearance.draw(canvas, settings);
                canvas.key_hints(keys, &rows_keymap(Condition::OnSwitch.into()).bindings.hints());
            }
            Self::Pages(pages) => pages.draw(canvas),
            Self::Text(question) => {
                question.draw(canvas, area);
                canvas.key_hints(keys, &question_keymap(&question.field).bindings.hints());
            }
        }
    }
}
