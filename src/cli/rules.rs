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
        let translator = Translator::from(self.language.unwrap_or_default());
        for page in translator.rule_pages(self.variant) {
            let underline = "=".repeat(page.title.chars().count());
            writeln!(out, "{}\n{underline}\n\n{}\n", page.title, page.with_labels())?;
        }
        Ok(())
    }
}
