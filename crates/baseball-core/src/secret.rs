//! The code that a player hides.

use core::fmt;
use core::str::FromStr;

use crate::code::Code;
use crate::{CodeError, Guess, Rules, Verdict, seed};

/// A row of 1 to 10 digits, kept out of logs: it has no `Display`, and `Debug` hides it.
///
/// [`FromStr`] takes a decimal code of any length, under no rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Secret(pub(crate) Code);

impl Secret {
    /// Reads a secret in the forms that [`Guess::parse`] takes.
    ///
    /// # Errors
    /// If the text is not a code, or the rules forbid it.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        Code::parse(rules, text).map(Self)
    }

    /// Makes a secret from the values of its digits.
    ///
    /// # Errors
    /// If the rules forbid the code.
    pub fn from_digits(rules: Rules, digits: &[u8]) -> Result<Self, CodeError> {
        Code::new(rules, digits.iter().copied()).map(Self)
    }

    /// Draws a secret uniformly. The same rules and seed give the same secret on every platform
    /// and in every release.
    ///
    /// ```
    /// use baseball_core::{Rules, Secret};
    ///
    /// assert_eq!(Secret::from_seed(Rules::STANDARD, 42).reveal().to_string(), "7356");
    /// ```
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        Self(seed::draw(rules, seed))
    }

    /// Scores a guess. Each digit of the secret is matched at most once, strikes first.
    ///
    /// Codes of different lengths strike on the places they share, and never give a home run.
    ///
    /// ```
    /// use baseball_core::{Secret, Verdict};
    ///
    /// let secret: Secret = "1123".parse()?;
    /// assert_eq!(secret.score("0111".parse()?), Verdict::Strike { strikes: 1, balls: 1 });
    /// # Ok::<(), baseball_core::CodeError>(())
    /// ```
    #[inline]
    pub const fn score(self, guess: Guess) -> Verdict {
        self.0.score(guess.0)
    }

    /// Gives the secret away, as the guess that wins.
    #[inline]
    pub const fn reveal(self) -> Guess {
        Guess(self.0)
    }
}

impl From<Guess> for Secret {
    #[inline]
    fn from(guess: Guess) -> Self {
        Self(guess.0)
    }
}

impl FromStr for Secret {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        text.parse().map(Self)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
