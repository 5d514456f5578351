//! What a turn is for, by the events of the line that it starts.

use super::{
    events::{self, Event},
    played_line::PlayedLine,
    request::ScoredLine,
};
use crate::rules::Position;

/// More of a line than any search gives. A teacher's may be of any length.
const LONGEST_LINE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum TurnPurpose {
    /// In so many of the winner's own turns.
    Mates(u8),
    /// The enemy runs out of safe pushes.
    ForcesForfeit(u8),
    /// The game is lost, and this takes longest.
    Resists,
    Gains(PlayedLine, Event),
}

impl TurnPurpose {
    /// `None` if the line shows none.
    pub fn of(position: &Position, line: &ScoredLine) -> Option<Self> {
        if let Some(moves) = line.value.turns_to_win() {
            let is_forfeit = line.value.plies_to_end().is_some_and(|plies| plies % 2 == 0);
            return Some(if is_forfeit { Self::ForcesForfeit(moves) } else { Self::Mates(moves) });
        }
        if line.value.is_loss() {
            return Some(Self::Resists);
        }
        let whole = PlayedLine::new(position, &line.turns().take(LONGEST_LINE).collect::<Vec<_>>());
        let settled = whole.settled()?;
        let gain = events::gain(&settled, position.mover())?;
        let is_kept = events::lead(whole.end(), gain.side) > events::lead(position, gain.side);
        is_kept.then_some(Self::Gains(settled, gain))
    }

    /// Whether it wins the game or a man, as a real threat does.
    pub fn is_forcing(&self) -> bool {
        *self != Self::Resists
    }
}
