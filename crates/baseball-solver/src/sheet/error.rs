//! Why a line is not a clue.

use std::io;

use baseball_core::{ClueError, CodeError, VerdictError};

/// A bad line of a [`Sheet`](crate::Sheet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    /// The guess or the verdict is at fault.
    Clue(ClueError),
    /// The guess is too short, and would be legal with zeros in front.
    DroppedZero {
        /// The length of a code.
        expected: usize,
        /// The digits given.
        found: usize,
    },
    /// Nothing follows the guess.
    NoVerdict,
    /// The line is only a verdict, and no guess waits for one.
    NoGuess,
    /// The number above the clues is not their count.
    RowCount {
        /// The number on the line.
        stated: u64,
        /// The clues below it.
        found: u64,
    },
    /// What stands before the guess could be part of a clue.
    NotALabel,
    /// The line is from the history of a duel.
    TwoSecrets,
    /// The line has more than one guess or verdict, or could be read in two ways.
    TwoReadings,
    /// The verdict is like `1B`, and other lines are like `1B 2C` or `1B 2W`.
    LoneB,
    /// The line heads bare counts, and does not say which is which.
    UnknownHeader,
    /// A file has titles, and nothing else.
    NoClues,
    /// A quoted cell runs to the end of the file.
    OpenQuote,
    /// The line has more bytes than the limit.
    TooLong {
        /// The limit.
        limit: usize,
    },
    /// The line is in no known encoding.
    NotText,
    /// Reading failed.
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

impl From<ClueError> for LineError {
    fn from(error: ClueError) -> Self {
        Self::Clue(error)
    }
}
