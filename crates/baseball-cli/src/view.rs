//! How events reach the user: as text or as JSON.

mod json;
pub mod language;
mod text;

use std::io::{self, BufWriter, IsTerminal, Write};

use baseball_core::{Language, Notation};

use crate::event::{Conversation, Event, Problem};
use json::Json;
use text::Text;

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

pub trait View {
    fn show(&mut self, event: &Event) -> io::Result<()>;

    fn flush(&mut self) -> io::Result<()>;
}

/// The view that the settings ask for, on stdout.
#[expect(clippy::too_many_lines, reason = "a flat list of fields")]
pub fn standard(settings: Settings) -> Box<dyn View> {
    if settings.json {
        return Box::new(Json { settings, out: BufWriter::new(io::stdout()) });
    }
    Box::new(Text {
        settings,
        started_classic: false,
        conversation: Conversation::Play,
        explained: Default::default(),
        styled: io::stdout().is_terminal(),
        out: BufWriter::new(text_output()),
    })
}

/// On a terminal, `anstream` honours `NO_COLOR` and drives old Windows consoles.
fn text_output() -> Box<dyn Write> {
    if io::stdout().is_terminal() { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) }
}

/// Breaks sentences at their spaces, so that they fit the width. `start` stands before them, and
/// is never broken.
fn wrapped(start: &str, text: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(start).break_words(false);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// A file's name stays on one line, so that it can be copied.
fn complain(settings: Settings, problem: &Problem) -> io::Result<()> {
    let mut start = language::message(settings, problem) + "\n";
    let rest = start.split_off(language::file_name(problem).len());
    start.insert_str(0, "baseball-cli: ");
    let text = if io::stderr().is_terminal() { wrapped(&start, &rest) } else { start + &rest };
    io::stderr().write_all(text.as_bytes())
}
