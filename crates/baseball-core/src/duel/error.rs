//! Why a duel refuses a move.

use core::fmt;

use crate::{ClueError, CodeError};

/// Why a duel refused a move. The duel is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DuelError {
    /// The duel has ended.
    Over,
    /// The last guess still waits for its verdict.
    VerdictDue,
    /// There is no guess whose verdict could be supplied or corrected.
    NoSuchGuess,
    /// The duel's rules forbid the guess or the verdict.
    Illegal(ClueError),
}

impl From<ClueError> for DuelError {
    fn from(error: ClueError) -> Self {
        Self::Illegal(error)
    }
}

impl From<CodeError> for DuelError {
    fn from(error: CodeError) -> Self {
        Self::Illegal(error.into())
    }
}

impl fmt::Display for DuelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => f.write_str("the duel is over"),
            Self::VerdictDue => f.write_str("the last guess still waits for its verdict"),
            Self::NoSuchGuess => f.write_str("no such guess takes a verdict"),
            Self::Illegal(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for DuelError {}
