use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use crate::{language::Translator, rules::Variant, store::Language};

#[derive(Args)]
pub struct RulesArgs {
    /// The game [default: all of them]
    #[arg(value_name = "V")]
    variant: Option<Variant>,
    #[arg(from_global)]
    language: Option<Language>,
}

impl RulesArgs {
    pub fn run(self) -> Result<()> {
        let mut out = io::stdout().lock();
        for page in Translator::from(self.language.unwrap_or_default()).rule_pages(self.variant) {
            writeln!(out, "{}\n{}\n\n{}\n", page.title, "=".repeat(page.title.chars().count()), page.with_labels())?;
        }
        Ok(())
    }
}
