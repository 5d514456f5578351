use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::{Canvas, wrap};
use crate::language::Sentence;

/// Something to tell the players, until they do the next thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub sentence: Sentence,
    pub is_warning: bool,
}

impl Notice {
    pub fn plain(sentence: Sentence) -> Self {
        Self { sentence, is_warning: false }
    }

    pub fn warning(sentence: impl Into<Sentence>) -> Self {
        Self { sentence: sentence.into(), is_warning: true }
    }

    /// The one to show, where there is room for one: the newer, unless only the older is a warning.
    pub fn over(self, older: Option<Self>) -> Self {
        match older {
            Some(older) if older.is_warning && !self.is_warning => older,
            _ => self,
        }
    }

    /// A short notice stays at the bottom of `area`, next to the line that says what to do.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text = canvas.words(&self.sentence);
        let lines = wrap(&text, area.width).len().min(area.height.into()) as u16;
        let [_, area] = Layout::vertical([Fill(1), Length(lines)]).areas(area);
        canvas.paragraph(area, &text, if self.is_warning { canvas.look.warning() } else { Style::new() });
    }
}
