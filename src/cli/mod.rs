//! The command line. Each command has a file of its own.

mod arguments;
mod best;
mod check;
mod completions;
mod diagram;
mod export;
mod page;
mod perft;
mod play;
mod puzzles;
mod replay;
mod report;
mod resume;
mod review;
mod rules;
mod screen;
mod uci;

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use clap::{
    Arg, CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind::ArgumentConflict,
    parser::ValueSource::CommandLine,
};

use self::arguments::UsageError;
use crate::{language::Sentence, store::Language};

/// Clap ends with the same status when it refuses a call.
const USAGE_ERROR_STATUS: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  cairn                                   choose a game or a lesson from the menu
  cairn --variant avalanche               play Avalanche Chess
  cairn --variant russian --clock 10+5    play Russian Chess, ten minutes each
  cairn --computer black --level 1        practise against the computer
  cairn resume                            go on with the latest unfinished game
  cairn replay game.pgn                   step through a game on the board
  cairn puzzles --variant avalanche       solve puzzles
  cairn rules russian                     read the rules";

/// Avalanche Chess and Russian Chess for two people at one keyboard
#[derive(Parser)]
#[command(name = "cairn", version, after_help = EXAMPLES, override_usage = "cairn [OPTIONS]\n       cairn <COMMAND>")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayArgs,
    /// The language of the screen, the rules and a page; other output is always English [default: the locale's on
    /// the screen, and else English]
    #[arg(long, global = true)]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Step through a saved game on the board
    Replay(replay::ReplayArgs),
    /// Play on from a saved game
    Resume(resume::ResumeArgs),
    /// Solve puzzles: Cairn's own, or the exercises of a file
    Puzzles(puzzles::PuzzlesArgs),
    /// Print the rules, with diagrams
    Rules(rules::RulesArgs),
    /// Print a line for each sound game of a file: variant, turns, result, ending and final FEN
    Check(check::CheckArgs),
    /// Print the games of a file as clean PGN
    Export(export::ExportArgs),
    /// Print a position as text, or write it as a picture
    Diagram(diagram::DiagramArgs),
    /// Write a game as a web page, or a file of exercises as sheets to print
    Page(page::PageArgs),
    /// Count the ways to play a number of turns
    Perft(perft::PerftArgs),
    /// Print the computer's turn in a position
    Best(best::BestArgs),
    /// Print the games of a file as PGN, with their mistakes marked and explained
    Review(review::ReviewArgs),
    /// Be an engine for other programs, by the Universal Chess Interface
    Uci,
    /// Print a completion script for a shell
    Completions(completions::CompletionsArgs),
    /// Run a benchmark or a match
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(crate::lab::Experiment),
}

impl Cli {
    /// As `parse`, but no flag of a new game may stand before a command, where it would be lost.
    pub fn read() -> Self {
        let mut grammar = Self::command();
        let matches = grammar.get_matches_mut();
        let is_lost =
            |flag: &&Arg| !flag.is_global_set() && matches.value_source(flag.get_id().as_str()) == Some(CommandLine);
        if let Some(name) = matches.subcommand_name()
            && let Some(flag) = Self::command().get_arguments().find(is_lost)
        {
            let flag = flag.get_long().unwrap_or_default();
            grammar.error(ArgumentConflict, format!("the subcommand '{name}' cannot be used with '--{flag}'")).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub fn run(self) -> ExitCode {
        let done = match self.command {
            None if uci::is_greeted() => uci::run_greeted(),
            None => self.play.run(),
            Some(Command::Replay(replay)) => replay.run(),
            Some(Command::Resume(resume)) => resume.run(),
            Some(Command::Puzzles(puzzles)) => puzzles.run(),
            Some(Command::Rules(rules)) => rules.run(),
            Some(Command::Check(check)) => check.run(),
            Some(Command::Export(export)) => export.run(),
            Some(Command::Diagram(diagram)) => diagram.run(),
            Some(Command::Page(page)) => page.run(),
            Some(Command::Perft(perft)) => perft.run(),
            Some(Command::Best(best)) => best.run(),
            Some(Command::Review(review)) => review.run(),
            Some(Command::Uci) => uci::run(),
            Some(Command::Completions(completions)) => completions.run(Self::command()),
            #[cfg(feature = "lab")]
            Some(Command::Lab(experiment)) => experiment.run(),
        };
        match done {
            Ok(()) => ExitCode::SUCCESS,
            // Whoever was reading has seen enough.
            Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
            Err(error) if error.is::<report::ErrorsReported>() => ExitCode::FAILURE,
            Err(error) => {
                match error.downcast_ref::<Sentence>() {
                    Some(sentence) => report::tell(sentence),
                    None => report::tell(&Sentence::quote(format!("{error:#}"))),
                }
                if error.is::<UsageError>() { ExitCode::from(USAGE_ERROR_STATUS) } else { ExitCode::FAILURE }
            }
        }
    }
}
