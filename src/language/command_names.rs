//! What the commands are called at the prompt, in each language.

use super::catalogue::Texts;
use crate::store::{Choice, Language};

/// Each English name, with one that it has in `language`.
pub(super) fn translations(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    Texts::of(language).command_names.lines().filter_map(|line| line.split_once(" = "))
}

/// The English name of the first command that has a translated name, in any language, which `is_meant` accepts.
pub fn english_command_name(is_meant: impl Fn(&str) -> bool) -> Option<&'static str> {
    let mut all = Language::choices().iter().copied().flat_map(translations);
    all.find(|(_, translated)| is_meant(translated)).map(|(english, _)| english)
}
