//! What opens over a screen and takes every key until it is closed.

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::Canvas,
    field::{Edit, Field},
    input::{Drawn, Input, Pointer},
    looks::Looks,
    menu::Menu,
    pages::Pages,
    request::Change,
    rows::RowAction,
};
use crate::{
    language::Sentence,
    store::Settings,
    ui::commands::{AnswerCommand, DialogCommand, Fact, Facts, Keymap, PageCommand, RowCommand},
};

pub enum Dialog<A> {
    Menu(Menu<A>),
    Pages(Pages),
    Looks(Looks),
    Question(Question<A>),
}

/// A question whose answer is typed.
pub struct Question<A> {
    title: Sentence,
    pub field: Field,
    answer: Box<dyn FnOnce(String) -> A>,
}

impl<A> Question<A> {
    pub fn into_answer(self) -> A {
        (self.answer)(self.field.text().trim().to_owned())
    }
}

pub enum Step<A> {
    Open(Dialog<A>),
    /// It stays open, and has changed a setting.
    Changed(Dialog<A>, Change),
    /// With the answer, if there is one.
    Closed(Option<A>),
}

#[derive(Clone)]
enum Answering {
    Edit(Edit),
    Keep,
    Close,
}

#[derive(Clone)]
enum Browsing {
    Row(RowAction),
    Close,
}

fn rows_keymap(facts: Facts) -> Keymap<Browsing> {
    Keymap::new(facts)
        .with(|command| Browsing::Row(RowAction::Command(command)))
        .with(|DialogCommand::Close| Browsing::Close)
}

fn among_rows(input: Input, facts: Facts) -> Option<Browsing> {
    RowAction::of(&input).map(Browsing::Row).or_else(|| input.by(&rows_keymap(facts)))
}

fn question_keymap(field: &Field) -> Keymap<Answering> {
    let keymap = field.keymap(Facts::default(), Answering::Edit);
    keymap.with(|AnswerCommand::Keep| Answering::Keep).with(|DialogCommand::Close| Answering::Close)
}

impl<A: 'static> Dialog<A> {
    /// `text` is the answer that is offered.
    pub fn question(title: Sentence, text: &str, answer: impl FnOnce(String) -> A + 'static) -> Self {
        Self::Question(Question { title, field: Field::new(text), answer: Box::new(answer) })
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Dialog<B> {
        match self {
            Self::Menu(menu) => Dialog::Menu(menu.map(wrap)),
            Self::Pages(pages) => Dialog::Pages(pages),
            Self::Looks(looks) => Dialog::Looks(looks),
            Self::Question(Question { title, field, answer }) => {
                Dialog::question(title, field.text(), move |text| wrap(answer(text)))
            }
        }
    }

    pub fn take(self, input: Input, drawn: &Drawn) -> Step<A> {
        match self {
            Self::Menu(menu) => Self::take_in_menu(menu, input),
            Self::Pages(mut pages) => {
                let command = match input {
                    Input::Pointer(Pointer::Wheel(lines, _)) => Some(PageCommand::Scroll(lines)),
                    input => input.by(&pages.keymap(drawn.overflow)),
                };
                let stays = command.is_none_or(|command| pages.act(command, drawn.overflow));
                if stays { Step::Open(Self::Pages(pages)) } else { Step::Closed(None) }
            }
            Self::Looks(mut looks) => match among_rows(input, Fact::OnSwitch.into()) {
                Some(Browsing::Close) => Step::Closed(None),
                Some(Browsing::Row(action)) => match looks.act(action) {
                    Some(change) => Step::Changed(Self::Looks(looks), change),
                    None => Step::Open(Self::Looks(looks)),
                },
                None => Step::Open(Self::Looks(looks)),
            },
            Self::Question(mut question) => {
                match input.by(&question_keymap(&question.field)) {
                    Some(Answering::Keep) => return Step::Closed(Some(question.into_answer())),
                    Some(Answering::Close) => return Step::Closed(None),
                    Some(Answering::Edit(edit)) => question.field.edit(edit),
                    None => {}
                }
                Step::Open(Self::Question(question))
            }
        }
    }

    fn take_in_menu(mut menu: Menu<A>, input: Input) -> Step<A> {
        let lettered = if let Input::Key(KeyCode::Char(letter)) = input { menu.row_of(letter) } else { None };
        let by_letter = lettered.map(|row| Browsing::Row(RowAction::Click(row, RowCommand::Choose)));
        match by_letter.or_else(|| among_rows(input, Facts::default())) {
            Some(Browsing::Close) => Step::Closed(menu.into_refusal()),
            Some(Browsing::Row(action)) if menu.act(action) => Step::Closed(menu.into_choice()),
            Some(Browsing::Row(_)) | None => Step::Open(Self::Menu(menu)),
        }
    }

    /// `area` is the screen's room for a small dialog, and `keys` its hint line.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, keys: Rect, settings: &Settings) {
        canvas.cover();
        match self {
            Self::Menu(menu) => {
                menu.draw(canvas, area);
                canvas.key_hints(keys, &rows_keymap(Facts::default()).hints());
            }
            Self::Looks(looks) => {
                let keys = looks.draw(canvas, settings);
                canvas.key_hints(keys, &rows_keymap(Fact::OnSwitch.into()).hints());
            }
            Self::Pages(pages) => pages.draw(canvas),
            Self::Question(Question { title, field, .. }) => {
                let inside = canvas.frame(Rect { height: 3, ..area }, title);
                field.draw(canvas, inside, Style::new());
                canvas.key_hints(keys, &question_keymap(field).hints());
            }
        }
    }
}
