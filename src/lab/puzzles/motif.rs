//! What a puzzle is about.

use std::fmt;

use clap::ValueEnum;
use cozy_chess::{get_between_rays, get_pawn_attacks};

use crate::{
    engine::{PlayedLine, evaluation::material::worth},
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
        let motifs = line.turns.iter().enumerate().filter_map(|(index, &turn)| match index % 2 {
            0 => of_attack(line.after(index), turn),
            _ => of_defence(line.after(index), turn),
        });
        motifs.max()
    }

    /// After how many turns `line` has won material for good, and how. Just to take a man who hangs is no motif.
    pub fn of_gain(line: &PlayedLine) -> Option<(usize, Self)> {
        let (start, first) = (line.after(0), *line.turns.first()?);
        let is_ahead = |turns: usize| line.cut(turns).balance(start.mover()).hundredths() >= PRIZE;
        let is_lasting = |&turns: &usize| turns < line.turns.len() && (turns..=turns + 1).all(is_ahead);
        let turns = [1, 3].into_iter().find(is_lasting).filter(|_| is_ahead(usize::MAX) && !start.in_check())?;
        let (before, last) = (line.after(turns - 1), line.turns[turns - 1]);
        let tower = || before.board().tower(last.mv.to).filter(|_| before.victim(last.mv).is_some());
        let officers = |side| tower().filter(|it| it.color() == side && worth(it.role()) > worth(Role::Pawn)).count();
        let guards = get_pawn_attacks(first.mv.to, start.mover());
        let opens = |from| get_between_rays(last.mv.from, last.mv.to).has(from) && last.mv.from != first.mv.to;
        let motif = match (turns, first.push, of_attack(start, first)) {
            (1, Some(push), _) if guards.has(push.from) && start.victim(first.mv).is_some() => Self::PushedGuard,
            (3, Some(push), motif) if opens(push.from) || motif == Some(Self::CheckingPush) => Self::OpenedLine,
            (_, _, Some(motif @ (Self::UncoveredCheck | Self::UncoveredPromotion))) => motif,
            (3, ..) if of_attack(before, last) == Some(Self::UncoveredPromotion) => Self::UncoveredPromotion,
            (3, ..) if before.promotion(last.mv).is_some() => Self::Promotion,
            (3, ..) if officers(start.mover()) > 0 => Self::FreedCaptive,
            (3, ..) if officers(!start.mover()) > 1 => Self::WonTower,
            (3, ..) if is_fork(line) => Self::Fork,
            (3, ..) if before.victim(last.mv).is_some() && last.mv.to != first.mv.to => Self::WonMan,
            _ => return None,
        };
        Some((turns, motif))
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// Whether the first move attacks the king or an officer, and with the same man another, whom the next takes.
fn is_fork(line: &PlayedLine) -> bool {
    let (board, [first, _, last, ..]) = (line.after(1).board(), &line.turns[..]) else { return false };
    let targets = board.side(line.after(1).mover()) - board.role(Role::Pawn);
    let attacked = board.top(first.mv.to).map(|man| man.attacks(first.mv.to, board.occupied()) & targets);
    last.mv.from == first.mv.to && attacked.is_some_and(|attacked| attacked.len() > 1 && attacked.has(last.mv.to))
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
