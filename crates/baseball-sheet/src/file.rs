//! A whole file of clues.

mod marker;
mod parser;
mod restart;
mod sections;
mod turns;

use std::io::Read;

use baseball_core::{Clue, Rules};

use super::error::{LineError, SheetError};
use super::text::Text;
use parser::Parser;

/// The most clues in a game. A review of so many takes some 140 MiB. It is public only for the
/// command line, which holds logs to it too.
#[doc(hidden)]
pub const MAX_CLUES: u64 = 250_000;

/// The clues in a file of up to 64 MiB and 250,000 clues.
///
/// The file may be in Unicode or a legacy encoding such as CP949, with any line endings. Beyond
/// what a [`ClueReader`](crate::ClueReader) takes, it may have titles and a row count above the
/// clues, closing lines below them, and a verdict on the line after its guess. Reading goes on
/// after a bad line, unless it was too long or unreadable.
///
/// A later line can show that an earlier clue has two readings, so use the clues only if the whole
/// file gives no error.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_sheet::Sheet;
///
/// let file = "Friday game\nguess;balls;strikes\n356;0;1\n35;1;0\n";
/// let mut sheet = Sheet::new(Rules::CLASSIC, file.as_bytes());
/// assert_eq!(sheet.next().unwrap()?.verdict().strikes(), 1);
/// assert_eq!(sheet.next().unwrap().unwrap_err().line, 4);
/// # Ok::<(), baseball_sheet::SheetError>(())
/// ```
pub struct Sheet<R> {
    /// The source, until the first entry is asked for.
    unread: Option<R>,
    text: Text,
    parser: Parser,
}

/// Something that a [`Sheet`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetEntry {
    /// A clue.
    Clue(Clue),
    /// A title above the clues, or a closing line below them.
    Skipped {
        /// The number of the line, from 1.
        line: u64,
        /// The line, trimmed.
        text: String,
    },
}

impl<R: Read> Sheet<R> {
    /// Reads nothing yet.
    pub fn new(rules: Rules, source: R) -> Self {
        Self { unread: Some(source), text: Text::default(), parser: Parser::new(rules) }
    }

    /// Also refuses a clue whose turn, such as `2.` or `Try 2:`, is lower than that of the clue
    /// before it, and rows that count down to 1 under any label, unless a home run ends them or
    /// the label says what is left. The order changes no advice, but a review needs the order of
    /// play.
    #[must_use]
    pub fn in_order(mut self) -> Self {
        self.parser.turns.must_rise = true;
        self
    }

    /// The clues, and also the lines that were skipped, for a program to show.
    pub fn entries(mut self) -> impl Iterator<Item = Result<SheetEntry, SheetError>> {
        std::iter::from_fn(move || self.next_entry())
    }

    fn next_entry(&mut self) -> Option<Result<SheetEntry, SheetError>> {
        if let Some(source) = self.unread.take() {
            self.open(source);
        }
        while !self.parser.has_entry() && self.read_line() {}
        self.parser.found.pop_front()
    }

    fn open(&mut self, source: R) {
        match Text::decode(source) {
            Ok(text) => self.text = text,
            Err(cause) => self.parser.refuse(1, cause),
        }
        self.parser.lacks_korean = self.text.lacks_korean;
        self.parser.hidden_order = self.text.hidden_order;
    }

    /// Whether there was a line to read.
    fn read_line(&mut self) -> bool {
        let number = self.text.number + 1;
        let row = self.text.next_row(self.parser.reader.header.as_ref().map(|h| h.delimiter));
        match &row {
            Some(Ok(text)) => self.parser.read(number, text),
            Some(Err(cause)) => self.parser.refuse(number, *cause),
            None => self.parser.finish(),
        }
        self.check_size(number);
        row.is_some()
    }

    /// Past the limit the rest is not read, and nothing more is said of the file.
    fn check_size(&mut self, number: u64) {
        if self.parser.rows > MAX_CLUES {
            self.text = Text::default();
            self.parser = Parser::new(self.parser.reader.rules);
            self.parser.refuse(number, LineError::TooManyClues { limit: MAX_CLUES });
        }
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
