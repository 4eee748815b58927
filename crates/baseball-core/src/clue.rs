//! A guess with its verdict.

use core::fmt;

use crate::{CodeError, Guess, Notation, Rules, Secret, Verdict, VerdictError};

/// A guess and the verdict it got, checked against rules. `Display` writes it as `1234 1S2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    guess: Guess,
    verdict: Verdict,
}

impl Clue {
    /// Makes a clue from a game played elsewhere.
    ///
    /// ```
    /// use baseball_core::{Clue, Rules, Verdict};
    ///
    /// let clue = Clue::new(Rules::CLASSIC, "789".parse()?, Verdict::Out)?;
    /// assert!(clue.fits("425".parse()?));
    /// assert!(!clue.fits("427".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules forbid the guess, or no code of their length gives the verdict.
    pub fn new(rules: Rules, guess: Guess, verdict: Verdict) -> Result<Self, ClueError> {
        guess.check(rules)?;
        verdict.check(rules)?;
        Ok(Self { guess, verdict })
    }

    /// The guess.
    pub const fn guess(self) -> Guess {
        self.guess
    }

    /// The verdict that the guess got.
    pub const fn verdict(self) -> Verdict {
        self.verdict
    }

    /// Whether `secret` would have given this verdict.
    #[inline]
    pub fn fits(self, secret: Secret) -> bool {
        let (strikes, balls) = self.guess.0.counts(secret.0);
        let same_length = secret.0.len() == self.guess.0.len();
        same_length & (strikes == self.verdict.strikes()) & (balls == self.verdict.balls())
    }
}

impl Secret {
    /// The clue that this secret gives: the guess, with its [score](Secret::score). The secret
    /// [fits](Clue::fits) that clue, provided that the guess is as long as it is.
    ///
    /// ```
    /// use baseball_core::Secret;
    ///
    /// let secret: Secret = "425".parse()?;
    /// assert_eq!(secret.clue("456".parse()?).to_string(), "456 1S1B");
    /// # Ok::<(), baseball_core::CodeError>(())
    /// ```
    #[inline]
    pub const fn clue(self, guess: Guess) -> Clue {
        Clue { guess, verdict: self.score(guess) }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{} {}", self.guess, self.verdict.display(Notation::Sb)))
    }
}

/// Why a guess and a verdict are not a clue under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueError {
    /// The guess is at fault.
    Guess(CodeError),
    /// The verdict is at fault.
    Verdict(VerdictError),
}

impl From<CodeError> for ClueError {
    fn from(error: CodeError) -> Self {
        Self::Guess(error)
    }
}

impl From<VerdictError> for ClueError {
    fn from(error: VerdictError) -> Self {
        Self::Verdict(error)
    }
}

impl core::error::Error for ClueError {}
