//! How events reach the user: as text or as JSON.

mod json;
mod text;

use std::io::{self, BufWriter, IsTerminal, Write};

use crate::args::Args;
use crate::event::{Event, Prompt};
use crate::language::Language;
use crate::problem::Problem;
use json::Json;
use text::Text;

pub trait View {
    fn show(&mut self, event: &Event) -> io::Result<()>;

    /// The prompt, for a line editor to draw.
    fn caption(&self, prompt: Prompt) -> String;

    fn is_terminal(&self) -> bool;

    fn flush(&mut self) -> io::Result<()>;
}

/// The view that the arguments ask for, on stdout.
pub fn standard(args: &Args, language: Language) -> Box<dyn View> {
    if args.output.json {
        return Box::new(Json { language, out: BufWriter::new(io::stdout()) });
    }
    let (notation, classic) = (args.output.notation.map(Into::into), args.rules.is_classic());
    let (out, styled) = (BufWriter::new(text_output()), io::stdout().is_terminal());
    Box::new(Text { language, notation, classic, styled, out })
}

/// On a terminal, `anstream` honours `NO_COLOR` and drives old Windows consoles.
fn text_output() -> Box<dyn Write> {
    if io::stdout().is_terminal() { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) }
}

fn complain(language: Language, problem: &Problem) -> io::Result<()> {
    let line = format!("baseball-cli: {}\n", language.problem(problem));
    io::stderr().write_all(line.as_bytes())
}
