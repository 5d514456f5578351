//! No key, menu letter or typed name hides another by accident. Every keymap that any test builds is checked.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
};

use crossterm::event::KeyCode::{Char, Esc};

use super::{
    binding::{Binding, binding, menu_item},
    *,
};

/// A turn is in one of these phases at a time.
const PHASES: [&[Condition]; 3] =
    [&[Condition::Idle], &[Condition::Carrying], &[Condition::Pushing, Condition::HalfTurn]];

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
    ("u", "do-take-back", &["do-step-back"]),
    ("Enter Space", "do-go-on", &["do-choose"]),
    ("q", "do-put-black", &["do-quit"]),
    // A field comes before the rows beside it.
    ("Home End", "do-caret", &["do-first-last"]),
    ("Tab", "do-complete", &["do-select"]),
    // The screen offers one of each pair at a time.
    ("p menu:p", "do-pause", &["do-unpause"]),
    ("menu:b", "do-turn-board", &["do-still-board"]),
];

thread_local! {
    /// The addresses of the rows of each keymap that has passed, since tests build the same ones again and again.
    static CHECKED: RefCell<HashSet<Vec<*const Binding>>> = RefCell::default();
}

fn is_meant(way: &str, holder: &Binding, hidden: &Binding) -> bool {
    let is_listed = |(keys, label, others): &(&str, &str, &[&str])| {
        keys.split(' ').any(|key| key == way) && *label == holder.label && others.contains(&hidden.label)
    };
    holder.label == hidden.label || MEANT.iter().any(is_listed)
}

fn can_both_be_enabled(one: &Binding, other: &Binding) -> bool {
    let requirements: Vec<_> = one.requirements().chain(other.requirements()).collect();
    let phases = PHASES.iter().filter(|phase| phase.iter().any(|&condition| requirements.contains(&(condition, true))));
    phases.count() <= 1 && requirements.iter().all(|&(condition, wanted)| !requirements.contains(&(condition, !wanted)))
}

/// All the ways to give a row's command.
fn ways(binding: &Binding) -> Vec<String> {
    let is_in_submenu = ExportCommand::BINDINGS.iter().any(|(_, it)| it.label == binding.label);
    let letter = binding.letter.map(|letter| format!("{}:{letter}", if is_in_submenu { "submenu" } else { "menu" }));
    let names = binding.names.iter().map(|name| format!(":{name}"));
    binding.keys.iter().copied().map(key_name).chain(letter).chain(names).collect()
}

fn shadowed(bindings: &[&Binding]) -> Vec<String> {
    let mut holders = HashMap::<String, Vec<&Binding>>::new();
    let mut accidents = Vec::new();
    for &binding in bindings {
        for way in ways(binding) {
            let earlier = holders.entry(way.clone()).or_default();
            for holder in earlier.iter().filter(|holder| can_both_be_enabled(holder, binding)) {
                if !is_meant(&way, holder, binding) {
                    accidents.push(format!("{way}: {} hides {}", holder.label, binding.label));
                }
            }
            earlier.push(binding);
        }
    }
    accidents
}

/// The rows whose letter in the menu is not their key, or whose key Caps Lock turns into another's.
fn confusable(bindings: &[&Binding]) -> Vec<&'static str> {
    let letters = |binding: &Binding| binding.keys.iter().filter_map(|key| key.as_char()).collect::<Vec<_>>();
    let has_two_letters = |it: &Binding| it.letter.zip(letters(it).first()).is_some_and(|(menu, &key)| menu != key);
    // A capital is White's man, as in a FEN.
    let has_capital = |it: &Binding| letters(it).iter().any(char::is_ascii_uppercase) && it.label != "do-put-white";
    bindings.iter().filter(|it| has_two_letters(it) || has_capital(it)).map(|it| it.label).collect()
}

pub fn assert_nothing_is_shadowed(active: &ActiveBindings) {
    let bindings: &[_] = &active.applying().map(|(_, binding)| binding).collect::<Vec<_>>();
    if !CHECKED.with_borrow_mut(|checked| checked.insert(bindings.iter().copied().map(std::ptr::from_ref).collect())) {
        return;
    }
    assert_eq!(shadowed(bindings), [""; 0]);
    assert_eq!(confusable(bindings), [""; 0]);
    let moves_in_menu = |letter| {
        RowCommand::BINDINGS
            .iter()
            .any(|(_, binding)| binding.is_enabled(Conditions::default()) && binding.keys.contains(&Char(letter)))
    };
    assert_eq!(bindings.iter().filter_map(|binding| binding.letter).find(|&letter| moves_in_menu(letter)), None);
}

#[test]
fn a_key_a_letter_or_a_name_that_is_taken_twice_is_found() {
    let first = menu_item("first", 'a').keys(&[Esc]).typed(&["go"]).when(&[Condition::Idle]);
    assert_eq!(shadowed(&[&first, &binding("second", &[Esc])]), ["Esc: first hides second"]);
    assert_eq!(shadowed(&[&first, &menu_item("second", 'a')]), ["menu:a: first hides second"]);
    assert_eq!(shadowed(&[&first, &binding("second", &[]).typed(&["go"])]), [":go: first hides second"]);
}

#[test]
fn rows_that_are_never_enabled_together_may_share_a_key() {
    let first = binding("first", &[Esc]).when(&[Condition::Idle]);
    assert!(shadowed(&[&first, &binding("second", &[Esc]).unless(&[Condition::Idle])]).is_empty());
    assert!(shadowed(&[&first, &binding("second", &[Esc]).when(&[Condition::Pushing])]).is_empty());
}

#[test]
fn a_second_letter_for_a_command_and_a_key_that_needs_shift_are_found() {
    let second_letter = menu_item("first", 'a').keys(&[Char('b')]);
    let capital = binding("second", &[Char('U')]);
    assert_eq!(
        confusable(&[&second_letter, &capital, &menu_item("third", 'c').keys(&[Char('c')])]),
        ["first", "second"]
    );
}
