//! The pages of the help: this screen's keys, this game's marks, its rules, and what can be typed.

use super::pages::{Page, Pages};
use crate::{
    language::{Language, Sentence, say},
    rules::Variant,
    ui::commands::Keymap,
};

/// `variant` is the game on the board, if there is one.
pub fn pages<A: Clone + 'static>(keymap: &Keymap<A>, variant: Option<Variant>, language: Language) -> Pages {
    let keys = keymap.help().into_iter().map(|line| (line.keys_text(), line.meaning));
    let mut pages = vec![Page { title: say!("help-keys"), entries: keys.collect() }];
    pages.extend(variant.map(marks));
    for rule in language.rule_pages(variant) {
        pages.push(Page::of_text(Sentence::quote(&rule.title), &rule.without_labels()));
    }
    if variant.is_some() {
        pages.push(Page { title: say!("help-typed"), entries: keymap.typed_help() });
    }
    Pages::new(pages)
}

fn marks(variant: Variant) -> Page {
    let (has_pushes, has_towers) = (variant.has_pushes(), variant.has_towers());
    let marks = [
        (true, "[ ]", say!("mark-cursor")),
        (true, "•", say!("mark-step")),
        (true, "×", say!("mark-enemy", towers = has_towers)),
        (has_towers, "+", say!("mark-own")),
        (has_pushes, "↑ ↓", say!("mark-push")),
        (true, "!", say!("mark-danger", pushes = has_pushes)),
        (true, "· ›", say!("mark-last-turn")),
        (true, "*", say!("mark-hint")),
        (has_towers, "3", say!("mark-height")),
        (has_towers, "n", say!("mark-officer")),
        (has_towers, "~", say!("mark-promoted")),
        (true, "", say!("help-mouse", towers = has_towers)),
    ];
    let entries = marks.into_iter().filter(|mark| mark.0).map(|(_, sign, meaning)| (sign.to_owned(), meaning));
    Page { title: say!("help-marks"), entries: entries.collect() }
}
