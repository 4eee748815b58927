//! How a subcommand talks to its user: prompted lines in, events out, and progress meanwhile.
//! Files are read and written elsewhere, and so is the stdin of `review`, which is taken as a file.

mod input;
mod progress;
#[cfg(unix)]
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use baseball_solver::Watch;

pub use input::Line;

use crate::event::{Event, Problem, Prompt, Reply, Result, Terms};
use crate::view::language::Phrase;
use crate::view::{Settings, View};
use input::{Editor, Stream};
use progress::Progress;

pub struct Console {
    pub settings: Settings,
    /// Present where a person plays at a terminal. Otherwise the lines come from the stream.
    editor: Option<Editor>,
    stream: Stream,
    view: View,
    pub progress: Progress,
    /// Whether only errors and summaries are shown.
    pub is_brief: bool,
    has_refused: bool,
}

impl Console {
    /// A console on stdin and stdout.
    pub fn standard(settings: Settings) -> Self {
        let person = io::stdin().is_terminal() && io::stdout().is_terminal() && !settings.json;
        let mut progress = Progress::new(settings.language);
        let editor = if person { open_editor(&mut progress) } else { None };
        let stream = Stream::default();
        let view = View::new(settings);
        Self { settings, editor, stream, view, progress, is_brief: false, has_refused: false }
    }

    /// Whether a person plays at a terminal, and without `--json`.
    pub fn has_a_person(&self) -> bool {
        self.editor.is_some()
    }

    /// Does long work with its progress on show, until it ends or Ctrl-C stops it.
    pub fn watch<T>(&mut self, watch: Watch, work: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
        self.flush()?;
        self.progress.follow(watch, work)
    }

    /// A watch for work that writes as it goes, and so shows no progress. With no person to go back
    /// to a prompt, Ctrl-C keeps its usual meaning.
    pub fn interruptible(&mut self) -> Arc<Watch> {
        if self.has_a_person() { self.progress.interruptible(Watch::new()) } else { Arc::default() }
    }

    pub fn show(&mut self, event: Event) -> Result<()> {
        if self.is_brief && !event.is_brief() {
            return Ok(());
        }
        self.progress.bar = None;
        self.view.show(&event).map_err(Problem::Output)
    }

    /// Tells the other side of a conversation why its line was not taken.
    pub fn refuse(&mut self, problem: impl Into<Problem>) -> Result<()> {
        self.has_refused = true;
        self.show(Event::Refusal(&problem.into()))
    }

    /// Reports a bad line of a batch, apart from its results.
    pub fn reject(&mut self, problem: Problem) -> Result<()> {
        self.has_refused = true;
        self.show(Event::Failure(&problem))
    }

    /// A failure if a line was bad and no person was there to type it again.
    pub fn batch_status(&self) -> ExitCode {
        ExitCode::from(u8::from(self.has_refused && !self.has_a_person()))
    }

    /// Prompts until a reply comes that the terms allow, and gives help meanwhile. Every line, even
    /// a blank one, is followed by a prompt, so a client that waits for one never hangs.
    pub fn ask(&mut self, terms: Terms, prompt: Prompt) -> Result<Reply> {
        loop {
            match self.reply_to(prompt, terms)? {
                Reply::Help => self.show(Event::Help(terms))?,
                reply if terms.allow(&reply) => return Ok(reply),
                Reply::Unreadable => (),
                reply if prompt == Prompt::Again => return Ok(reply),
                Reply::Hint => self.refuse(Problem::HintsOff)?,
                _ => self.refuse(Problem::NotHere)?,
            }
        }
    }

    fn reply_to(&mut self, prompt: Prompt, terms: Terms) -> Result<Reply> {
        loop {
            match self.prompted_line(prompt)? {
                None => return Ok(Reply::Quit),
                Some(Ok(line)) if line.is_empty() => (),
                Some(Ok(line)) => return Ok(Reply::to(prompt, terms.rules, line)),
                Some(Err(bad_line)) => return self.refuse(bad_line).map(|()| Reply::Unreadable),
            }
        }
    }

    /// Output is flushed only when the read may wait. Only the editor shows the caption.
    pub fn next_line(&mut self, caption: &str) -> Result<Option<Line>> {
        if self.stream.may_wait() {
            self.flush()?;
        }
        match &mut self.editor {
            Some(editor) => editor.read(caption).map_err(Problem::Input),
            None => self.stream.read().map_err(Problem::Input),
        }
    }

    /// Reports a failure, if there is one, and gives the exit status.
    pub fn close(mut self, outcome: Result<ExitCode>) -> ExitCode {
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

    fn prompted_line(&mut self, prompt: Prompt) -> Result<Option<Line>> {
        if !self.has_a_person() {
            self.show(Event::Prompt(prompt))?;
        }
        self.flush()?;
        self.next_line(&(Phrase::Prompt(prompt).said(self.settings.language) + " "))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.view.out.flush().map_err(Problem::Output)
    }
}

fn open_editor(progress: &mut Progress) -> Option<Editor> {
    let editor = Editor::open()?;
    if progress.catch_ctrl_c().is_err() {
        #[cfg(unix)]
        terminal::keep_sigint_ignored();
    }
    Some(editor)
}
