//! `review`: what each guess cost against perfect play.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::{Clue, Rules};
use baseball_solver::{Position, SolveError};

use super::advisor;
use super::clue_file::ClueFile;
use super::reviews::Reviews;
use crate::console::Console;
use crate::event::{Conversation, Event, Place, Problem, Start};
use crate::file::log::{self, Log, LoggedGame};
use crate::file::save;
use crate::flags::BudgetFlag;

/// So many bytes tell what kind of file it is. Any logged game is longer, so a game that arrives
/// through a pipe is reviewed without waiting for the next.
const START: u64 = 256;

#[derive(clap::Args)]
#[group(id = "review")]
pub struct Options {
    /// Saved games, logs of `play --json` or `duel --json`, or files of clues under the rule flags [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlag,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode, Problem> {
    let mut reviews = Reviews::new(options.budget);
    let mut status = 0;
    for path in options.paths() {
        let mut review =
            FileReview { file: ClueFile { path, console }, reviews: &mut reviews, status };
        review.run(rules)?;
        status = review.status;
    }
    reviews.show_summary(console)?;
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
    /// The exit status so far.
    status: u8,
}

enum Format {
    Log,
    Save,
    Clues,
}

impl FileReview<'_> {
    fn run(&mut self, rules: Rules) -> Result<(), Problem> {
        let outcome = match open(self.file.path) {
            Ok((Format::Log, source)) => self.log(Log::new(source)),
            Ok((Format::Save, source)) => self.save(source),
            Ok((Format::Clues, source)) => self.clues(rules, source),
            Err(error) => Err(Problem::Read(error)),
        };
        self.go_on(outcome)
    }

    /// The fault of one game or file ends no other review.
    fn go_on(&mut self, outcome: Result<(), Problem>) -> Result<(), Problem> {
        match outcome {
            Err(problem) if !ends_all(&problem) => {
                self.status = self.status.max(problem.exit_status());
                self.file.reject(problem)
            }
            outcome => outcome,
        }
    }

    /// The log may still be being written, so each review goes out before the next game is read.
    fn log(&mut self, mut log: Log<impl Read>) -> Result<(), Problem> {
        while let Some(game) = log.next_game().map_err(Problem::Read)? {
            let outcome = game.and_then(|game| self.logged(&game));
            self.go_on(outcome)?;
            self.file.console.flush()?;
        }
        Ok(())
    }

    fn logged(&mut self, game: &LoggedGame) -> Result<(), Problem> {
        self.start(game.rules, Some(game.line))?;
        let at_start = |problem: Problem| problem.at(Place::Line(game.line));
        self.show(game.rules, &game.clues).map_err(|p| if ends_all(&p) { p } else { at_start(p) })
    }

    fn save(&mut self, source: impl Read) -> Result<(), Problem> {
        let game = save::read(source)?;
        self.start(game.rules(), None)?;
        self.show(game.rules(), game.history())
    }

    /// Rules past a limit are refused before any line is.
    fn clues(&mut self, rules: Rules, source: impl Read) -> Result<(), Problem> {
        Position::new(rules)?;
        self.start(rules, None)?;
        match self.file.read(rules, source)? {
            Some(clues) => return self.show(rules, &clues),
            None => self.status = self.status.max(1),
        }
        Ok(())
    }

    fn start(&mut self, rules: Rules, line: Option<u64>) -> Result<(), Problem> {
        let file = Some(self.file.path.map(|path| path.display().to_string()));
        let start = Start { file, line, ..Start::new(Conversation::Review, rules) };
        self.file.console.show(Event::Start(start))
    }

    fn show(&mut self, rules: Rules, clues: &[Clue]) -> Result<(), Problem> {
        let position = Position::with_clues(rules, clues)?;
        if position.remaining() == 0 {
            self.status = self.status.max(1);
            return self.file.console.show(advisor::contradiction(&position));
        }
        self.reviews.show(rules, clues, self.file.console)
    }
}

fn ends_all(problem: &Problem) -> bool {
    matches!(problem, Problem::Output(_) | Problem::Solve(SolveError::Stopped))
}

fn open(path: Option<&Path>) -> io::Result<(Format, impl Read + use<>)> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    peek(BufReader::new(source))
}

/// What has arrived beyond the start helps too, in case the first line of a log is damaged.
fn peek<R: Read>(mut source: BufReader<R>) -> io::Result<(Format, impl Read + use<R>)> {
    let mut start = Vec::new();
    let length = source.by_ref().take(START).read_to_end(&mut start)?;
    let format = format_of(&[&start, source.buffer()].concat());
    // A terminal that is read past its end waits for another.
    let rest = if (length as u64) < START { 0 } else { u64::MAX };
    Ok((format, Cursor::new(start).chain(source.take(rest))))
}

fn format_of(start: &[u8]) -> Format {
    match start {
        _ if log::starts_like_one(start) => Format::Log,
        _ if save::starts_like_one(start) => Format::Save,
        _ => Format::Clues,
    }
}
