use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;

#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell to write it for
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self) -> Result<()> {
        // The generator panics if it cannot write, so it is given memory and not a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "cairn", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
