//! A game, or a file of exercises, as one web page that needs nothing else. Nothing here does I/O.

mod drawings;
mod frame;
mod game;
mod graph;
mod paragraphs;
mod worksheet;

#[cfg(test)]
mod tests;

pub use game::game_page;
pub use worksheet::worksheet;

use crate::{
    language::Translator,
    rules::Variant,
    store::{Language, Men},
};

#[derive(Clone, Copy, Debug)]
pub struct PageStyle {
    pub language: Language,
    pub men: Men,
}

impl PageStyle {
    fn translator(self, variant: Option<Variant>) -> Translator {
        Translator::from(self.language).in_game(variant)
    }
}
