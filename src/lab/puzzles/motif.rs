//! What a puzzle is about.

use std::fmt;

use clap::ValueEnum;
use cozy_chess::get_between_rays;

use crate::{
    engine::{
        PlayedLine,
        events::{self, EventKind, GainKind, Way},
    },
    rules::{Carry, Position, Role, Turn},
};

/// The least that a puzzle may win, in hundredths of a pawn.
const PRIZE: i32 = 200;

/// Its name is the value of the `Motif` tag, and its key in the catalogue. Of those of a win, the rarer come later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Motif {
    /// Every other push would spoil the mate.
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
    PushedGuard,
    OpenedLine,
    OnlyPush,
    WonTower,
    FreedCaptive,
    Fork,
    WonMan,
    Promotion,
    OnlyDefence,
}

impl Motif {
    pub fn from_word(word: &str) -> Option<Self> {
        Self::from_str(word, false).ok()
    }

    /// Whether the push is part of the answer, and not only the move.
    pub fn needs_its_push(self) -> bool {
        matches!(self, Self::PushedGuard | Self::OpenedLine | Self::OnlyPush)
    }

    /// The rarest that `line`, which wins the game, shows.
    pub fn of_win(line: &PlayedLine) -> Option<Self> {
        let motifs = line.turns().iter().enumerate().filter_map(|(index, &turn)| {
            let is_solvers = index.is_multiple_of(2);
            if is_solvers { of_attack(line.after(index), turn) } else { of_defence(line.after(index), turn) }
        });
        motifs.max()
    }

    /// After how many turns `line` has won material for good, and how. Just to take a man who hangs is no motif.
    pub fn of_gain(line: &PlayedLine) -> Option<(usize, Self)> {
        let start = line.start();
        let solver = start.mover();
        let event = events::gain(line, solver)?;
        let EventKind::Gain(gain) = event.kind else { return None };
        let is_enough = events::lead(line.end(), solver) - events::lead(start, solver) >= PRIZE;
        if !is_enough || start.in_check() || ![0, 2].contains(&event.turn) {
            return None;
        }
        let first = line.turns()[0];
        let last = line.turns()[event.turn];
        let opens_line = first.push.is_some_and(|push| get_between_rays(last.mv.from, last.mv.to).has(push.from));
        let attack = of_attack(start, first);
        let motif = if gain.way == Some(Way::GuardPushed(0)) {
            Self::PushedGuard
        } else if let Some(motif @ (Self::UncoveredCheck | Self::UncoveredPromotion)) = attack {
            motif
        } else if event.turn == 0 {
            return None;
        } else if attack == Some(Self::CheckingPush) || (opens_line && last.mv.from != first.mv.to) {
            Self::OpenedLine
        } else {
            match gain.kind {
                GainKind::Promotion if gain.square == last.mv.from => Self::UncoveredPromotion,
                GainKind::Promotion | GainKind::PushedPromotion | GainKind::ForcedPromotion => Self::Promotion,
                GainKind::Freed => Self::FreedCaptive,
                GainKind::Tower | GainKind::Capture if matches!(gain.way, Some(Way::Fork(_))) => Self::Fork,
                GainKind::Tower => Self::WonTower,
                GainKind::Capture => Self::WonMan,
            }
        };
        Some((event.turn + 1, motif))
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

fn of_attack(before: &Position, turn @ Turn { mv, push }: Turn) -> Option<Motif> {
    let after = before.after(turn);
    let midturn = before.after_move(mv);
    if let Some(push) = push {
        let mates = |push| midturn.after_push(push).is_checkmate();
        let is_only_mate =
            mates(push) && midturn.pushes().count() > 2 && midturn.pushes().filter(|&it| mates(it)).count() == 1;
        let checks = midturn.checking_pushes().has(push.from);
        return if checks { Some(Motif::CheckingPush) } else { is_only_mate.then_some(Motif::RightPush) };
    }
    let is_amazon = after.board().top(mv.to)?.role() == Role::Amazon;
    let Carry::Top(stones) = mv.carry else { return is_amazon.then_some(Motif::Amazon) };
    let uncovered = after.board().top(mv.from)?;
    let checks = after.board().checkers(after.mover()).has(mv.from);
    let was_beneath = before.board().tower(mv.from).nth(stones.into());
    let is_flipped = was_beneath.is_some_and(|stone| stone != uncovered);
    if is_flipped && uncovered.color() == before.mover() {
        Some(Motif::UncoveredPromotion)
    } else if is_amazon {
        Some(Motif::Amazon)
    } else if checks {
        Some(Motif::UncoveredCheck)
    } else {
        Some(Motif::Split)
    }
}

fn of_defence(before: &Position, turn: Turn) -> Option<Motif> {
    if turn.push?.promotes() {
        return Some(Motif::PushedPromotion);
    }
    before.after(turn).is_forfeit().then_some(Motif::ForcedForfeit)
}
