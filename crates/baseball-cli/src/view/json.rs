//! One JSON object a line, and nothing else.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use super::View;
use crate::event::{Event, Place, Problem};
use crate::view::language::{help, message};

#[derive(Default, Serialize)]
#[serde(tag = "event", rename = "error")]
struct Error {
    kind: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl Error {
    fn at_the_place_of(self, problem: &Problem) -> Self {
        let error = match problem {
            Problem::At(Place::File(path), _) => {
                Self { file: Some(path.display().to_string()), ..self }
            }
            Problem::At(Place::Line(line), _) => Self { line: Some(*line), ..self },
            Problem::Sheet(bad) => Self { line: Some(bad.line), column: bad.column, ..self },
            _ => self,
        };
        if let Problem::At(_, inner) = problem { error.at_the_place_of(inner) } else { error }
    }
}

/// Rounds every fraction.
struct FourPlaces;

impl Formatter for FourPlaces {
    /// Adding 0 turns -0 into 0.
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        CompactFormatter.write_f64(out, (number * 1e4).round() / 1e4 + 0.0)
    }
}

impl View {
    fn write(&mut self, object: &impl Serialize) -> io::Result<()> {
        object.serialize(&mut Serializer::with_formatter(&mut self.out, FourPlaces))?;
        writeln!(self.out)
    }

    fn error(&self, problem: &Problem) -> Error {
        let message = message(self.settings, problem).concat();
        Error { kind: problem.kind(), message, ..Error::default() }.at_the_place_of(problem)
    }

    pub(super) fn show_as_json(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Failure(problem @ Problem::Output(_)) => super::complain(self.settings, problem),
            Event::Refusal(problem) | Event::Failure(problem) => self.write(&self.error(problem)),
            Event::Help(terms) => {
                self.write(&json!({"event": "help", "message": help(self.settings, *terms)}))
            }
            Event::Files(rows) => rows.iter().try_for_each(|row| self.write(row)),
            Event::ReviewOffer => Ok(()),
            event => self.write(event),
        }
    }
}
