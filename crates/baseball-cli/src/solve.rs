//! `solve`: advice for a game played elsewhere.

mod dialogue;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::{Guess, Rules};
use baseball_solver::{Advice, LineError, Method, Position, Sheet, SheetError};

use crate::console::Console;
use crate::event::{Attempt, Conversation, End, Event, Outcome, Start};
use crate::problem::{Place, Problem};
use crate::{advisor, args};
use dialogue::Dialogue;

/// A file that is no sheet at all is not worth more messages.
const MOST_BAD_LINES: usize = 20;

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Options {
    /// A file with a `GUESS VERDICT` on each line [default: a conversation on stdin]
    file: Option<PathBuf>,
    /// How the guess is chosen [default: optimal where that is quick, else entropy]
    #[arg(long, value_parser = args::method())]
    method: Option<Method>,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode, Problem> {
    match &options.file {
        Some(path) => options.solve_file(path, Position::new(rules)?, console),
        None => Dialogue::new(options, rules, console)?.run(),
    }
}

impl Options {
    /// Advice from only the good lines would mislead, so a bad line means none.
    fn solve_file(
        &self,
        path: &Path,
        mut position: Position,
        console: &mut Console,
    ) -> Result<ExitCode, Problem> {
        console.show(Event::Start(Start::new(Conversation::Sheet, position.rules())))?;
        let bad_lines = read(path, &mut position).map_err(|problem| problem.in_file(path))?;
        if !bad_lines.is_empty() {
            return reject(path, bad_lines, console);
        }
        console.is_terminal().then(|| console.show(history(&position))).transpose()?;
        self.advise(&position, console)?;
        Ok(ExitCode::from(u8::from(position.remaining() == 0)))
    }

    /// Says how the clues stand, and returns the guess that it advised.
    fn advise(&self, position: &Position, console: &mut Console) -> Result<Option<Guess>, Problem> {
        match position.remaining() {
            0 => console.show(advisor::contradiction(position)).map(|()| None),
            _ if position.is_solved() => console.show(end(position)).map(|()| None),
            _ => {
                let advice = self.advice(position, console)?;
                advisor::show_advice(advice.clone(), position, console).map(|()| Some(advice.guess))
            }
        }
    }

    fn advice(&self, position: &Position, console: &mut Console) -> Result<Advice, Problem> {
        match self.method {
            Some(method) => console.watch(|watch| Ok(position.advise_by(method, watch)?)),
            None => Ok(position.advise()?),
        }
    }
}

/// Adds the file's clues, and returns its first bad lines.
fn read(path: &Path, position: &mut Position) -> Result<Vec<SheetError>, Problem> {
    let sheet = Sheet::new(position.rules(), File::open(path).map_err(Problem::Read)?);
    let mut bad_lines = Vec::new();
    for row in sheet {
        match row {
            Ok(clue) => position.push(clue).map_err(LineError::from)?,
            Err(_) if bad_lines.len() == MOST_BAD_LINES => break,
            Err(error) => bad_lines.push(error),
        }
    }
    Ok(bad_lines)
}

fn reject(path: &Path, lines: Vec<SheetError>, console: &mut Console) -> Result<ExitCode, Problem> {
    let located = |error: SheetError| Problem::from(error.cause).at(Place::Line(error.line));
    lines.into_iter().try_for_each(|error| console.reject(located(error).in_file(path)))?;
    Ok(ExitCode::FAILURE)
}

fn history(position: &Position) -> Event<'static> {
    Event::History { history: Attempt::all(position.rules(), position.clues()).collect() }
}

fn end(position: &Position) -> Event<'static> {
    let secret = position.is_solved().then(|| position.candidates().next()).flatten();
    let outcome = if secret.is_some() { Outcome::Won } else { Outcome::Quit };
    let (conversation, attempts) = (Conversation::Solve, position.clues().len());
    Event::End(End { conversation, outcome, attempts, secret, seed: None })
}
