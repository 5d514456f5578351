//! The reason for a mistake: the weightiest event that one of its two lines has, and the other lacks.

use super::mistake::{Mistake, ShownLine};
use crate::{
    engine::{
        PlayedLine,
        evaluation::material::worth,
        events::{self, Draw, Event, EventKind, Gain, GainKind},
    },
    game::Evaluation,
    rules::{Color, Role},
};

/// To run short of safe pushes weighs more than a minor piece, which may be given up only to put that off.
const FEW_PUSHES_WEIGHT: i32 = 400;
/// Material explains a loss only if it is at least the loss divided by this, or else a rook.
const LEAST_PART: i32 = 4;
/// If it is more than twice the loss and this, one of the lines has gone astray.
const MOST_EXCESS: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason<'a> {
    pub line: &'a PlayedLine,
    pub event: Event,
    /// Whether that is the better line.
    pub is_missed: bool,
}

impl<'a> Reason<'a> {
    /// `None` if the lines show none.
    pub fn of(mistake: &'a Mistake) -> Option<Self> {
        let Mistake { better, punishment, .. } = mistake;
        let mover = mistake.position().mover();
        let allowed = |event| Self { line: &punishment.line, event, is_missed: false };
        let missed = |event| Self { line: &better.line, event, is_missed: true };

        let endings = [result(punishment, !mover).map(allowed), result(better, mover).map(missed)];
        // A win comes before a draw, and then what was allowed before what was missed.
        let is_draw = |reason: &Self| matches!(reason.event.kind, EventKind::Draw(_));
        if let Some(ending) = endings.into_iter().flatten().min_by_key(is_draw) {
            return Some(ending);
        }
        // Whatever is given up in a hunt goes only to stop the checks.
        if let Some(hunt) = events::hunt(&punishment.line, &better.line, !mover) {
            return Some(allowed(hunt));
        }
        let mut reasons = Vec::from_iter(events::few_pushes(&punishment.line, &better.line, !mover).map(allowed));
        if is_about_material(mistake) {
            reasons.extend(events::gain_beyond(&punishment.line, &better.line, !mover).map(allowed));
            let prize = events::gain_beyond(&better.line, &punishment.line, mover);
            // A pawn that could have been had is seldom the point.
            reasons.extend(prize.filter(|prize| weight(prize) > worth(Role::Pawn)).map(missed));
        }
        reasons.into_iter().min_by_key(|reason| -weight(&reason.event))
    }

    /// The words of its `[%why …]` command. `docs/commands.md` lists them.
    pub fn why_command(&self) -> String {
        let Event { turn, side, kind } = self.event;
        let manner = if self.is_missed { "missed" } else { "allowed" };
        let turns_of = |side: Color| (0..=turn).filter(move |&index| self.line.after(index).mover() == side);
        match kind {
            EventKind::Mate | EventKind::Forfeit if self.is_missed => format!("win {}", turns_of(side).count()),
            EventKind::Mate => format!("mated {}", turns_of(side).count()),
            EventKind::Forfeit if turn == 0 => "forfeit".to_owned(),
            EventKind::Forfeit => {
                let is_safe_push =
                    |&index: &usize| (1..turn).contains(&index) && self.line.turns()[index].push.is_some();
                format!("pushes {}", turns_of(!side).filter(is_safe_push).count())
            }
            EventKind::FewPushes(left) | EventKind::Hunt(left) => format!("pushes {left}"),
            EventKind::Draw(Draw::Stalemate) => format!("stalemate {manner}"),
            EventKind::Draw(Draw::Repetition) => format!("repetition {manner}"),
            EventKind::Draw(Draw::Perpetual) => format!("perpetual {manner}"),
            EventKind::Draw(Draw::ByRule) => format!("draw {manner}"),
            EventKind::Gain(Gain { kind, role, square, is_exchange, .. }) => {
                let man = format!("{} {square}", role.word());
                match kind {
                    GainKind::Capture | GainKind::Tower if is_exchange => format!("exchange {man} {manner}"),
                    GainKind::Capture | GainKind::Tower if self.is_missed => format!("misses {man}"),
                    GainKind::Capture | GainKind::Tower => format!("loses {man}"),
                    GainKind::Freed => format!("captive {man} {manner}"),
                    GainKind::Promotion | GainKind::PushedPromotion | GainKind::ForcedPromotion => {
                        format!("promotion {man} {manner}")
                    }
                }
            }
        }
    }
}

/// The end of the game in `shown`, if it is good for `side`, and is what the line is worth.
fn result(shown: &ShownLine, side: Color) -> Option<Event> {
    let ending = events::ending(&shown.line, shown.repeats, side).filter(|ending| ending.side == side)?;
    let is_its_worth = match ending.kind {
        EventKind::Draw(_) => shown.worth == Evaluation::Lead(0.0),
        _ => matches!(shown.worth, Evaluation::Mate { by, .. } if by == side),
    };
    is_its_worth.then_some(ending)
}

/// Whether the material that the two lines end with differs by about as much as was thrown away.
fn is_about_material(mistake: &Mistake) -> bool {
    let Mistake { better, punishment, .. } = mistake;
    let mover = mistake.position().mover();
    let material = events::lead(better.line.end(), mover) - events::lead(punishment.line.end(), mover);
    let (Evaluation::Lead(kept), Evaluation::Lead(left)) = (better.worth, punishment.worth) else { return false };
    let thrown_away = (100.0 * (kept - left).abs()) as i32;
    let is_enough = material >= (thrown_away / LEAST_PART).min(worth(Role::Rook));
    let is_too_much = material > 2 * thrown_away + MOST_EXCESS;
    material > worth(Role::Pawn) / 2 && is_enough && !is_too_much
}

fn weight(event: &Event) -> i32 {
    match event.kind {
        EventKind::Gain(gain) => worth(gain.role),
        _ => FEW_PUSHES_WEIGHT,
    }
}
