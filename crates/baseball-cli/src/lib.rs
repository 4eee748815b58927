//! Number Baseball on the command line. A line of input becomes a typed value, passes through a
//! library, and comes back as an event that the text or the JSON view prints.

// Each folder imports only from those after it.
mod command;

mod flags;

mod console;

mod file;

mod view;

mod event;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use command::{duel, play, review, score, solve, strategy};
use console::Console;
use event::{Event, Result};
use flags::{OutputFlags, RuleFlags};

/// Number Baseball (Bulls and Cows, 1A2B). With no command, it plays.
#[derive(Parser)]
#[command(version)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
    #[command(flatten, next_help_heading = "Output")]
    output: OutputFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Guess the computer's secret (the default)
    Play(play::Options),
    /// Score a guess, or every `SECRET GUESS` line of stdin
    Score(score::Options),
    /// Get advice for a game played elsewhere
    Solve(solve::Options),
    /// See what each guess of a game cost against perfect play
    Review(review::Options),
    /// Take turns with the computer: the first to guess the other's secret wins
    Duel(duel::Options),
    /// Play a method against every secret, and report how it does
    Strategy(strategy::Options),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write for
        shell: Shell,
    },
}

/// Runs the program. This is no interface for other programs, which have the libraries.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let args = read_args();
    let mut console = Console::standard(args.output.settings(&args.rules));
    let outcome = run(args, &mut console);
    console.close(outcome)
}

/// Parses the process's arguments, or exits with status 2.
fn read_args() -> Args {
    let args = Args::parse();
    if args.command.is_some() && args.play != play::Options::default() {
        let advice =
            "--seed, --secret, --reveal, --save, --budget and --no-hints go after the command";
        Args::command().error(ErrorKind::ArgumentConflict, advice).exit();
    }
    args
}

fn run(args: Args, console: &mut Console) -> Result<ExitCode> {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(options) => play::run(&options, &args.rules, console),
        Command::Score(options) => score::run(&options, &args.rules, console),
        Command::Solve(options) => solve::run(&options, args.rules.rules()?, console),
        Command::Review(options) => review::run(&options, args.rules.rules()?, console),
        Command::Duel(options) => duel::run(&options, args.rules.rules()?, console),
        Command::Strategy(options) => strategy::run(&options, args.rules.rules()?, console),
        Command::Completions { shell } => completions(shell, console),
    }
}

/// The generator for bash spells the hyphen of our name in two ways, so that no subcommand's case
/// is ever reached.
fn completions(shell: Shell, console: &mut Console) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "baseball-cli", &mut script);
    let script = String::from_utf8_lossy(&script).replace("baseball__subcmd__cli", "baseball__cli");
    console.show(Event::Completions { script: script.trim_end() })?;
    Ok(ExitCode::SUCCESS)
}
