//! `solve` on stdin: advice at the start, and after every change to the clues.

use std::process::ExitCode;

use baseball_core::{Clue, Guess};
use baseball_sheet::{ClueReader, LineError};
use baseball_solver::Notebook;

use crate::command::advisor::{self, Consultation, Outlook};
use crate::console::Console;
use crate::event::{
    Attempt, Conversation, Entry, Event, Problem, Prompt, Reply, Result, Start, Terms,
};

pub struct Dialogue<'a> {
    consultation: Consultation,
    console: &'a mut Console,
    notebook: Notebook,
    reader: ClueReader,
    /// From the latest advice. Asking the position instead would start a stopped count again.
    outlook: Outlook,
    /// The guess that a verdict alone is for, unless one is waiting.
    advised: Option<Guess>,
    /// A line that was only a guess. Its verdict is due.
    waiting: Option<String>,
}

impl<'a> Dialogue<'a> {
    pub fn new(consultation: Consultation, notebook: Notebook, console: &'a mut Console) -> Self {
        let reader = ClueReader::new(notebook.position().rules());
        let outlook = Outlook::Unknown;
        Self { consultation, console, notebook, reader, outlook, advised: None, waiting: None }
    }

    pub fn run(mut self) -> Result<ExitCode> {
        self.announce(Event::Start(Start::new(self.terms())))?;
        self.converse()?;
        let contradictory = self.outlook == Outlook::Contradiction;
        Ok(if contradictory { ExitCode::FAILURE } else { self.console.batch_status() })
    }

    fn terms(&self) -> Terms {
        Terms::new(Conversation::Solve, self.notebook.position().rules())
    }

    fn converse(&mut self) -> Result<()> {
        while self.outlook != Outlook::Solved {
            let prompt = self.due().map_or(Prompt::Clue, |guess| Prompt::Verdict { guess });
            match self.console.ask(self.terms(), prompt)? {
                Reply::Quit => return self.quit(),
                Reply::Unreadable => self.drop_guesses(),
                reply => self.answer(reply)?,
            }
        }
        Ok(())
    }

    fn quit(&mut self) -> Result<()> {
        self.wait_for(None)?;
        self.console.show(advisor::end(self.notebook.position(), None))
    }

    fn answer(&mut self, reply: Reply) -> Result<()> {
        match reply {
            Reply::Text(text) => self.read(text),
            Reply::Undo if self.waiting.take().is_some() => self.advise(),
            Reply::Undo => self.undo(),
            Reply::Remove(number) => self.remove(number),
            Reply::List => advisor::list(self.notebook.position(), self.console),
            Reply::History => self.show_history(),
            _ => self.advise(),
        }
    }

    fn read(&mut self, text: String) -> Result<()> {
        let reading = match &self.waiting {
            Some(guess_line) => self.reader.read_after(guess_line, &text),
            None => self.reader.read_for(self.advised, &text),
        };
        match reading {
            Ok(Some(clue)) => return self.record(clue),
            Ok(None) => self.drop_other_guesses(&text),
            Err(error) => return self.take_unread(text, error),
        }
        Ok(())
    }

    fn take_unread(&mut self, text: String, error: LineError) -> Result<()> {
        if error == LineError::NoVerdict && self.reader.lone_guess(&text).is_some() {
            return self.wait_for(Some(text));
        }
        self.drop_other_guesses(&text);
        self.console.refuse(match self.due().or(self.advised) {
            Some(_) => Problem::of_line(&text, error, self.due()),
            None => Problem::WholeClueDue(self.notebook.position().rules(), error),
        })
    }

    fn drop_guesses(&mut self) {
        self.advised = None;
        self.waiting = None;
    }

    /// After a refused `5578` or a skipped `try 45`, the next verdict is likely for that guess.
    fn drop_other_guesses(&mut self, line: &str) {
        self.advised.take_if(|advised| !self.reader.keeps_guess(*advised, line));
        if self.due().is_some_and(|due| !self.reader.keeps_guess(due, line)) {
            self.waiting = None;
        }
    }

    /// A guess that was still waiting is an error, as it is in a file.
    fn wait_for(&mut self, guess_line: Option<String>) -> Result<()> {
        if let Some(guess) = self.due() {
            self.console.refuse(Problem::Unanswered(guess))?;
        }
        self.waiting = guess_line;
        Ok(())
    }

    fn due(&self) -> Option<Guess> {
        self.reader.lone_guess(self.waiting.as_ref()?)
    }

    fn record(&mut self, clue: Clue) -> Result<()> {
        self.waiting = None;
        let change = self.notebook.record(clue).map_err(LineError::from)?;
        self.announce(advisor::made(change))
    }

    fn undo(&mut self) -> Result<()> {
        match self.notebook.undo() {
            Some(change) => self.announce(advisor::undone(change)),
            None => self.console.refuse(Problem::NothingToUndo),
        }
    }

    fn remove(&mut self, number: usize) -> Result<()> {
        match number.checked_sub(1).and_then(|index| self.notebook.remove(index)) {
            Some(clue) => self.announce(Event::Removed(Entry { number, clue })),
            None => self.console.refuse(Problem::NoSuchClue(number)),
        }
    }

    /// Shows what changed, and the advice that follows from it.
    fn announce(&mut self, event: Event) -> Result<()> {
        self.console.show(event)?;
        self.advise()
    }

    fn advise(&mut self) -> Result<()> {
        self.outlook = self.consultation.show(self.notebook.position(), self.console)?;
        self.advised = if let Outlook::Advised(guess) = self.outlook { Some(guess) } else { None };
        Ok(())
    }

    fn show_history(&mut self) -> Result<()> {
        let position = self.notebook.position();
        let history = Vec::from_iter(Attempt::all(position.rules(), position.clues()));
        self.console.show(Event::History { history: &history })
    }
}
