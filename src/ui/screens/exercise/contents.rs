//! The list of a course's exercises, of its motifs, and of what may follow a lesson.

use super::{action::Action, course::Course};
use crate::{
    language::{Lesson, say},
    ui::parts::{Menu, Route},
};

const MOTIF_KEY: char = 't';

pub fn exercises(course: &Course) -> Menu<Action> {
    let (solved, all) = course.score();
    let has_motifs = course.motifs().len() > 1;
    let text = has_motifs.then(|| say!("contents-text", key = MOTIF_KEY.to_string()));
    let mut menu = Menu::new(say!("contents-title", solved = solved, all = all), text);
    for place in course.places() {
        let title = course.title(place, false);
        let label = say!("contents-entry", solved = course.is_solved(place), number = place + 1, title = title);
        menu = menu.entry(label, Action::Open(place));
    }
    if has_motifs {
        menu = menu.item(say!("motifs-title"), MOTIF_KEY, Action::AskForMotif);
    }
    menu.selecting(course.places().take_while(|&place| place != course.place).count())
}

pub fn motifs(course: &Course) -> Menu<Action> {
    let mut menu = Menu::new(say!("motifs-title"), None).entry(say!("motifs-all"), Action::Narrow(None));
    for (row, motif) in (1..).zip(course.motifs()) {
        menu = menu.entry(say!("puzzle-title", motif = motif), Action::Narrow(Some(motif.to_owned())));
        if course.motif.as_deref() == Some(motif) {
            menu = menu.selecting(row);
        }
    }
    menu
}

pub fn after_lesson(next: Lesson) -> Menu<Action> {
    Menu::new(say!("lesson-done"), None)
        .entry(say!("lesson-to-game"), Action::Go(Route::NewGameForm(next.variant)))
        .entry(say!("lesson-to-next"), Action::Go(Route::Lesson(next)))
}
