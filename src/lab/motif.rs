//! What a puzzle is about: something that only these games have.

use crate::rules::{Carry, Position, Role, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motif {
    /// Most safe pushes would spoil the right move.
    RightPush,
    CheckingPush,
    ForcedForfeit,
    /// The defender has to push one of the solver's pawns to its last rank.
    PushedPromotion,
    Split,
    /// The stone that a split leaves gives check.
    UncoveredCheck,
    Amazon,
    UncoveredPromotion,
}

impl Motif {
    /// The rarest that `line`, which wins for the mover of `start`, shows.
    pub fn of(start: &Position, line: &[Turn]) -> Option<Self> {
        let mut position = *start;
        let motifs = line.iter().filter_map(|&turn| {
            let after = position.after(turn);
            let before = std::mem::replace(&mut position, after);
            if before.mover() == start.mover() { of_attack(&before, turn) } else { of_defence(&before, turn) }
        });
        motifs.max()
    }

    /// The value of its tag, and its key in the catalogue.
    pub fn word(self) -> &'static str {
        match self {
            Self::RightPush => "right-push",
            Self::CheckingPush => "checking-push",
            Self::ForcedForfeit => "forced-forfeit",
            Self::PushedPromotion => "pushed-promotion",
            Self::Split => "split",
            Self::UncoveredCheck => "uncovered-check",
            Self::Amazon => "amazon",
            Self::UncoveredPromotion => "uncovered-promotion",
        }
    }
}

fn of_attack(before: &Position, turn @ Turn { mv, push }: Turn) -> Option<Motif> {
    let (after, midturn) = (before.after(turn), before.after_move(mv));
    if let Some(push) = push {
        let mates = |push| !midturn.after_push(push).is_forfeit() && !midturn.after_push(push).has_move();
        let is_only_mate =
            mates(push) && midturn.pushes().count() > 2 && midturn.pushes().filter(|&it| mates(it)).count() == 1;
        let checks = midturn.checking_pushes().has(push.from);
        return if checks { Some(Motif::CheckingPush) } else { is_only_mate.then_some(Motif::RightPush) };
    }
    let is_amazon = after.board().top(mv.to)?.role() == Role::Amazon;
    let Carry::Top(stones) = mv.carry else { return is_amazon.then_some(Motif::Amazon) };
    let uncovered = after.board().top(mv.from)?;
    let checks = after.board().checkers(after.mover()).has(mv.from);
    Some(match before.board().tower(mv.from).nth(stones.into()) {
        Some(pawn) if pawn != uncovered && uncovered.color() == before.mover() => Motif::UncoveredPromotion,
        _ if is_amazon => Motif::Amazon,
        _ if checks => Motif::UncoveredCheck,
        _ => Motif::Split,
    })
}

fn of_defence(before: &Position, turn: Turn) -> Option<Motif> {
    let promotes = turn.push?.promotes().then_some(Motif::PushedPromotion);
    promotes.or(before.after(turn).is_forfeit().then_some(Motif::ForcedForfeit))
}
