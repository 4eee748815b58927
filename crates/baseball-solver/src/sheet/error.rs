//! Why a line is not a clue.

use std::io;

use baseball_core::{ClueError, CodeError, VerdictError};

/// A bad line of a [`Sheet`](crate::Sheet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct SheetError {
    /// The number of the line, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: LineError,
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
    /// The line has more bytes than the limit.
    #[error("the line is longer than {limit} bytes")]
    TooLong {
        /// The limit.
        limit: usize,
    },
    /// The line is in no known encoding.
    #[error("the line is not text in UTF-8, UTF-16 or CP949")]
    NotText,
    /// Reading failed.
    #[error("cannot read the line: {0}")]
    Unreadable(io::ErrorKind),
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
