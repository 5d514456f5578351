//! The built binary, as a script sees it and, on a pseudo-terminal, as two players do.

mod advice;
mod commands;
#[cfg(unix)]
mod guest;
mod page;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod terminal;
mod uci;

const CAIRN: &str = env!("CARGO_BIN_EXE_cairn");

/// The exit status, standard output and standard error of `cairn` with `args`.
fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let output = assert_cmd::Command::new(CAIRN).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
