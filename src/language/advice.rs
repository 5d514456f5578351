//! The sentences for what the engine has worked out: why a turn was a mistake, and what one is for.

use super::sentence::{Sentence, say};
use crate::{
    engine::{
        Mistake, PlayedLine, Reason, TurnPurpose,
        events::{Draw, Event, EventKind, Gain, GainKind, Way},
        percent,
    },
    game::Evaluation,
    record::numbered_turn_text,
    rules::Family,
};

impl Sentence {
    pub fn evaluation(evaluation: Evaluation, family: Family) -> Self {
        match evaluation {
            Evaluation::Lead(pawns) => Self::quote(format!("{pawns:+.2}")),
            // With pushes, a forced win need not end in mate.
            Evaluation::Mate { by, moves } if family.usual().has_pushes() => {
                say!("evaluation-win", side = by, moves = moves)
            }
            Evaluation::Mate { by, moves } => say!("evaluation-mate", side = by, moves = moves),
        }
    }

    /// Tells the event in the mistake's lines that shows what was wrong, or else what the mistake cost.
    pub fn why(mistake: &Mistake) -> Self {
        let why = match Reason::of(mistake) {
            Some(Reason { line, event, is_missed }) => Self::event(line, event, is_missed),
            None => {
                let [before, after] = mistake.chances().map(percent);
                let better = turn_in(&mistake.better.line, 0);
                say!("why-other", side = mistake.position().mover(), before = before, after = after, better = better)
            }
        };
        why.followed_by(mistake.since.map(|number| say!("why-again", number = number)))
    }

    /// `is_missed` says that `line` is the better one, which was not played.
    pub fn event(line: &PlayedLine, Event { turn, side, kind }: Event, is_missed: bool) -> Self {
        let after = say!("event-after", missed = is_missed, turn = turn_in(line, turn));
        match kind {
            EventKind::Mate => say!("event-mate", after = after, side = !side),
            EventKind::Forfeit if turn == 0 => say!("event-forfeit-now", after = after, side = !side),
            EventKind::Forfeit => say!("event-forfeit", after = after, side = !side),
            EventKind::FewPushes(left) => say!("event-few-pushes", after = after, side = !side, pushes = left),
            EventKind::Hunt(left) => say!("event-few-pushes", after = after, side = !side, pushes = left)
                .followed_by(Some(say!("event-checks", side = side))),
            EventKind::Draw(Draw::Stalemate) => say!("event-stalemate", after = after, side = line.end().mover()),
            EventKind::Draw(Draw::Repetition) => say!("event-repetition", after = after),
            EventKind::Draw(Draw::Perpetual) => say!("event-perpetual", after = after, side = side),
            EventKind::Draw(Draw::ByRule) => say!("event-drawn", after = after),
            EventKind::Gain(Gain { kind, role, square, is_exchange, way }) => {
                let kind = match kind {
                    GainKind::Capture | GainKind::Tower if is_exchange => "exchange",
                    // It may only take back what the last turn took.
                    GainKind::Capture if turn == 0 => "takes",
                    GainKind::Capture => "wins",
                    GainKind::Tower => "tower",
                    GainKind::Freed => "freed",
                    GainKind::Promotion => "promotes",
                    GainKind::PushedPromotion => "pushed",
                    GainKind::ForcedPromotion => "forced",
                };
                let way = way.map(|way| match way {
                    Way::Fork(fork) => say!("event-fork", turn = turn_in(line, fork)),
                    Way::GuardPushed(push) => say!("event-guard-pushed", turn = turn_in(line, push), square = square),
                });
                say!("event-gain", kind = kind, after = after, side = side, role = role, square = square)
                    .followed_by(way)
            }
        }
    }
}

fn turn_in(line: &PlayedLine, index: usize) -> String {
    numbered_turn_text(line.after(index), line.turns()[index])
}

impl From<&TurnPurpose> for Sentence {
    fn from(purpose: &TurnPurpose) -> Self {
        match *purpose {
            TurnPurpose::Mates(moves) => say!("idea-mates", moves = moves),
            TurnPurpose::ForcesForfeit(moves) => say!("idea-forfeit", moves = moves),
            TurnPurpose::Resists => say!("idea-resists"),
            TurnPurpose::Gains(ref line, event) => Self::event(line, event, false),
        }
    }
}
