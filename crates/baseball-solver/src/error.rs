//! Why the solver gives no answer.

use baseball_core::{ClueError, CodeError, Guess};

pub type Result<T, E = SolveError> = std::result::Result<T, E>;

/// Why there is no advice or strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The rules allow more codes than this kind of work takes.
    TooManyCodes {
        /// How many guesses the rules allow.
        codes: u64,
        /// How many they may allow.
        limit: u64,
    },
    /// A clue or a guess was made under other rules, and these forbid it.
    Clue(ClueError),
    /// No secret fits the clues. [`Position::suspects`](crate::Position::suspects) says which
    /// may be wrong.
    Contradiction,
    /// A clue is a home run, so nothing is left to guess.
    Solved,
    /// Every strategy needs more attempts for some secret.
    NoStrategy {
        /// The attempts left.
        attempts: u32,
    },
    /// The work was stopped through its [`Watch`](crate::Watch).
    Stopped,
    /// The rules have more different digits than the solver takes.
    TooManyDigits {
        /// How many the rules have.
        digits: usize,
        /// How many they may have.
        limit: usize,
    },
    /// A strategy goes on guessing, and may never end.
    TooDeep {
        /// The most guesses that a strategy may take for one secret.
        limit: usize,
    },
    /// The position is played with candidates only, and this guess is none.
    NotACandidate {
        /// The guess.
        guess: Guess,
    },
}

impl From<ClueError> for SolveError {
    fn from(error: ClueError) -> Self {
        Self::Clue(error)
    }
}

impl From<CodeError> for SolveError {
    fn from(error: CodeError) -> Self {
        Self::Clue(error.into())
    }
}

impl std::error::Error for SolveError {}
