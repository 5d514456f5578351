//! The settings of the look, beside a board that shows them as they change.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    text::Span,
    widgets::{Clear, Widget},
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
    picture::{self, Scene},
    store::{Choice, Settings},
    ui::commands::Way,
};

struct Switch {
    label: &'static str,
    value: fn(&Settings) -> Sentence,
    step: fn(&mut Settings, Way),
}

const SWITCHES: [Switch; 2] = [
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
];

fn word(choice: impl Choice) -> Sentence {
    say!("look-choice", choice = choice.word())
}

fn step<T: Choice>(choice: &mut T, way: Way) {
    *choice = next_choice(T::ALL, *choice, way);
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
        Some(Box::new(move |settings| step(settings, way)))
    }

    /// Returns the place of the hint line.
    pub(super) fn draw(&self, canvas: &mut Canvas, settings: &Settings) -> Rect {
        Clear.render(canvas.area(), canvas.buffer);
        let scene = Scene::sample();
        let layout = TableLayout::new(canvas.area(), scene.near);
        canvas.title(layout.title, &say!("do-look"));
        picture::draw(&mut canvas.cells(), layout.board, &scene);

        let table = Columns { area: canvas.heading(layout.side, &say!("look-title")), widths: [Length(11), Fill(1)] };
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
