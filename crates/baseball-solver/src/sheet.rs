//! Clues as people write them down.

mod columns;
mod error;
mod fields;
mod lines;
mod preamble;

use std::io::Read;

use baseball_core::{Clue, Guess, Rules, Verdict, VerdictError};

pub use error::{LineError, SheetError};

use columns::Columns;
use lines::Lines;
use preamble::RowCount;

/// Reads one clue: a guess, then its verdict.
///
/// Spaces, tabs, commas, semicolons, `:`, `->` or `|` may stand between them. Quotes and a `#`
/// comment are ignored.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_solver::read_clue;
///
/// assert_eq!(read_clue(Rules::CLASSIC, "1 2 3 -> 1s 1b"), read_clue(Rules::CLASSIC, "123,1,1"));
/// assert!(read_clue(Rules::MOO, "123,1,1").is_err());
/// ```
///
/// # Errors
/// If the line is not a clue under the rules.
pub fn read_clue(rules: Rules, line: &str) -> Result<Clue, LineError> {
    Columns::default().read(rules, line)
}

/// Reads lines one at a time, and remembers the order of columns that a header sets.
#[derive(Clone, Debug)]
pub struct ClueReader {
    rules: Rules,
    columns: Columns,
}

impl ClueReader {
    /// A reader that has seen no header.
    pub fn new(rules: Rules) -> Self {
        Self { rules, columns: Columns::default() }
    }

    /// The clue on a line, or `None` for a blank line, a comment or a header.
    ///
    /// # Errors
    /// If the line is anything else.
    pub fn read(&mut self, line: &str) -> Result<Option<Clue>, LineError> {
        if let Some(columns) = Columns::of_header(line) {
            self.columns = columns;
            return Ok(None);
        }
        (!fields::is_blank(line)).then(|| self.columns.read(self.rules, line)).transpose()
    }

    /// As [`ClueReader::read`], but a line that is only a verdict is a clue for `guess`.
    ///
    /// # Errors
    /// If the line is neither, or is a verdict and there is no guess.
    pub fn read_for(
        &mut self,
        guess: Option<Guess>,
        line: &str,
    ) -> Result<Option<Clue>, LineError> {
        let rules = self.rules;
        self.read(line).or_else(|error| match Verdict::parse(rules, &fields::plain(line)) {
            Ok(verdict) => Ok(Some(Clue::new(rules, guess.ok_or(LineError::NoGuess)?, verdict)?)),
            Err(VerdictError::Unrecognized) if line.contains(fields::is_digit) => Err(error),
            Err(_) if error == VerdictError::Unrecognized.into() => Err(error),
            Err(as_verdict) => Err(as_verdict.into()),
        })
    }
}

/// The clues in a file, in constant memory.
///
/// The file may be UTF-8, UTF-16 or CP949, with any line endings. Beyond what a [`ClueReader`]
/// takes, it may have titles and a row count above the clues. A line that might be a clue is
/// never skipped. Reading goes on after a bad line, unless it was too long or unreadable.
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
    reader: ClueReader,
    /// The lines that were clues, good or bad.
    rows: u64,
    row_count: Option<RowCount>,
}

impl<R: Read> Sheet<R> {
    /// Reads nothing yet.
    pub fn new(rules: Rules, source: R) -> Self {
        Self { lines: Lines::new(source), reader: ClueReader::new(rules), rows: 0, row_count: None }
    }

    fn read(&mut self, line: &str) -> Result<Option<Clue>, LineError> {
        match self.reader.read(line) {
            Err(_) if self.rows == 0 && self.takes_as_preamble(line) => Ok(None),
            row => row,
        }
    }

    fn takes_as_preamble(&mut self, line: &str) -> bool {
        let count = RowCount::read(self.lines.number(), line).filter(|_| self.row_count.is_none());
        self.row_count = self.row_count.or(count);
        count.is_some() || preamble::is_title(self.reader.rules, line)
    }
}

impl<R: Read> Iterator for Sheet<R> {
    type Item = Result<Clue, SheetError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(line) = self.lines.next() {
            if let Some(row) = line.and_then(|line| self.read(&line)).transpose() {
                self.rows += 1;
                return Some(row.map_err(|cause| SheetError { line: self.lines.number(), cause }));
            }
        }
        self.row_count.take()?.mismatch(self.rows).map(Err)
    }
}
