//! Why a line is not a clue.

use std::io;

use baseball_core::{ClueError, CodeError, VerdictError};

/// A bad line of a [`Sheet`](crate::Sheet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {cause}", column.map(|n| format!(", column {n}")).unwrap_or_default())]
#[non_exhaustive]
pub struct SheetError {
    /// The number of the line, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: LineError,
    /// The number of the cell at fault, from 1, in a row under a header.
    pub column: Option<usize>,
}

/// What is wrong with a line, and in which cell.
#[derive(Clone, Copy)]
pub struct Fault {
    pub cause: LineError,
    column: Option<usize>,
}

/// Why a line is not a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The guess or the verdict is at fault.
    #[error(transparent)]
    Clue(#[from] ClueError),
    /// The guess is too short, and would be legal with zeros in front.
    #[error(
        "expected {expected} digits, not {found}; a spreadsheet may have dropped a leading zero"
    )]
    DroppedZero {
        /// The length of a code.
        expected: usize,
        /// The digits given.
        found: usize,
    },
    /// Nothing follows the guess.
    #[error("the guess has no verdict")]
    NoVerdict,
    /// The line is only a verdict, and no guess waits for one.
    #[error("no guess waits for a verdict: write the guess before it")]
    NoGuess,
    /// The number above the clues is not their count.
    #[error("{stated} is neither a clue nor the number of clues, which is {found}")]
    RowCount {
        /// The number on the line.
        stated: u64,
        /// The clues below it.
        found: u64,
    },
    /// What stands before the guess could be part of a clue.
    #[error("what stands before the guess is no label; a row number needs punctuation, as in 1.")]
    NotALabel,
    /// The line is from the history of a duel.
    #[error("a duel's history is about two secrets: keep one side's rows, without its name")]
    TwoSecrets,
    /// The line has more than one guess or verdict, or could be read in two ways.
    #[error("this could be read in two ways: write one guess, a colon and one verdict")]
    TwoReadings,
    /// The verdict is like `1B`, and other lines are like `1B 2C` or `1B 2W`.
    #[error("B is a bull or a black peg on other lines, but alone it is a ball: give both counts")]
    LoneB,
    /// The line heads bare counts, and does not say which is which.
    #[error("this header is not understood: name the columns guess, strikes and balls")]
    UnknownHeader,
    /// A file has titles, and nothing else.
    #[error("this is not a clue, and the file has none: write one as 123 1S1B")]
    NoClues,
    /// A quoted cell runs to the end of the file.
    #[error("a quotation mark is never closed")]
    OpenQuote,
    /// The line has more bytes than the limit.
    #[error("the line is longer than {limit} bytes")]
    TooLong {
        /// The limit.
        limit: usize,
    },
    /// The line is in no known encoding.
    #[error("the line is not text in the encoding of its file")]
    NotText,
    /// Reading failed.
    #[error("cannot read the line: {0}")]
    Unreadable(io::ErrorKind),
}

impl SheetError {
    pub(super) fn at(line: u64, fault: impl Into<Fault>) -> Self {
        let Fault { cause, column } = fault.into();
        Self { line, cause, column }
    }
}

impl LineError {
    pub(super) fn in_column(self, index: usize) -> Fault {
        Fault { cause: self, column: Some(index + 1) }
    }
}

impl From<LineError> for Fault {
    fn from(cause: LineError) -> Self {
        Self { cause, column: None }
    }
}

impl From<CodeError> for LineError {
    fn from(error: CodeError) -> Self {
        Self::Clue(error.into())
    }
}

impl From<VerdictError> for LineError {
    fn from(error: VerdictError) -> Self {
        Self::Clue(error.into())
    }
}
