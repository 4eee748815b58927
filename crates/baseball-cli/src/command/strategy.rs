//! `strategy`: a method against every secret.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::{Guess, Rules};
use baseball_solver::{Method, Plan, Position, SolveError, Strategy, Watch};
use clap::value_parser;
use rayon::ThreadPoolBuilder;

use crate::console::Console;
use crate::event::{Event, Problem, Report, Result, in_argument};
use crate::file::TreeFile;
use crate::flags::{MethodFlags, one_of};

#[derive(clap::Args)]
#[group(id = "strategy")]
pub struct Options {
    /// How each guess is chosen
    #[arg(long, value_parser = one_of(Method::ALL, Method::name))]
    method: Method,
    #[command(flatten)]
    settings: MethodFlags,
    /// The first guess
    #[arg(long, value_name = "CODE")]
    opening: Option<String>,
    /// Threads to use; the result is the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write the whole strategy as JSON; with -, to stdout in place of the text
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode> {
    let position = Position::new(rules).map_err(with_own_limit)?;
    let position = position.with_candidates_only(options.settings.candidates_only);
    let strategy = options.work(&position, console)?;
    if console.settings.json || options.tree.as_deref() != Some(Path::new("-")) {
        console.show(Event::Strategy(Report::new(options.method, &position, &strategy)))?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn work(&self, position: &Position, console: &mut Console) -> Result<Strategy> {
        let plan = self.plan(position.rules())?;
        let tree = self.tree.as_deref().map(TreeFile::at).transpose()?;
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let pool = pool.map_err(Problem::Threads)?;
        let search = |watch: &_| Ok(pool.install(|| position.strategy_with(plan, watch))?);
        let strategy = console.watch(Watch::new(), search)?;
        write(tree, &strategy, console)?;
        Ok(strategy)
    }

    fn plan(&self, rules: Rules) -> Result<Plan> {
        let plan = self.settings.plan(self.method)?;
        let Some(text) = &self.opening else { return Ok(plan) };
        Ok(plan.opening(Guess::parse(rules, text).map_err(in_argument("--opening"))?))
    }
}

/// Ctrl-C waits for a regular file, so that no temporary one is left. A pipe may block for ever, so
/// there it ends the program.
fn write(tree: Option<TreeFile>, strategy: &Strategy, console: &mut Console) -> Result<()> {
    let Some(file) = tree else { return Ok(()) };
    let is_regular = matches!(file, TreeFile::Regular(_));
    let _takes_ctrl_c = is_regular.then(|| console.progress.interruptible(Watch::new()));
    file.write(strategy)
}

/// The limit to name is that of this command, which is the lower.
fn with_own_limit(mut error: SolveError) -> SolveError {
    if let SolveError::TooManyCodes { limit, .. } = &mut error {
        *limit = Strategy::MAX_CODES;
    }
    error
}
