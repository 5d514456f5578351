//! No key, menu letter or typed name hides another by accident. Every keymap that any test builds is checked.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
};

use crossterm::event::KeyCode::{Char, Esc};

use super::{
    command::{Row, item, row},
    *,
};

/// A turn is in one of these phases at a time.
const PHASES: [&[Fact]; 3] = [&[Fact::Idle], &[Fact::Carrying], &[Fact::Pushing, Fact::Holding]];

/// The keys that a row takes on purpose while it is enabled, and the rows that go without them meanwhile.
const MEANT: &[(&str, &str, &[&str])] = &[
    // Esc undoes the innermost thing first.
    ("Esc", "do-stop-review", &["do-leave-line", "do-put-back", "do-drop-hint", "do-back"]),
    ("Esc", "do-leave-line", &["do-back"]),
    ("Esc", "do-put-back", &["do-drop-hint", "do-back"]),
    ("Esc", "do-drop-hint", &["do-back"]),
    ("Esc", "do-drop-tool", &["do-back"]),
    ("Esc", "do-end-filter", &["do-back"]),
    // A replay is steered by these until a man is in hand.
    ("← →", "do-step", &["do-cursor"]),
    ("↑ ↓", "do-variation", &["do-cursor"]),
    ("Space", "do-autoplay", &["do-choose"]),
    ("+ = -", "do-pace", &["do-stones"]),
    ("1 2 3", "do-play-out", &["do-stones"]),
    ("r", "do-summary", &["do-review"]),
    ("Enter Space", "do-go-on", &["do-choose"]),
    ("q", "do-put-black", &["do-quit"]),
    // A field comes before the rows beside it.
    ("Home End", "do-caret", &["do-first-last"]),
    ("Tab", "do-complete", &["do-select"]),
];

thread_local! {
    /// The addresses of the rows of each keymap that has passed, since tests build the same ones again and again.
    static CHECKED: RefCell<HashSet<Vec<*const Row>>> = RefCell::default();
}

fn is_meant(way: &str, holder: &Row, hidden: &Row) -> bool {
    let is_listed = |(keys, label, others): &(&str, &str, &[&str])| {
        keys.split(' ').any(|key| key == way) && *label == holder.label && others.contains(&hidden.label)
    };
    holder.label == hidden.label || MEANT.iter().any(is_listed)
}

fn can_both_be_enabled(one: &Row, other: &Row) -> bool {
    let conditions: Vec<_> = one.conditions().chain(other.conditions()).collect();
    let phases = PHASES.iter().filter(|phase| phase.iter().any(|&fact| conditions.contains(&(fact, true))));
    phases.count() <= 1 && conditions.iter().all(|&(fact, wanted)| !conditions.contains(&(fact, !wanted)))
}

/// All the ways to give a row's command.
fn ways(row: &Row) -> Vec<String> {
    let is_in_submenu = SendCommand::ROWS.iter().any(|(_, it)| it.label == row.label);
    let letter = row.letter.map(|letter| format!("{} {letter}", if is_in_submenu { "submenu" } else { "menu" }));
    let names = row.names.iter().map(|name| format!(":{name}"));
    row.keys.iter().copied().map(key_name).chain(letter).chain(names).collect()
}

fn shadowed(rows: &[&Row]) -> Vec<String> {
    let mut holders = HashMap::<String, Vec<&Row>>::new();
    let mut accidents = Vec::new();
    for &row in rows {
        for way in ways(row) {
            let earlier = holders.entry(way.clone()).or_default();
            for holder in earlier.iter().filter(|holder| can_both_be_enabled(holder, row)) {
                if !is_meant(&way, holder, row) {
                    accidents.push(format!("{way}: {} hides {}", holder.label, row.label));
                }
            }
            earlier.push(row);
        }
    }
    accidents
}

pub fn assert_nothing_is_shadowed(rows: &[&Row]) {
    if !CHECKED.with_borrow_mut(|checked| checked.insert(rows.iter().copied().map(std::ptr::from_ref).collect())) {
        return;
    }
    assert_eq!(shadowed(rows), [""; 0]);
    let moves_in_menu = |letter| {
        RowCommand::ROWS.iter().any(|(_, row)| row.is_enabled(Facts::default()) && row.keys.contains(&Char(letter)))
    };
    assert_eq!(rows.iter().filter_map(|row| row.letter).find(|&letter| moves_in_menu(letter)), None);
}

#[test]
fn a_key_a_letter_or_a_name_that_is_taken_twice_is_found() {
    let first = item("first", 'a').keys(&[Esc]).typed(&["go"]).when(&[Fact::Idle]);
    assert_eq!(shadowed(&[&first, &row("second", &[Esc])]), ["Esc: first hides second"]);
    assert_eq!(shadowed(&[&first, &item("second", 'a')]), ["menu a: first hides second"]);
    assert_eq!(shadowed(&[&first, &row("second", &[]).typed(&["go"])]), [":go: first hides second"]);
}

#[test]
fn rows_that_are_never_enabled_together_may_share_a_key() {
    let first = row("first", &[Esc]).when(&[Fact::Idle]);
    assert!(shadowed(&[&first, &row("second", &[Esc]).unless(&[Fact::Idle])]).is_empty());
    assert!(shadowed(&[&first, &row("second", &[Esc]).when(&[Fact::Pushing])]).is_empty());
}
