//! Why a bout refuses a move.

use baseball_core::{DuelError, Guess};

use crate::SolveError;

/// Why a bout refused a move. The bout is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoutError {
    /// It is not the time for this move.
    OutOfTurn,
    /// A clue is for a guess that the computer has not made.
    NotGuessed(Guess),
    /// The duel refused the move.
    Duel(DuelError),
    /// The rules are too large for the computer, or its watch was stopped while it chose a guess.
    Solve(SolveError),
}

impl From<DuelError> for BoutError {
    fn from(error: DuelError) -> Self {
        Self::Duel(error)
    }
}

impl From<SolveError> for BoutError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl std::error::Error for BoutError {}
