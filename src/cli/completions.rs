use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell to write it for
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, mut grammar: Command) -> Result<()> {
        // The generator panics if it cannot write, so it is given memory and not a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "cairn", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
