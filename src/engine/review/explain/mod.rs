//! Finding the reason for a mistake in its two lines: the one that was played, and the better one.
//!
//! Every reason is something that is so in one line and not in the other. The weightiest that holds is given.

mod capture;
mod material;
mod outcome;
mod position;
mod pushes;
mod tactics;
mod towers;

use super::{
    mistake::TurnPart,
    reason::{ManReason, Reason},
};
use crate::{
    engine::{
        played_line::{Man, PlayedLine, prey},
        request::SHOWN_TURNS,
    },
    game::Evaluation,
    rules::{Board, Color, Square, Turn},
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
const NARROW: [Finder; 3] = [towers::guard_left, tactics::wrong_taker, pushes::pawn_in_capture];

/// What can lose a game.
const GRAVE: [Finder; 19] = [
    tactics::officer_taken,
    tactics::promotion,
    tactics::fork,
    pushes::line_of_reply,
    pushes::pawn_armed,
    pushes::pawn_advanced,
    towers::great_man_covered,
    towers::great_man_uncovered,
    tactics::officer_taken_later,
    position::checks_allowed,
    position::checks_missed,
    position::carried_pawn,
    position::runner,
    pushes::push_into_capture,
    tactics::pawn_taken,
    towers::stones,
    tactics::check,
    tactics::threat,
    position::castling,
];

/// What explains no loss of more than `SLIGHT_LOSS` hundredths of a pawn.
const SLIGHT: [Finder; 11] = [
    pushes::pawn_supports,
    position::entry,
    position::siege,
    pushes::way,
    pushes::room,
    pushes::king_cover,
    pushes::reply_checks,
    pushes::reply_cramps,
    towers::buried,
    position::knight_on_rim,
    position::activity,
];
const SLIGHT_LOSS: i32 = 300;

impl Evidence {
    /// The reason, and as much of the two lines as shows it.
    pub fn explain(&self) -> (Reason, Self) {
        if let Some(reason) = outcome::ending(self) {
            let is_drawn = matches!(reason, Reason::OfMan(ManReason::Repetition, _));
            return (reason, self.cut(if is_drawn { 2 } else { SHOWN_TURNS }, SHOWN_TURNS));
        }
        if let Some(reason) = outcome::pushes_hunted(self).or_else(|| outcome::pushes_run_out(self)) {
            return (reason, self.cut(usize::MAX, SHOWN_TURNS));
        }
        let swapped = self.with_first_turns_swapped();
        let find = |finders: &[Finder]| {
            let reason = finders.iter().find_map(|find| find(self).filter(|&it| find(&swapped) != Some(it)))?;
            Some((reason, self.cut(SHOWN_TURNS, SHOWN_TURNS)))
        };
        let material = material::difference(self);
        let is_told = material.as_ref().is_some_and(|(reason, _)| material::names_the_push(*reason));
        find(&NARROW)
            .filter(|_| !is_told)
            .or(material)
            .or_else(|| find(&GRAVE))
            .or_else(|| find(&SLIGHT).filter(|_| self.thrown_away().is_some_and(|it| it <= SLIGHT_LOSS)))
            .unwrap_or_else(|| (Reason::Other, self.cut(SHOWN_TURNS, SHOWN_TURNS)))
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
    fn is_loose_anyway(&self, man: Man) -> bool {
        let instead = self.better.after(1);
        Man::on(instead.board(), man.square) == Some(man) && prey(instead).has(man.square)
    }

    fn is_about_push(&self) -> bool {
        self.is_about(TurnPart::Push)
    }

    fn is_about(&self, part: TurnPart) -> bool {
        let firsts = self.played.turns.first().zip(self.better.turns.first());
        firsts.is_some_and(|(&played, &better)| TurnPart::between(played, better) == part)
    }
}

/// So many squares more or fewer make a difference to a man.
const ROOM: i32 = 3;

/// How many squares the man on `square` reaches where no enemy pawn can take him.
fn room_of(board: &Board, square: Square) -> Option<i32> {
    let man = board.top(square)?;
    let barred = board.side(man.color()) | board.pawn_attacks(!man.color());
    Some((man.attacks(square, board.occupied()) - barred).len() as i32)
}
