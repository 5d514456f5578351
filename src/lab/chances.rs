//! Fitting the curve from a lead to the share of a point, and seeing how well it holds on other games.

use anyhow::Result;
use clap::Args;

use super::{
    examples::{Example, logistic},
    selfplay::Selfplay,
};
use crate::{engine::evaluation::network::Network, rules::Variant};

const NODES: u64 = 1500;
const FITTED_GAMES: usize = 600;
/// The curve is judged by so many other games.
const UNSEEN_GAMES: usize = 300;
const BANDS: usize = 10;

#[derive(Args)]
pub struct ChancesArgs {
    variant: Variant,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The mover's lead in pawns, and what the mover went on to score.
struct Case {
    lead: f32,
    points: f32,
}

impl ChancesArgs {
    pub fn run(self) -> Result<()> {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let fitted = self.cases(FITTED_GAMES, &mut rng);
        let unseen = self.cases(UNSEEN_GAMES, &mut rng);
        let slope = best_slope(&fitted);
        println!("slope {slope:.2}, from {} positions", fitted.len());
        println!(
            "on {} unseen: squared error {:.4}, and {:.4} for a flat half",
            unseen.len(),
            error(&unseen, slope),
            error(&unseen, 0.0)
        );
        for band in 0..BANDS {
            let expectation = |case: &Case| logistic(slope * case.lead);
            let cases: Vec<_> = unseen.iter().filter(|case| band_of(expectation(case)) == band).collect();
            let expected = 100.0 * mean(cases.iter().map(|case| expectation(case)));
            let scored = 100.0 * mean(cases.iter().map(|case| case.points));
            println!("expected {expected:4.1}%, scored {scored:4.1}%, in {} positions", cases.len());
        }
        Ok(())
    }

    fn cases(&self, games: usize, rng: &mut fastrand::Rng) -> Vec<Case> {
        let selfplay = Selfplay { variant: self.variant, network: Network::of(self.variant.family()), nodes: NODES };
        let case = |it: &Example| Case { lead: it.value.hundredths() as f32 / 100.0, points: it.points() };
        selfplay.games(games, rng).iter().flatten().map(case).collect()
    }
}

fn band_of(share: f32) -> usize {
    ((share * BANDS as f32) as usize).min(BANDS - 1)
}

/// Tries each hundredth up to 1.
fn best_slope(cases: &[Case]) -> f32 {
    let mut best = 0.0;
    let mut least_error = f64::MAX;
    for hundredths in 1..=100 {
        let slope = hundredths as f32 / 100.0;
        let error = error(cases, slope);
        if error < least_error {
            best = slope;
            least_error = error;
        }
    }
    best
}

fn error(cases: &[Case], slope: f32) -> f64 {
    mean(cases.iter().map(|case| (logistic(slope * case.lead) - case.points).powi(2)))
}

fn mean(terms: impl ExactSizeIterator<Item = f32>) -> f64 {
    let count = terms.len() as f64;
    terms.map(f64::from).sum::<f64>() / count
}
