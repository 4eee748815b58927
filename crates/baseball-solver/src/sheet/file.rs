//! A whole file of clues.

use std::io::Read;

use baseball_core::{Clue, Rules};

use super::error::SheetError;
use super::lines::Lines;
use super::parser::{Parser, SheetEntry, SourceLine};

/// The clues in a file, in constant memory.
///
/// The file may be in Unicode or a legacy encoding such as CP949, with any line endings. Beyond
/// what a [`ClueReader`](crate::ClueReader) takes, it may have titles and a row count above the
/// clues, and a verdict on the line after its guess. A line that might be a clue is never skipped.
/// Reading goes on after a bad line, unless it was too long or unreadable.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_solver::Sheet;
///
/// let file = "Friday game\nguess;balls;strikes\n356;0;1\n35;1;0\n";
/// let mut sheet = Sheet::new(Rules::CLASSIC, file.as_bytes());
/// assert_eq!(sheet.next().unwrap()?.verdict().strikes(), 1);
/// assert_eq!(sheet.next().unwrap().unwrap_err().line, 4);
/// # Ok::<(), baseball_solver::SheetError>(())
/// ```
pub struct Sheet<R> {
    lines: Lines<R>,
    parser: Parser,
}

impl<R: Read> Sheet<R> {
    /// Reads nothing yet.
    pub fn new(rules: Rules, source: R) -> Self {
        Self { lines: Lines::new(source), parser: Parser::new(rules) }
    }

    /// The clues, and also the titles that were skipped, for a program to show.
    pub fn entries(mut self) -> impl Iterator<Item = Result<SheetEntry, SheetError>> {
        std::iter::from_fn(move || self.next_entry())
    }

    fn next_entry(&mut self) -> Option<Result<SheetEntry, SheetError>> {
        while self.parser.found.is_empty() && self.read_line() {}
        self.parser.found.pop_front()
    }

    /// Whether there was a line to read.
    fn read_line(&mut self) -> bool {
        let delimiter = self.parser.reader.header.as_ref().map(|header| header.delimiter);
        let next = self.lines.next_row(delimiter);
        match &next {
            Some((number, Ok(text))) => self.parser.read(&SourceLine::new(*number, text)),
            Some((number, Err(cause))) => self.parser.refuse(*number, *cause),
            None => self.parser.finish(),
        }
        next.is_some()
    }
}

impl<R: Read> Iterator for Sheet<R> {
    type Item = Result<Clue, SheetError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_entry()? {
                Ok(SheetEntry::Clue(clue)) => return Some(Ok(clue)),
                Ok(SheetEntry::Skipped { .. }) => (),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

impl<R> std::fmt::Debug for Sheet<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sheet").field("reader", &self.parser.reader).finish_non_exhaustive()
    }
}
