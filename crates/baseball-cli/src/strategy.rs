//! `strategy`: a method against every secret.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::Rules;
use baseball_solver::{Method, Position, SolveError, Strategy, Watch};
use clap::value_parser;
use rayon::ThreadPoolBuilder;

use crate::console::Console;
use crate::event::{Event, Report};
use crate::problem::Problem;
use crate::{args, file};

#[derive(clap::Args)]
#[group(id = "strategy")]
pub struct Options {
    /// How each guess is chosen
    #[arg(long, value_parser = args::method())]
    method: Method,
    /// Threads to use; the result is the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write the whole strategy as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode, Problem> {
    let position = Position::new(rules).map_err(|_| too_many_codes(rules))?;
    options.with_tree_file(file::check_writable)?;
    let strategy = console.watch(|watch| options.work(&position, watch))?;
    console.show(Event::Strategy(Report::new(options.method, &strategy)))?;
    Ok(ExitCode::SUCCESS)
}

impl Options {
    /// Ctrl-C stops the search, but waits for a tree that is being written.
    fn work(&self, position: &Position, watch: &Watch) -> Result<Strategy, Problem> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let strategy =
            pool.map_err(Problem::Threads)?.install(|| position.strategy(self.method, watch))?;
        self.with_tree_file(|path| write(path, &strategy))?;
        Ok(strategy)
    }

    fn with_tree_file(&self, action: impl Fn(&Path) -> Result<(), Problem>) -> Result<(), Problem> {
        self.tree.as_ref().map_or(Ok(()), |path| action(path).map_err(|error| error.in_file(path)))
    }
}

/// The limit to name is that of this command, which is the lower.
fn too_many_codes(rules: Rules) -> SolveError {
    SolveError::TooManyCodes { codes: rules.code_count(), limit: Strategy::MAX_CODES }
}

fn write(path: &Path, strategy: &Strategy) -> Result<(), Problem> {
    file::replace(path, &file::json_line(strategy)?, file::Readers::Anyone)
}
