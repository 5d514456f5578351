//! What a turn is for, worked out from the line that it starts.

use super::{
    ScoredLine,
    exchange::exchange,
    played_line::{GainKind, LEAST_GAIN, Man, PlayedLine, prey},
};
use crate::rules::{Position, Role};

/// What a line wins later than this many single turns is not put down to its first.
const REACH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPurpose {
    /// In so many of the winner's own turns.
    Mates(u8),
    /// The enemy runs out of safe pushes.
    ForcesForfeit(u8),
    /// The game is lost, and this takes longest.
    Resists,
    /// At once, and for good. It may only take back what the last turn took, so it is not called a gain.
    Takes(Man),
    Wins(Man),
    /// For a lesser man.
    WinsExchange(Man, Role),
    Promotes(Man),
    Frees(Man),
    Exchanges(Man),
    MeetsCheck,
    Saves(Man),
    Attacks(Man),
}

impl TurnPurpose {
    /// `None` if the line shows none.
    pub fn of(position: &Position, line: &ScoredLine) -> Option<Self> {
        if let Some(moves) = line.value.turns_to_win() {
            let is_forfeit = line.value.turns_to_end().is_some_and(|plies| plies % 2 == 0);
            return Some(if is_forfeit { Self::ForcesForfeit(moves) } else { Self::Mates(moves) });
        }
        if line.value.is_loss() {
            return Some(Self::Resists);
        }
        let line = PlayedLine::new(position, &line.turns().collect::<Vec<_>>());
        line.settled_ahead().and_then(|line| material(&line)).or_else(|| on_the_board(&line))
    }

    /// Whether it wins the game or a man, as a real threat does.
    pub fn is_forcing(self) -> bool {
        !matches!(self, Self::Resists | Self::Exchanges(_) | Self::MeetsCheck | Self::Saves(_) | Self::Attacks(_))
    }
}

fn material(line: &PlayedLine) -> Option<TurnPurpose> {
    let mover = line.after(0).mover();
    let balance = line.balance(mover);
    let prize = balance.prize()?;
    let gain = line.gains(mover, prize).next().filter(|gain| gain.turn < REACH)?;
    if balance.hundredths() - line.pending(!mover) < LEAST_GAIN {
        return None;
    }
    let (man, _) = line.man_of(gain, 0)?;
    Some(match (gain.kind, balance.price_of(prize)) {
        (GainKind::Capture, Some(price)) => TurnPurpose::WinsExchange(man, price),
        (GainKind::Capture, None) if man.square == line.turns[0].mv.to => TurnPurpose::Takes(man),
        (GainKind::Capture, None) => TurnPurpose::Wins(man),
        (GainKind::Promotion, _) => TurnPurpose::Promotes(man),
        (GainKind::Rescue | GainKind::Uncovering, _) => TurnPurpose::Frees(man),
    })
}

/// What can be seen in the first turn itself.
fn on_the_board(line: &PlayedLine) -> Option<TurnPurpose> {
    let (before, after, mv) = (line.after(0), line.after(1), line.turns.first()?.mv);
    if let Some(victim) = before.victim(mv).filter(|_| line.turns.get(1).is_some_and(|reply| reply.mv.to == mv.to)) {
        let is_even = exchange(before, mv).abs() < LEAST_GAIN;
        return is_even.then_some(TurnPurpose::Exchanges(Man { role: victim.role(), square: mv.to }));
    }
    let Some(passed) = before.without_turn() else { return Some(TurnPurpose::MeetsCheck) };
    if prey(&passed).has(mv.from) && !prey(after).has(mv.to) && after.board().top(mv.from).is_none() {
        return line.departure(0).map(TurnPurpose::Saves);
    }
    line.newly_attacked(0).map(TurnPurpose::Attacks)
}
