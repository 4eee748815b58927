//! One JSON object a line, and nothing else.

use std::io::{self, Write};

use serde::Serialize;

use super::View;
use crate::event::{Event, Prompt};
use crate::language::Language;
use crate::problem::Problem;

pub struct Json<W> {
    pub language: Language,
    pub out: W,
}

/// The events that hold words.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Worded {
    Error {
        kind: &'static str,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<u64>,
    },
    Help {
        message: &'static str,
    },
}

impl<W: Write> Json<W> {
    fn write(&mut self, object: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, object)?;
        writeln!(self.out)
    }

    fn error(&self, problem: &Problem) -> Worded {
        let message = self.language.problem(problem);
        Worded::Error { kind: problem.kind(), message, line: problem.line() }
    }
}

impl<W: Write> View for Json<W> {
    fn show(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Failure(problem @ Problem::Output(_)) => super::complain(self.language, problem),
            Event::Refusal(problem) | Event::Failure(problem) => self.write(&self.error(problem)),
            Event::Help(topic) => {
                self.write(&Worded::Help { message: self.language.words().help(*topic) })
            }
            event => self.write(event),
        }
    }

    fn caption(&self, _prompt: Prompt) -> String {
        String::new()
    }

    fn is_terminal(&self) -> bool {
        false
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
