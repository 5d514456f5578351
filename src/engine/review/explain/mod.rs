//! Finding the reason for a mistake in its two lines: the one that was played, and the better one.
//!
//! Every reason is something that is so in one line and not in the other. The weightiest that holds is given.

mod capture;
mod material;
mod opening;
mod outcome;
mod promotion;
mod pushes;
mod shot;
mod tactics;
mod takes;
mod towers;

#[cfg(test)]
mod tests;

use self::shot::{Shot, ShotFinder};
use super::{
    inquiry::Findings,
    mistake::TurnPart,
    reason::{ManReason, Reason},
};
use crate::{
    engine::{
        exchange::exchange,
        played_line::{Man, PlayedLine, prey},
        request::SHOWN_TURNS,
    },
    game::Evaluation,
    rules::{Color, Position, Square, Turn},
};

pub struct Evidence {
    /// The mistake, and the best play after it.
    pub played: PlayedLine,
    pub better: PlayedLine,
    /// What each line is worth after its first turn.
    pub left: Evaluation,
    pub kept: Evaluation,
    /// Whether the mistake is to repeat a won position.
    pub repeats: bool,
    /// Where the turn before took a man.
    pub last_capture: Option<Square>,
}

type Finder = fn(&Evidence) -> Option<Reason>;

/// What sets two turns apart that are nearly the same. It says more than the material that comes of it.
const NARROW: [Finder; 5] = [
    towers::guard_left,
    towers::great_man_buried,
    towers::great_man_covered,
    takes::wrong_taker,
    pushes::pawn_in_capture,
];

/// What speaks for itself, whether or not another move would do as well.
const GRAVE: [ShotFinder; 2] = [takes::officer, promotion::promotion];

/// What a shot does, if the mistake hangs on it.
const TELLING: [ShotFinder; 14] = [
    tactics::mate_threat,
    tactics::fork,
    tactics::discovery,
    tactics::pin,
    takes::next,
    takes::gain,
    pushes::reply_let_in,
    tactics::threat_allowed,
    promotion::carried_pawn,
    promotion::runner,
    takes::any,
    towers::great_man_uncovered,
    tactics::line_vacated,
    tactics::square_unguarded,
];
/// The least weight of a shot that a mistake hangs on.
const HEAVY: f32 = 0.3;

/// What is worth saying of a shot, though it is only one way of several.
const STRIKING: [ShotFinder; 9] = [
    tactics::mate_threat,
    tactics::fork,
    tactics::discovery,
    takes::gain,
    takes::next,
    takes::any,
    tactics::threat,
    tactics::check,
    tactics::check_next,
];

/// The harm that the turn does by itself.
const OWN_HARM: [Finder; 5] =
    [pushes::pawn_armed, pushes::pawn_advanced, towers::stones, pushes::push_into_capture, opening::castling_lost];

/// What explains no loss of more than `SLIGHT_LOSS` hundredths of a pawn.
const SLIGHT: [Finder; 6] = [
    pushes::way_barred,
    pushes::way,
    pushes::knight_barred,
    towers::buried,
    opening::castling_missed,
    opening::development,
];
const SLIGHT_LOSS: i32 = 300;

impl Evidence {
    /// The reason, and as much of the two lines as shows it. `inquire` is called only if the lines alone show none.
    pub fn explain(&self, inquire: impl FnOnce() -> Findings) -> (Reason, Self) {
        if let Some(reason) = outcome::ending(self) {
            let is_drawn = matches!(reason, Reason::OfMan(ManReason::Repetition, _));
            return (reason, self.cut(if is_drawn { 2 } else { SHOWN_TURNS }, SHOWN_TURNS));
        }
        if let Some(reason) = outcome::pushes_hunted(self).or_else(|| outcome::pushes_run_out(self)) {
            return (reason, self.cut(usize::MAX, SHOWN_TURNS));
        }
        let swapped = self.with_first_turns_swapped();
        let find =
            |finders: &[Finder]| finders.iter().find_map(|find| find(self).filter(|&it| find(&swapped) != Some(it)));
        let shown = |reason| (reason, self.cut(SHOWN_TURNS, SHOWN_TURNS));
        let material = material::difference(self);
        let is_told = material.as_ref().is_some_and(|(reason, _)| material::names_the_push(*reason));
        find(&NARROW).filter(|_| !is_told).map(shown).or(material).unwrap_or_else(|| {
            let shots = Shot::both(self, inquire());
            let of_shots = |least: f32, finders: &[ShotFinder]| {
                shots.iter().filter(|shot| shot.key.weight >= least).find_map(|shot| shot.reason(&swapped, finders))
            };
            let reason = of_shots(f32::MIN, &GRAVE)
                // The swapped lines cannot speak against a run of checks, since nobody there tries to stop it.
                .or_else(|| shots.iter().find_map(tactics::checks))
                .or_else(|| of_shots(HEAVY, &TELLING))
                .or_else(|| find(&OWN_HARM))
                .or_else(|| STRIKING.chunks(1).find_map(|finder| of_shots(f32::MIN, finder)))
                .or_else(|| find(&SLIGHT).filter(|_| self.thrown_away().is_some_and(|it| it <= SLIGHT_LOSS)));
            shown(reason.unwrap_or(Reason::Other))
        })
    }

