//! What opens over a screen and takes every key until it is closed.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::Canvas,
    field::{Edit, Field},
    input::{Drawn, Input, Pointer},
    menu::Menu,
    pages::Pages,
    rows::RowAction,
};
use crate::{
    language::Sentence,
    ui::commands::{AnswerCommand, DialogCommand, Facts, Key, Keymap, PageCommand, RowCommand},
};

pub enum Dialog<A> {
    Menu(Menu<A>),
    Pages(Pages),
    Question(Question<A>),
}

/// A question whose answer is typed.
pub struct Question<A> {
    pub title: Sentence,
    pub field: Field,
    pub answer: Box<dyn FnOnce(String) -> A>,
}

pub enum Step<A> {
    Open(Dialog<A>),
    /// With the answer, if there is one.
    Closed(Option<A>),
}

#[derive(Clone)]
enum Answering {
    Edit(Edit),
    Keep,
    Close,
}

/// `None` closes the menu.
fn menu_keymap() -> Keymap<Option<RowAction>> {
    Keymap::new(Facts::default()).with(|command| Some(RowAction::Command(command))).with(|DialogCommand::Close| None)
}

fn question_keymap(field: &Field) -> Keymap<Answering> {
    let keymap = field.keymap(Facts::default(), Answering::Edit);
    keymap.with(|AnswerCommand::Keep| Answering::Keep).with(|DialogCommand::Close| Answering::Close)
}

impl<A> Dialog<A> {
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
            Self::Question(mut question) => {
                match input.by(&question_keymap(&question.field)) {
                    Some(Answering::Keep) => {
                        return Step::Closed(Some((question.answer)(question.field.text().trim().to_owned())));
                    }
                    Some(Answering::Close) => return Step::Closed(None),
                    Some(Answering::Edit(edit)) => question.field.edit(edit),
                    None => {}
                }
                Step::Open(Self::Question(question))
            }
        }
    }

    fn take_in_menu(mut menu: Menu<A>, input: Input) -> Step<A> {
        let lettered = if let Input::Key(Key::Char(letter)) = input { menu.row_of(letter) } else { None };
        let action = match (lettered, input) {
            (Some(row), _) => Some(RowAction::Click(row, RowCommand::Choose)),
            (None, Input::Pointer(pointer)) => RowAction::of(pointer),
            (None, input) => match input.by(&menu_keymap()) {
                Some(None) => return Step::Closed(menu.into_refusal()),
                action => action.flatten(),
            },
        };
        if action.is_some_and(|action| menu.act(action)) {
            Step::Closed(menu.into_choice())
        } else {
            Step::Open(Self::Menu(menu))
        }
    }

    /// `area` is the screen's room for a small dialog, and `keys` its hint line.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, keys: Rect) {
        canvas.cover();
        match self {
            Self::Menu(menu) => {
                menu.draw(canvas, area);
                canvas.key_hints(keys, &menu_keymap().hints());
            }
            Self::Pages(pages) => {
                canvas.key_hints(keys, &[]);
                pages.draw(canvas);
            }
            Self::Question(Question { title, field, .. }) => {
                let inside = canvas.frame(Rect { height: 3, ..area }, title);
                field.draw(canvas, inside, Style::new());
                canvas.key_hints(keys, &question_keymap(field).hints());
            }
        }
    }
}
