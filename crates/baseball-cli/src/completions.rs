//! `completions`: a script for the user's shell.

use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Args;
use crate::console::Console;
use crate::event::Event;
use crate::problem::Problem;

#[derive(clap::Args)]
#[group(id = "completions")]
pub struct Options {
    /// The shell to write for
    shell: Shell,
}

pub fn run(options: &Options, console: &mut Console) -> Result<ExitCode, Problem> {
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut Args::command(), "baseball-cli", &mut script);
    console.show(Event::Completions { script: String::from_utf8_lossy(&script).trim_end() })?;
    Ok(ExitCode::SUCCESS)
}
