//! Fitting the curve from a lead to the share of a point, and seeing how well it holds on other games.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::examples::{self, Example, logistic};
use crate::rules::Variant;

const BANDS: usize = 10;

#[derive(Args)]
pub struct ChancesArgs {
    variant: Variant,
    /// Games from `selfplay` to fit the curve to
    fitted: PathBuf,
    /// Other games, to judge it by
    unseen: PathBuf,
}

/// The mover's lead in pawns, and what the mover went on to score.
struct Case {
    lead: f32,
    points: f32,
}

impl ChancesArgs {
    pub fn run(self) -> Result<()> {
        let (fitted, unseen) = (self.cases(&self.fitted)?, self.cases(&self.unseen)?);
        let slopes = (1..=100).map(|hundredths| hundredths as f32 / 100.0);
        let (slope, _) = slopes
            .map(|slope| (slope, error(&fitted, slope)))
            .fold((0.0, f64::MAX), |best, next| if next.1 < best.1 { next } else { best });
        println!("slope {slope:.2}, from {} positions", fitted.len());
        println!(
            "on {} unseen: squared error {:.4}, and {:.4} for a flat half",
            unseen.len(),
            error(&unseen, slope),
            error(&unseen, 0.0)
        );
        for band in 0..BANDS {
            let is_in_band =
                |case: &&Case| ((logistic(slope * case.lead) * BANDS as f32) as usize).min(BANDS - 1) == band;
            let cases: Vec<_> = unseen.iter().filter(is_in_band).collect();
            let percent = |of: &dyn Fn(&Case) -> f32| 100.0 * mean(cases.iter().map(|case| of(case)));
            let (expected, scored) = (percent(&|case| logistic(slope * case.lead)), percent(&|case| case.points));
            println!("expected {expected:4.1}%, scored {scored:4.1}%, in {} positions", cases.len());
        }
        Ok(())
    }

    fn cases(&self, path: &Path) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        let case =
            |example: &Example| Case { lead: example.value.hundredths() as f32 / 100.0, points: example.points() };
        examples::read(self.variant, path, |game| cases.extend(game.iter().map(case)))?;
        ensure!(!cases.is_empty(), "{}: no positions", path.display());
        Ok(cases)
    }
}

fn error(cases: &[Case], slope: f32) -> f64 {
    mean(cases.iter().map(|case| (logistic(slope * case.lead) - case.points).powi(2)))
}

fn mean(terms: impl ExactSizeIterator<Item = f32>) -> f64 {
    let count = terms.len() as f64;
    terms.map(f64::from).sum::<f64>() / count
}
