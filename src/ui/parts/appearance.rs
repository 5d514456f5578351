//! The settings of the look, beside a board that shows them as they change.

use std::rc::Rc;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    text::Span,
};

use super::{
    BoardLayout, Canvas, ClickTarget, Columns, RowAction, RowChoice, Selection, SettingsChange, next_choice, switch,
};
use crate::{
    language::{Sentence, say},
    picture::{Look, Renderer, Scene},
    store::{Choice, Drawing, Language, Men, Settings},
    ui::commands::Direction,
};

struct Switch {
    label: &'static str,
    value: fn(&Settings) -> Sentence,
    step: fn(&mut Settings, Direction),
}

const SWITCHES: [Switch; 7] = [
    Switch {
        label: "look-theme",
        value: |settings| word(settings.theme),
        step: |settings, direction| step(&mut settings.theme, direction),
    },
    Switch {
        label: "look-men",
        value: |settings| word_or_auto(settings.men),
        step: |settings, direction| step_with_auto(&mut settings.men, direction),
    },
    Switch {
        label: "look-board",
        value: |settings| word(settings.board),
        step: |settings, direction| step(&mut settings.board, direction),
    },
    Switch {
        label: "look-slide",
        value: |settings| say!("look-choice", choice = settings.slide),
        step: |settings, _| settings.slide = !settings.slide,
    },
    Switch {
        label: "look-pieces",
        value: |settings| word(settings.pieces),
        step: |settings, direction| step(&mut settings.pieces, direction),
    },
    Switch {
        label: "look-ascii",
        value: |settings| match settings.ascii {
            Some(is_on) => say!("look-choice", choice = is_on),
            None => say!("look-choice", choice = "auto"),
        },
        step: |settings, direction| {
            settings.ascii = next_choice(&[None, Some(true), Some(false)], settings.ascii, direction)
        },
    },
    Switch {
        label: "look-language",
        value: |settings| word_or_auto(settings.language),
        step: |settings, direction| step_with_auto(&mut settings.language, direction),
    },
];

fn word(choice: impl Choice) -> Sentence {
    say!("look-choice", choice = choice.word())
}

fn step<T: Choice>(choice: &mut T, direction: Direction) {
    *choice = next_choice(T::choices(), *choice, direction);
}

fn word_or_auto(choice: Option<impl Choice>) -> Sentence {
    choice.map_or(say!("look-choice", choice = "auto"), word)
}

fn step_with_auto<T: Choice>(choice: &mut Option<T>, direction: Direction) {
    let choices: Vec<_> = [None].into_iter().chain(T::choices().iter().copied().map(Some)).collect();
    *choice = next_choice(&choices, *choice, direction);
}

#[derive(Default)]
pub struct AppearanceDialog(Selection);

impl AppearanceDialog {
    pub(super) fn act(&mut self, action: RowAction) -> Option<SettingsChange> {
        let direction = match self.0.act(action, SWITCHES.len())? {
            RowChoice::Switch(direction) => direction,
            RowChoice::Choose => Direction::Forward,
        };
        let step = SWITCHES.get(self.0.0)?.step;
        Some(Rc::new(move |settings| step(settings, direction)))
    }

    /// Returns the place of the hint line.
    pub(super) fn draw(&self, canvas: &mut Canvas, settings: &Settings) -> Rect {
        canvas.clear(canvas.area());
        let layout = BoardLayout::new(canvas.area(), canvas.look);
        canvas.title(layout.title, &say!("do-look"));
        canvas.board(layout.board, Scene::sample());
        if let Some(warning) = unmet_wish(settings, canvas.look) {
            canvas.paragraph(layout.notice, &canvas.words(&warning), canvas.look.warning());
        }

        let table = Columns { area: canvas.heading(layout.side, &say!("look-title")), widths: [Length(12), Fill(1)] };
        let row = |canvas: &Canvas, index: usize| {
            let Switch { label, value, .. } = &SWITCHES[index];
            [canvas.words(&Sentence::new(label)), switch(&canvas.words(&value(settings)))].map(Span::raw)
        };
        for (index, line) in table.draw(canvas, SWITCHES.len(), self.0.0, row) {
            canvas.clickable(line, ClickTarget::Switch(index));
        }
        layout.keys
    }
}

/// Says which of the `settings` this terminal cannot follow, if any.
fn unmet_wish(settings: &Settings, look: Look) -> Option<Sentence> {
    let is_picture = matches!(look.renderer, Renderer::Picture(_));
    let wants_other_language = settings.language.is_some_and(|language| language != Language::English);
    if settings.board == Drawing::Picture && !is_picture {
        Some(say!("look-no-picture"))
    } else if settings.men == Some(Men::Stones) && !is_picture {
        Some(say!("look-no-stones"))
    } else if look.ascii && wants_other_language {
        Some(say!("ascii-is-english"))
    } else {
        None
    }
}
