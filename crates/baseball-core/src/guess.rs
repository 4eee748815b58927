//! The code that a player shows.

use core::fmt;
use core::str::FromStr;

use crate::code::Code;
use crate::{CodeError, Rules};

/// A row of 1 to 10 digits, in the open. It holds its digits, not its rules.
///
/// Guesses sort as their text does. [`FromStr`] takes a code of any length, which may be illegal
/// under any given rules. It refuses letters, so that it tells a guess from a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Guess(pub(crate) Code);

impl Guess {
    /// Reads `1234`, `1 2 3 4`, `1,2,3,4`, `1-2-3-4`, `[1 2 3 4]` or `[1, 2, 3, 4]`, in ASCII or
    /// full-width digits. Letters are read in either case, if the rules have any. It allocates nothing.
    ///
    /// ```
    /// use baseball_core::{Guess, Rules};
    ///
    /// assert_eq!(Guess::parse(Rules::MOO, "0 1 2 3")?.to_string(), "0123");
    /// assert!(Guess::parse(Rules::CLASSIC, "-123").is_err());
    /// # Ok::<(), baseball_core::CodeError>(())
    /// ```
    ///
    /// # Errors
    /// If the text has any other form, or the rules forbid the code.
    #[inline]
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        Code::parse(rules.for_guesses(), text).map(Self)
    }

    /// Makes a guess from the values of its digits.
    ///
    /// # Errors
    /// If the rules forbid the code.
    #[inline]
    pub fn from_digits(rules: Rules, digits: &[u8]) -> Result<Self, CodeError> {
        Code::new(rules.for_guesses(), digits.iter().copied()).map(Self)
    }

    /// Holds a guess that was made under other rules, or under none, to these.
    ///
    /// # Errors
    /// If the rules forbid the code.
    #[inline]
    pub fn check(self, rules: Rules) -> Result<(), CodeError> {
        self.0.check(rules.for_guesses())
    }

    /// The values of the digits, from the first place to the last. A is 10, and Z is 35.
    #[inline]
    pub fn digits(self) -> impl ExactSizeIterator<Item = u8> + DoubleEndedIterator + Clone {
        self.0.digits()
    }
}

impl FromStr for Guess {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Guess({})", self.0)
    }
}