    /// Each line after the other's first turn, as far as its moves are legal there. A reason that holds here too is
    /// not the doing of that turn.
    fn with_first_turns_swapped(&self) -> Self {
        let graft = |first: &PlayedLine, rest: &PlayedLine| {
            let mut position = *first.after(0);
            let replay = |wanted: &Turn| {
                let alike = position.turns().into_iter().filter(|turn| turn.mv == wanted.mv);
                let turn = alike.min_by_key(|turn| (turn != wanted, position.after(*turn).is_forfeit()))?;
                position = position.after(turn);
                Some(turn)
            };
            let turns = first.turns.iter().take(1).chain(rest.turns.iter().skip(1)).map_while(replay);
            PlayedLine::new(first.after(0), &turns.collect::<Vec<_>>())
        };
        Self { played: graft(&self.better, &self.played), better: graft(&self.played, &self.better), ..*self }
    }

    /// With lines of at most so many turns. One that forces a result stays whole.
    fn cut(&self, played: usize, better: usize) -> Self {
        let cut = |line: &PlayedLine, turns, worth| match worth {
            Evaluation::Mate { .. } => line.clone(),
            Evaluation::Lead(_) => line.cut(turns),
        };
        Self { played: cut(&self.played, played, self.left), better: cut(&self.better, better, self.kept), ..*self }
    }

    /// In hundredths of a pawn, unless a result is forced.
    fn thrown_away(&self) -> Option<i32> {
        let (Evaluation::Lead(kept), Evaluation::Lead(left)) = (self.kept, self.left) else { return None };
        Some((100.0 * (kept - left).abs()) as i32)
    }

    fn mover(&self) -> Color {
        self.played.after(0).mover()
    }

    /// Whether the better turn leaves the same man to be taken, and at most makes that unwise.
    fn is_open_anyway(&self, man: Man) -> bool {
        let (now, instead) = (self.played.after(1), self.better.after(1));
        let is_as_good = |reply: &Turn| {
            reply.mv.to == man.square
                && instead.turns().iter().any(|turn| turn.mv == reply.mv)
                && exchange(instead, reply.mv) >= exchange(now, reply.mv)
        };
        Man::on(instead.board(), man.square) == Some(man)
            && (prey(instead).has(man.square) || self.played.turns.get(1).is_some_and(is_as_good))
    }

    /// The man who makes the mistake, if he stops guarding `square` by it, as he would not by the better turn.
    fn deserter(&self, square: Square) -> Option<Man> {
        let guards =
            |position: &Position| position.board().attackers(square, self.mover(), position.board().occupied());
        let (man, to) = (self.played.departure(0)?, self.played.turns.first()?.mv.to);
        let was_guard = [self.better.after(0), self.better.after(1)].into_iter().all(|it| guards(it).has(man.square));
        let now = guards(self.played.after(1));
        let is_same_post = self.played.after(1).board().top(square) == self.better.after(1).board().top(square);
        (was_guard && is_same_post && to != square && !now.has(to) && !now.has(man.square)).then_some(man)
    }

    fn is_about_push(&self) -> bool {
        self.is_about(TurnPart::Push)
    }

    fn is_about(&self, part: TurnPart) -> bool {
        let firsts = self.played.turns.first().zip(self.better.turns.first());
        firsts.is_some_and(|(&played, &better)| TurnPart::between(played, better) == part)
    }
}
