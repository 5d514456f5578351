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
    canvas::Canvas,
    input::Spot,
    request::Change,
    rows::{Columns, Pick, RowAction, Selection, next_choice, switch},
    table_layout::TableLayout,
};
use crate::{
    language::{Sentence, say},
    picture::{Renderer, Scene},
    store::{Choice, Drawing, Language, Settings},
    ui::commands::Way,
};

struct Switch {
    label: &'static str,
    value: fn(&Settings) -> Sentence,
    step: fn(&mut Settings, Way),
}

const SWITCHES: [Switch; 6] = [
    Switch {
        label: "look-theme",
        value: |settings| word(settings.theme),
        step: |settings, way| step(&mut settings.theme, way),
    },
    Switch {
        label: "look-board",
        value: |settings| word(settings.board),
        step: |settings, way| step(&mut settings.board, way),
    },
    Switch {
        label: "look-slide",
        value: |settings| say!("look-choice", choice = settings.slide),
        step: |settings, _| settings.slide = !settings.slide,
    },
    Switch {
        label: "look-pieces",
        value: |settings| word(settings.pieces),
        step: |settings, way| step(&mut settings.pieces, way),
    },
    Switch {
        label: "look-ascii",
        value: |settings| {
            settings.ascii.map_or(say!("look-choice", choice = "auto"), |is_on| say!("look-choice", choice = is_on))
        },
        step: |settings, way| settings.ascii = next_choice(&[None, Some(true), Some(false)], settings.ascii, way),
    },
    Switch {
        label: "look-language",
        value: |settings| settings.language.map_or(say!("look-choice", choice = "auto"), word),
        step: |settings, way| {
            let choices: Vec<_> = [None].into_iter().chain(Language::choices().iter().copied().map(Some)).collect();
            settings.language = next_choice(&choices, settings.language, way);
        },
    },
];

fn word(choice: impl Choice) -> Sentence {
    say!("look-choice", choice = choice.word())
}

fn step<T: Choice>(choice: &mut T, way: Way) {
    *choice = next_choice(T::choices(), *choice, way);
}

#[derive(Default)]
pub struct Looks(Selection);

impl Looks {
    pub(super) fn act(&mut self, action: RowAction) -> Option<Change> {
        let way = match self.0.act(action, SWITCHES.len())? {
            Pick::Switch(way) => way,
            Pick::Choose => Way::On,
        };
        let step = SWITCHES.get(self.0.0)?.step;
        Some(Rc::new(move |settings| step(settings, way)))
    }

    /// Returns the place of the hint line.
    pub(super) fn draw(&self, canvas: &mut Canvas, settings: &Settings) -> Rect {
        canvas.clear();
        let layout = TableLayout::new(canvas.area(), canvas.look);
        canvas.title(layout.title, &say!("do-look"));
        canvas.board(layout.board, Scene::sample());
        if settings.board == Drawing::Picture && !matches!(canvas.look.renderer, Renderer::Picture(_)) {
            canvas.paragraph(layout.notice, &canvas.words(&say!("look-no-picture")), canvas.look.warning());
        } else if canvas.look.ascii && settings.language.is_some_and(|language| language != Language::English) {
            canvas.paragraph(layout.notice, &canvas.words(&say!("ascii-is-english")), canvas.look.warning());
        }

        let table = Columns { area: canvas.heading(layout.side, &say!("look-title")), widths: [Length(12), Fill(1)] };
        let row = |canvas: &Canvas, index: usize| {
            let Switch { label, value, .. } = &SWITCHES[index];
            [canvas.words(&Sentence::new(label)), switch(&canvas.words(&value(settings)))].map(Span::raw)
        };
        for (index, line) in table.draw(canvas, SWITCHES.len(), self.0.0, row) {
            canvas.clickable(line, Spot::Switch(index));
        }
        layout.keys
    }
}
