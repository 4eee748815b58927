//! How events reach the user: as text or as JSON.

mod json;
pub mod language;
mod text;

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};

use baseball_core::{Language, Notation};

use crate::event::{Event, Problem, Terms};

const WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub struct Settings {
    pub language: Language,
    /// The notation asked for, if any.
    pub notation: Option<Notation>,
    pub json: bool,
    /// Whether the rules start from the preset `classic`.
    pub classic: bool,
}

/// Stdout, and what the text on it depends on.
pub struct View {
    pub settings: Settings,
    pub out: BufWriter<Box<dyn Write>>,
    styled: bool,
    /// The terms of what started last.
    terms: Terms,
    /// The lines of legends that have been shown.
    explained: HashSet<String>,
}

impl View {
    /// On a terminal, `anstream` honours `NO_COLOR` and drives old Windows consoles.
    pub fn new(settings: Settings) -> Self {
        let styled = io::stdout().is_terminal() && !settings.json;
        let out: Box<dyn Write> =
            if styled { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Self {
            settings,
            out: BufWriter::new(out),
            styled,
            terms: Terms::default(),
            explained: HashSet::new(),
        }
    }

    pub fn show(&mut self, event: &Event) -> io::Result<()> {
        if self.settings.json { self.show_as_json(event) } else { self.show_as_text(event) }
    }
}

/// Breaks sentences at their spaces, so that they fit the width. `start` stands before them, and
/// is never broken.
fn wrapped(start: &str, text: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(start).break_words(false);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// A file's name stays on one line, so that it can be copied. The space after it may break.
fn complain(settings: Settings, problem: &Problem) -> io::Result<()> {
    let [name, rest] = language::message(settings, problem);
    let start = format!("baseball-cli: {name}").trim_end().to_owned();
    let rest = format!(" {rest}\n");
    let text = if io::stderr().is_terminal() { wrapped(&start, &rest) } else { start + &rest };
    io::stderr().write_all(text.as_bytes())
}
