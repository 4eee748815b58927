//! A subcommand's only contact with the outside: lines in, events out.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use baseball_solver::Watch;

use crate::args::Args;
use crate::event::{Event, Prompt};
use crate::input::{Editor, Input, Line, Stream};
use crate::language::Language;
use crate::problem::Problem;
use crate::progress::Progress;
use crate::reply::Reply;
use crate::view::{self, View};

pub struct Console {
    input: Box<dyn Input>,
    view: Box<dyn View>,
    progress: Progress,
    refused_a_line: bool,
}

impl Console {
    /// A console on stdin and stdout.
    pub fn standard(args: &Args) -> Self {
        let person = io::stdin().is_terminal() && io::stdout().is_terminal() && !args.output.json;
        let input: Box<dyn Input> = match person.then(Editor::open).flatten() {
            Some(editor) => Box::new(editor),
            None => Box::new(Stream::new(io::stdin())),
        };
        let language = args.output.lang.unwrap_or_else(Language::of_locale);
        let (view, progress) = (view::standard(args, language), Progress::new(language));
        Self { input, view, progress, refused_a_line: false }
    }

    /// Whether a person reads the output as it comes.
    pub fn is_terminal(&self) -> bool {
        self.view.is_terminal()
    }

    /// Does long work with its progress on show, until it ends or Ctrl-C stops it.
    pub fn watch<T>(
        &mut self,
        work: impl FnOnce(&Watch) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.flush()?;
        self.progress.follow(work)
    }

    pub fn show(&mut self, event: Event) -> Result<(), Problem> {
        self.view.show(&event).map_err(Problem::Output)
    }

    /// Tells the other side of a conversation why its line was not taken.
    pub fn refuse(&mut self, problem: impl Into<Problem>) -> Result<(), Problem> {
        self.refused_a_line = true;
        self.show(Event::Refusal(&problem.into()))
    }

    /// Reports a bad line of a batch, apart from its results.
    pub fn reject(&mut self, problem: Problem) -> Result<(), Problem> {
        self.refused_a_line = true;
        self.show(Event::Failure(&problem))
    }

    /// A failure if a line was bad and no person was there to type it again.
    pub fn batch_status(&self) -> ExitCode {
        ExitCode::from(u8::from(self.refused_a_line && !self.input.is_editor()))
    }

    /// Prompts until a readable line comes. Every line, even a blank one, is followed by a
    /// prompt, so a client that waits for one never hangs.
    pub fn ask(&mut self, prompt: Prompt) -> Result<Reply, Problem> {
        loop {
            match self.prompted_line(prompt)? {
                None => return Ok(Reply::Quit),
                Some(Ok(line)) if line.is_empty() => (),
                Some(Ok(line)) => return Ok(line.into()),
                Some(Err(bad_line)) => self.refuse(bad_line)?,
            }
        }
    }

    /// Reads with no prompt. Output is flushed only when the read may wait.
    pub fn next_line(&mut self) -> Result<Option<Line>, Problem> {
        if self.input.may_wait() {
            self.flush()?;
        }
        self.input.read("").map_err(Problem::Input)
    }

    /// Reports a failure, if there is one, and gives the exit status.
    pub fn close(mut self, outcome: Result<ExitCode, Problem>) -> ExitCode {
        match outcome.and_then(|status| self.flush().map(|()| status)) {
            Ok(status) => status,
            Err(problem) if problem.is_closed_pipe() => ExitCode::SUCCESS,
            Err(problem) => self.fail(&problem),
        }
    }

    fn fail(&mut self, problem: &Problem) -> ExitCode {
        // If the report cannot be written either, the exit status is all that is left.
        self.show(Event::Failure(problem)).and_then(|()| self.flush()).ok();
        problem.exit_code()
    }

    fn prompted_line(&mut self, prompt: Prompt) -> Result<Option<Line>, Problem> {
        if !self.input.is_editor() {
            self.show(Event::Prompt(prompt))?;
        }
        self.flush()?;
        self.input.read(&self.view.caption(prompt)).map_err(Problem::Input)
    }

    fn flush(&mut self) -> Result<(), Problem> {
        self.view.flush().map_err(Problem::Output)
    }
}
