//! How a line ends the game.

use super::event::{Draw, Event, EventKind};
use crate::{
    engine::played_line::PlayedLine,
    rules::{Color, Ending, Score},
};

/// The end of the game that `line` reaches, if it reaches one. A draw is taken to be good for `drawing_side`.
/// `repeats` says that the last position stands for the third time, which the line alone cannot show.
pub fn ending(line: &PlayedLine, repeats: bool, drawing_side: Color) -> Option<Event> {
    let turn = line.turns().len().checked_sub(1)?;
    let draw = match line.end().decision() {
        Some(outcome) => match (outcome.score, outcome.ending) {
            (Score::Win(side), Ending::Checkmate) => return Some(Event { turn, side, kind: EventKind::Mate }),
            (Score::Win(side), _) => return Some(Event { turn, side, kind: EventKind::Forfeit }),
            (Score::Draw, _) => Draw::Stalemate,
        },
        None if repeats && is_all_checks(line, drawing_side) => Draw::Perpetual,
        None if repeats => Draw::Repetition,
        None if line.end().is_drawable() => Draw::ByRule,
        None => return None,
    };
    Some(Event { turn, side: drawing_side, kind: EventKind::Draw(draw) })
}

fn is_all_checks(line: &PlayedLine, side: Color) -> bool {
    let positions = (1..=line.turns().len()).map(|turns| line.after(turns));
    let after_its_turns: Vec<_> = positions.filter(|position| position.mover() != side).collect();
    after_its_turns.len() > 1 && after_its_turns.iter().all(|position| position.in_check())
}
