//! Finding a player's level: up after a win, and down after a loss.

use super::level::Level;
use crate::rules::{Color, Score};

/// In tenths of a level. Each time that the results turn round, the step shrinks to the next of these.
const STEPS: [i8; 4] = [10, 5, 3, 2];

/// The level of the next game, and the step that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    /// In tenths, and less than 0 after a loss. It is 0 until a game has been won or lost.
    pub step: i8,
}

impl Rung {
    pub const FIRST: Self = Self { level: Level::of_tenths(10), step: 0 };

    /// After a game at this rung, which `player` played against the computer.
    pub fn after(self, score: Score, player: Color) -> Self {
        let Score::Win(winner) = score else { return self };
        let direction = if winner == player { 1 } else { -1 };
        let last_size = self.step.saturating_abs();
        let size = if self.step == 0 {
            STEPS[0]
        } else if self.step.signum() == direction {
            last_size
        } else {
            STEPS.into_iter().find(|&size| size < last_size).unwrap_or(STEPS[STEPS.len() - 1])
        };
        Self { level: self.level.moved_by(direction * size), step: direction * size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A half step makes the odds of a win so many times better, which is about what the ladder of levels shows.
    const ODDS_PER_HALF_STEP: f64 = 5.0;

    #[test]
    fn from_the_seventh_game_on_a_player_of_any_strength_scores_about_half() {
        let mut rng = fastrand::Rng::with_seed(0);
        for strength in Level::half_steps().map(Level::number).filter(|&number| 0.0 < number && number < 5.0) {
            let mut results = Vec::new();
            for _ in 0..200 {
                let mut rung = Rung::FIRST;
                for game in 1..=12 {
                    let odds = ODDS_PER_HALF_STEP.powf(2.0 * (strength - rung.level.number()));
                    let has_won = rng.f64() < odds / (1.0 + odds);
                    results.extend((game >= 7).then_some(has_won));
                    rung = rung.after(Score::Win(if has_won { Color::White } else { Color::Black }), Color::White);
                }
            }
            let share = results.iter().filter(|&&has_won| has_won).count() as f64 / results.len() as f64;
            assert!((0.35..=0.65).contains(&share), "{strength}: {share}");
        }
    }
}
