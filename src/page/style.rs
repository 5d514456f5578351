//! What can be chosen about a page.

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
    pub(super) fn translator(self, variant: Option<Variant>) -> Translator {
        Translator::from(self.language).in_game(variant)
    }
}
