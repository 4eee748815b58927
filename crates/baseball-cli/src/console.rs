//! How a subcommand talks to its user: prompted lines in, events out, and progress meanwhile.
//! Files are read and written elsewhere, and so is the stdin of `review`, which is taken as a file.

mod input;
mod progress;
mod reply;
#[cfg(unix)]
mod terminal;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use baseball_core::Rules;
use baseball_solver::Watch;

pub use input::Line;
pub use reply::{Reply, parse_guess};

use crate::event::{Conversation, Event, Problem, Prompt};
use crate::view::{self, Settings, View};
use input::{Editor, Input, Stream};
use progress::Progress;

pub struct Console {
    input: Box<dyn Input>,
    view: Box<dyn View>,
    progress: Progress,
    pub is_json: bool,
    /// Whether only errors and summaries are shown.
    pub is_brief: bool,
    refused_a_line: bool,
}

impl Console {
    /// A console on stdin and stdout.
    pub fn standard(settings: Settings) -> Self {
        let is_json = settings.json;
        let person = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_json;
        let mut progress = Progress::new(settings.language);
        let editor = if person { open_editor(&mut progress) } else { None };
        let input = editor.unwrap_or_else(|| Box::new(Stream::default()));
        let view = view::standard(settings);
        Self { input, view, progress, is_json, is_brief: false, refused_a_line: false }
    }

    /// Whether a person plays at a terminal, and without `--json`.
    pub fn has_a_person(&self) -> bool {
        self.input.is_editor()
    }

    /// Does long work with its progress on show, until it ends or Ctrl-C stops it.
    pub fn watch<T>(
        &mut self,
        watch: Watch,
        work: impl FnOnce(&Watch) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.flush()?;
        self.progress.follow(watch, work)
    }

    pub fn show(&mut self, event: Event) -> Result<(), Problem> {
        if self.is_brief && !event.is_brief() {
            return Ok(());
        }
        self.view.show(&event).map_err(Problem::Output)
    }

    pub fn help(&mut self, topic: Conversation, rules: Rules) -> Result<(), Problem> {
        self.show(Event::Help { topic, rules })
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
                Some(Ok(line)) => return Ok(Reply::to(prompt, line)),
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
        problem.exit_status().into()
    }

    fn prompted_line(&mut self, prompt: Prompt) -> Result<Option<Line>, Problem> {
        if !self.input.is_editor() {
            self.show(Event::Prompt(prompt))?;
        }
        self.flush()?;
        self.input.read(&self.view.caption(prompt)).map_err(Problem::Input)
    }

    pub fn flush(&mut self) -> Result<(), Problem> {
        self.view.flush().map_err(Problem::Output)
    }
}

fn open_editor(progress: &mut Progress) -> Option<Box<dyn Input>> {
    let editor = Editor::open()?;
    if progress.catch_ctrl_c().is_err() {
        #[cfg(unix)]
        terminal::keep_sigint_ignored();
    }
    Some(Box::new(editor))
}
