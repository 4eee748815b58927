//! `solve` on stdin: advice at the start, and after every change to the clues.

use std::process::ExitCode;

use baseball_core::{Clue, Guess};
use baseball_solver::{ClueReader, LineError, Notebook, Position};

use super::standing::{self, end};
use crate::command::advisor::{self, Request};
use crate::console::{Console, Reply};
use crate::event::{Attempt, Conversation, Entry, Event, Problem, Prompt, Start};

pub struct Dialogue<'a> {
    request: Request,
    console: &'a mut Console,
    notebook: Notebook,
    reader: ClueReader,
    /// The guess that a bare verdict is for.
    advised: Option<Guess>,
}

impl<'a> Dialogue<'a> {
    pub fn new(request: Request, notebook: Notebook, console: &'a mut Console) -> Self {
        let reader = ClueReader::new(notebook.position().rules());
        Self { request, console, notebook, reader, advised: None }
    }

    pub fn run(mut self) -> Result<ExitCode, Problem> {
        let rules = self.notebook.position().rules();
        self.announce(Event::Start(Start::new(Conversation::Solve, rules)))?;
        self.converse()?;
        let contradictory = self.notebook.position().remaining() == 0;
        Ok(if contradictory { ExitCode::FAILURE } else { self.console.batch_status() })
    }

    fn converse(&mut self) -> Result<(), Problem> {
        while !self.notebook.position().is_solved() {
            match self.console.ask(Prompt::Clue)? {
                Reply::Quit | Reply::Resign => {
                    return self.console.show(end(self.notebook.position()));
                }
                reply => self.answer(reply)?,
            }
        }
        Ok(())
    }

    fn answer(&mut self, reply: Reply) -> Result<(), Problem> {
        match reply {
            Reply::Text(text) => self.read(&text),
            Reply::Undo => self.undo(),
            Reply::Remove(number) => self.remove(number),
            Reply::List => self.console.show(advisor::list(self.notebook.position())),
            Reply::Hint => self.advise(),
            Reply::History => self.console.show(history(self.notebook.position())),
            Reply::Review => self.console.refuse(Problem::NotHere),
            _ => self.console.help(Conversation::Solve, self.notebook.position().rules()),
        }
    }

    fn read(&mut self, text: &str) -> Result<(), Problem> {
        match self.reader.read_for(self.advised, text) {
            Ok(Some(clue)) => self.record(clue),
            Ok(None) => Ok(()),
            Err(error) => self.console.refuse(error),
        }
    }

    fn record(&mut self, clue: Clue) -> Result<(), Problem> {
        let change = self.notebook.record(clue).map_err(LineError::from)?;
        self.announce(advisor::made(change))
    }

    fn undo(&mut self) -> Result<(), Problem> {
        match self.notebook.undo() {
            Some(change) => self.announce(advisor::undone(change)),
            None => self.console.refuse(Problem::NothingToUndo),
        }
    }

    fn remove(&mut self, number: usize) -> Result<(), Problem> {
        match number.checked_sub(1).and_then(|index| self.notebook.remove(index)) {
            Some(clue) => self.announce(Event::Removed(Entry { number, clue })),
            None => self.console.refuse(Problem::NoSuchClue(number)),
        }
    }

    /// Shows what changed, and the advice that follows from it.
    fn announce(&mut self, event: Event) -> Result<(), Problem> {
        self.console.show(event)?;
        self.advise()
    }

    fn advise(&mut self) -> Result<(), Problem> {
        self.advised = standing::show(self.request, self.notebook.position(), self.console)?;
        Ok(())
    }
}

fn history(position: &Position) -> Event<'static> {
    Event::History { history: Attempt::all(position.rules(), position.clues()).collect() }
}
