//! `review`: what each guess cost against perfect play.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::{Clue, Rules};
use baseball_solver::{Position, SolveError};

use super::advisor::{self, Reviews};
use super::clue_file::ClueFile;
use crate::console::Console;
use crate::event::{Conversation, Event, Problem, Start};
use crate::file::save;
use crate::flags::BudgetFlag;

/// Enough of a file to tell a saved game from clues.
const START: u64 = 256;

#[derive(clap::Args)]
#[group(id = "review")]
pub struct Options {
    /// Saved games, or files of clues under the rule flags [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlag,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode, Problem> {
    let mut reviews = Reviews::new(options.budget);
    let mut status = 0;
    for path in options.paths() {
        let file = ClueFile { path, console };
        status = status.max(FileReview { file, reviews: &mut reviews }.run(rules)?);
    }
    Ok(ExitCode::from(status))
}

impl Options {
    /// `None` stands for stdin.
    fn paths(&self) -> Vec<Option<&Path>> {
        if self.files.is_empty() {
            return vec![None];
        }
        self.files.iter().map(|path| Some(path.as_path())).collect()
    }
}

struct FileReview<'a> {
    file: ClueFile<'a>,
    reviews: &'a mut Reviews,
}

impl FileReview<'_> {
    /// The exit status for this file. Its faults end no other review.
    fn run(&mut self, rules: Rules) -> Result<u8, Problem> {
        match self.review(rules) {
            Ok(reviewed) => Ok(u8::from(!reviewed)),
            Err(problem @ (Problem::Output(_) | Problem::Solve(SolveError::Stopped))) => {
                Err(problem)
            }
            Err(problem) => {
                let status = problem.exit_status();
                self.file.reject(problem).map(|()| status)
            }
        }
    }

    fn review(&mut self, rules: Rules) -> Result<bool, Problem> {
        let (start, rest) = open(self.file.path).map_err(Problem::Read)?;
        if save::starts_like_one(&start) {
            let game = save::read(start.chain(rest))?;
            self.start(game.rules())?;
            return self.show(game.rules(), game.history());
        }
        Position::new(rules)?;
        self.start(rules)?;
        let Some(clues) = self.file.read(rules, start.chain(rest))? else { return Ok(false) };
        self.show(rules, &clues)
    }

    fn start(&mut self, rules: Rules) -> Result<(), Problem> {
        let file = Some(self.file.path.map(|path| path.display().to_string()));
        let start = Start { file, ..Start::new(Conversation::Review, rules) };
        self.file.console.show(Event::Start(start))
    }

    fn show(&mut self, rules: Rules, clues: &[Clue]) -> Result<bool, Problem> {
        let position = Position::with_clues(rules, clues)?;
        if position.remaining() == 0 {
            self.file.console.show(advisor::contradiction(&position))?;
            return Ok(false);
        }
        self.reviews.show(rules, clues, self.file.console)?;
        Ok(true)
    }
}

fn open(path: Option<&Path>) -> io::Result<(Vec<u8>, Box<dyn Read>)> {
    let mut source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut start = Vec::new();
    let length = source.by_ref().take(START).read_to_end(&mut start)?;
    // A terminal that is read past its end waits for another.
    Ok((start, if (length as u64) < START { Box::new(io::empty()) } else { source }))
}
