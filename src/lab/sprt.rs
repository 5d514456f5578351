//! The score of a match, and the sequential probability ratio test that says when it has shown enough.

use std::fmt;

/// The log-likelihood ratio at which either error has a chance of 5%.
const BOUND: f64 = 2.94;
/// The 95% interval reaches 1.96 standard deviations to each side, and is printed in percent.
const PERCENT_PER_DEVIATION: f64 = 196.0;
/// No score between 0 and 1 has a greater variance.
const GREATEST_VARIANCE: f64 = 0.25;

/// How many pairs of games gave the first player 0 to 4 half points. The two games of a pair share an opening, so
/// they are not independent.
#[derive(Default)]
pub struct Pairs([u32; 5]);

impl Pairs {
    pub fn add(&mut self, half_points: usize) {
        self.0[half_points] += 1;
    }

    fn count(&self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    fn mean_of(&self, of_score: impl Fn(f64) -> f64) -> f64 {
        let mut sum = 0.0;
        for (half_points, pairs) in (0..).zip(self.0) {
            let score = f64::from(half_points) / 4.0;
            sum += of_score(score) * f64::from(pairs);
        }
        sum / self.count()
    }

    fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    /// The variance of the mean score. One pair's worth of the greatest spread is added, so that a short run of like
    /// results decides nothing.
    fn variance(&self) -> f64 {
        let mean = self.score();
        (self.mean_of(|score| (score - mean).powi(2)) + GREATEST_VARIANCE / self.count()) / self.count()
    }

    /// Whether the first player is better by `elo` rather than by nothing, once that is clear.
    pub fn is_better_by(&self, elo: f64) -> Option<bool> {
        let equal = 0.5;
        let better = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let ratio = (better - equal) * (2.0 * self.score() - equal - better) / (2.0 * self.variance());
        (ratio.abs() >= BOUND).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}% ± {:.1}", 100.0 * self.score(), PERCENT_PER_DEVIATION * self.variance().sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_ends_only_on_enough_games() {
        assert_eq!(Pairs([0, 0, 0, 0, 2]).is_better_by(20.0), None);
        assert_eq!(Pairs([20, 0, 100, 0, 60]).is_better_by(20.0), Some(true));
        assert_eq!(Pairs([300, 0, 600, 0, 300]).is_better_by(20.0), Some(false));
    }
}
