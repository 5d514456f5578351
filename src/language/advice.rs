//! The sentences for what the engine has worked out: why a turn was a mistake, and what one is for.

use super::{Sentence, say};
use crate::{
    engine::{Man, Mistake, TurnPart, TurnPurpose, reason::Reason},
    game::Evaluation,
    rules::{Color, Family},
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

    /// The one sentence on what was wrong.
    pub(super) fn why(mistake: &Mistake) -> Self {
        match mistake.since {
            Some(number) => say!("why-again", number = number),
            None => Self::reason(mistake.reason, !mistake.position.mover()),
        }
    }

    /// `side` is the opponent of the player who made the mistake.
    pub(super) fn reason(reason: Reason, side: Color) -> Self {
        let kind = reason.kind();
        match reason {
            Reason::Other => say!("why-other", side = side),
            Reason::Counted(_, moves, Man { role, square }) => {
                say!("why-counted", kind = kind, side = side, moves = moves, role = role, square = square)
            }
            Reason::OfMan(_, Man { role, square }) => {
                say!("why-man", kind = kind, side = side, role = role, square = square)
            }
            Reason::OfMen(_, Man { role, square }, other) => {
                let (at, other) = (other.square, say!("role", role = other.role));
                say!("why-men", kind = kind, role = role, square = square, other = other, at = at)
            }
            Reason::Exchange(_, Man { role, square }, price) => {
                say!("why-exchange", kind = kind, role = role, square = square, price = say!("price", role = price))
            }
            Reason::Fork(_, Man { role, square }, targets) => {
                let [first, second] = targets.map(|it| say!("fork-target", role = it.role, square = it.square));
                say!("why-fork", kind = kind, role = role, square = square, first = first, second = second)
            }
        }
    }
}

impl From<&Mistake> for Sentence {
    fn from(mistake: &Mistake) -> Self {
        match mistake.part() {
            TurnPart::Move => Self::why(mistake),
            TurnPart::Push => say!("why-push").then(Some(Self::why(mistake))),
            TurnPart::Stones => say!("why-stones").then(Some(Self::why(mistake))),
        }
    }
}

impl From<TurnPurpose> for Sentence {
    fn from(purpose: TurnPurpose) -> Self {
        let about = |kind: &str, Man { role, square }| say!("idea-man", kind = kind, role = role, square = square);
        match purpose {
            TurnPurpose::Mates(moves) => say!("idea-mates", moves = moves),
            TurnPurpose::ForcesForfeit(moves) => say!("idea-forfeit", moves = moves),
            TurnPurpose::Resists => say!("idea-resists"),
            TurnPurpose::MeetsCheck => say!("idea-meets-check"),
            TurnPurpose::WinsExchange(Man { role, square }, price) => {
                say!("idea-exchange", role = role, square = square, price = say!("price", role = price))
            }
            TurnPurpose::Takes(man) => about("takes", man),
            TurnPurpose::Wins(man) => about("wins", man),
            TurnPurpose::Promotes(man) => about("promotes", man),
            TurnPurpose::Frees(man) => about("frees", man),
            TurnPurpose::Exchanges(man) => about("exchanges", man),
            TurnPurpose::Saves(man) => about("saves", man),
            TurnPurpose::Attacks(man) => about("attacks", man),
        }
    }
}
