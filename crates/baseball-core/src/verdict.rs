//! The answer to a guess.

mod error;
mod reading;
mod words;

pub use error::VerdictError;
pub use words::VerdictWord;

use crate::Rules;

/// The answer to a guess. `Display` writes the English notation; [`Verdict::display`] writes
/// the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Some digits are in the right place, but the guess is not the secret.
    Strike {
        /// Digits in the right place.
        strikes: u8,
        /// Digits of the secret in another place.
        balls: u8,
    },
    /// Some digits are in the secret, none in the right place.
    Ball {
        /// Digits of the secret in another place.
        balls: u8,
    },
    /// The guess and the secret have no digit in common.
    Out,
    /// The guess is the secret.
    HomeRun {
        /// The length of the code.
        strikes: u8,
    },
}

impl Verdict {
    /// The verdict with these counts, for a code of the rules' length.
    ///
    /// ```
    /// use baseball_core::{Rules, Verdict};
    ///
    /// assert_eq!(Verdict::from_counts(Rules::CLASSIC, 3, 0), Ok(Verdict::HomeRun { strikes: 3 }));
    /// assert!(Verdict::from_counts(Rules::CLASSIC, 2, 1).is_err());
    /// ```
    ///
    /// # Errors
    /// If no code of that length gives the counts.
    pub fn from_counts(rules: Rules, strikes: u8, balls: u8) -> Result<Self, VerdictError> {
        let length = rules.length();
        match (usize::from(strikes), usize::from(balls)) {
            (s, b) if s + b > length => Err(VerdictError::TooMany { strikes, balls, length }),
            (s, 1) if s + 1 == length => Err(VerdictError::LoneBall { strikes }),
            (s, _) => Ok(Self::classify(strikes, balls, s == length)),
        }
    }

    /// Reads a verdict in any [`Notation`](crate::Notation), or as people type one, in any letter
    /// case and spacing.
    ///
    /// ```
    /// use baseball_core::{Rules, Verdict};
    ///
    /// for text in ["1s 2b", "2B1S", "1A2B", "1,2", "1스 2볼", "1 bull 2 cows", "1S 2B 1O"] {
    ///     assert_eq!(Verdict::parse(Rules::MOO, text)?, Verdict::Strike { strikes: 1, balls: 2 });
    /// }
    /// # Ok::<(), baseball_core::VerdictError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a verdict, is ambiguous, or has counts that no code of the rules'
    /// length gives.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, VerdictError> {
        reading::read(rules, &VerdictWord::split(text).ok_or(VerdictError::Unrecognized)?)
    }

    /// How many digits are in the right place.
    #[inline]
    pub const fn strikes(self) -> u8 {
        match self {
            Self::Strike { strikes, .. } | Self::HomeRun { strikes } => strikes,
            Self::Ball { .. } | Self::Out => 0,
        }
    }

    /// How many digits of the secret are in another place.
    #[inline]
    pub const fn balls(self) -> u8 {
        match self {
            Self::Strike { balls, .. } | Self::Ball { balls } => balls,
            Self::Out | Self::HomeRun { .. } => 0,
        }
    }

    /// Whether the guess was the secret.
    #[inline]
    pub const fn is_home_run(self) -> bool {
        matches!(self, Self::HomeRun { .. })
    }

    /// Out is tested first, and in one step. The compiler then tells a ball from a strike with no
    /// branch, which a processor could not foresee. Other orders are up to three times as slow.
    #[inline]
    pub(crate) const fn classify(strikes: u8, balls: u8, home_run: bool) -> Self {
        match (strikes | balls, strikes) {
            _ if home_run => Self::HomeRun { strikes },
            (0, _) => Self::Out,
            (_, 0) => Self::Ball { balls },
            _ => Self::Strike { strikes, balls },
        }
    }

    /// Refuses a hand-written value that scoring under `rules` never returns.
    pub(crate) fn check(self, rules: Rules) -> Result<(), VerdictError> {
        let scored = Self::from_counts(rules, self.strikes(), self.balls())?;
        if scored == self { Ok(()) } else { Err(VerdictError::WrongKind) }
    }
}
