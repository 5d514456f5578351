//! The turn that a reason is about: the reply that a mistake allows, or the better turn that it misses.

use super::Evidence;
use crate::{
    engine::{
        played_line::{Man, PlayedLine},
        review::{
            inquiry::{Findings, KeyTurn},
            mistake::TurnPart,
            reason::Reason,
        },
    },
    rules::{Board, Color, Move},
};

pub type ShotFinder = fn(&Shot) -> Option<Reason>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chance {
    Allowed,
    Missed,
}

#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub evidence: &'a Evidence,
    pub chance: Chance,
    pub key: KeyTurn,
    /// The line that has the turn, and the one that has not.
    pub line: &'a PlayedLine,
    pub other: &'a PlayedLine,
    /// Of the turn in its line.
    pub index: usize,
    pub mv: Move,
    /// Who makes it, on the square that he goes to.
    pub man: Man,
}

impl<'a> Shot<'a> {
    /// The weightier first. A better turn with the same move has no shot of its own.
    pub fn both(evidence: &'a Evidence, findings: Findings) -> Vec<Self> {
        let missed = Self::of(evidence, findings, Chance::Missed).filter(|_| evidence.is_about(TurnPart::Move));
        let mut shots: Vec<_> = Self::of(evidence, findings, Chance::Allowed).into_iter().chain(missed).collect();
        shots.sort_by(|one, other| other.key.weight.total_cmp(&one.key.weight));
        shots
    }

    fn of(
        evidence @ Evidence { played, better, .. }: &'a Evidence,
        findings: Findings,
        chance: Chance,
    ) -> Option<Self> {
        let (key, line, other, index) = match chance {
            Chance::Allowed => (findings.reply, played, better, 1),
            Chance::Missed => (findings.better, better, played, 0),
        };
        Some(Self {
            evidence,
            chance,
            key,
            line,
            other,
            index,
            mv: line.turns.get(index)?.mv,
            man: line.arrival(index)?,
        })
    }

    /// The first of `finders` that holds. Unless the shot is new, it must not hold with the first turns `swapped`.
    pub fn reason(&self, swapped: &Evidence, finders: &[ShotFinder]) -> Option<Reason> {
        let twin = Shot::of(swapped, Findings::default(), self.chance).filter(|_| !self.key.is_new);
        finders.iter().find_map(|find| find(self).filter(|&it| twin.as_ref().and_then(find) != Some(it)))
    }

    pub fn side(&self) -> Color {
        self.line.after(self.index).mover()
    }

    /// The boards before the turn and after it.
    pub fn boards(&self) -> [&'a Board; 2] {
        [self.index, self.index + 1].map(|turns| self.line.after(turns).board())
    }

    pub fn is_taken_next(&self) -> bool {
        self.line.is_taken_after(self.index)
    }

    /// Whether the other line brings the same man to the same square, at once or a move later.
    pub fn is_shared(&self) -> bool {
        [self.index, self.index + 2].into_iter().any(|index| self.other.arrival(index) == Some(self.man))
    }

    pub fn pick<T>(&self, allowed: T, missed: T) -> T {
        if self.chance == Chance::Allowed { allowed } else { missed }
    }
}
