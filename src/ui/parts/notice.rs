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
        older.filter(|older| older.is_warning && !self.is_warning).unwrap_or(self)
    }
}
