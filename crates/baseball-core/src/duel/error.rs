//! Why a duel refuses a move.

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
    /// A side guessed when it was the other's turn.
    OutOfTurn,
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

impl core::error::Error for DuelError {}
