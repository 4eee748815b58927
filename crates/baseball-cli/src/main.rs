//! Number Baseball on the command line. A line of input becomes a typed value, passes through a
//! library, and comes back as an event that the text or the JSON view prints.

mod advisor;
mod args;
mod completions;
mod console;
mod duel;
mod event;
mod file;
mod input;
mod language;
mod play;
mod problem;
mod progress;
mod reply;
mod rule_flags;
mod save;
mod score;
mod solve;
mod strategy;
mod view;

use std::process::ExitCode;

use args::{Args, Command};
use console::Console;
use problem::Problem;

fn main() -> ExitCode {
    let args = Args::read();
    let mut console = Console::standard(&args);
    let outcome = run(args, &mut console);
    console.close(outcome)
}

fn run(args: Args, console: &mut Console) -> Result<ExitCode, Problem> {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(options) => play::run(&options, &args.rules, console),
        Command::Score(options) => score::run(&options, &args.rules, console),
        Command::Solve(options) => solve::run(&options, args.rules.rules()?, console),
        Command::Duel(options) => duel::run(&options, args.rules.rules()?, console),
        Command::Strategy(options) => strategy::run(&options, args.rules.rules()?, console),
        Command::Completions(options) => completions::run(&options, console),
    }
}
