//! Holding digits to the rules.

use core::fmt;

use super::Code;
use crate::Rules;

impl Code {
    /// Packs 1 to 10 decimal digits, under no rules.
    pub(crate) fn pack(digits: impl Iterator<Item = u8> + Clone) -> Result<Self, CodeError> {
        let found = digits.clone().count();
        check_length(found.clamp(1, Rules::MAX_LENGTH), found)?;
        check_range(0, 9, digits.clone())?;
        Ok(digits.fold(Self::EMPTY, Self::pushed))
    }

    pub(crate) fn new(
        rules: Rules,
        digits: impl Iterator<Item = u8> + Clone,
    ) -> Result<Self, CodeError> {
        check_length(rules.length(), digits.clone().count())?;
        check_range(*rules.digits().start(), *rules.digits().end(), digits.clone())?;
        let code = digits.fold(Self::EMPTY, Self::pushed);
        code.check_repeats(rules)?;
        code.check_first_digit(rules)?;
        Ok(code)
    }

    pub(crate) fn check(self, rules: Rules) -> Result<(), CodeError> {
        Self::new(rules, self.digits()).map(drop)
    }

    fn check_repeats(self, rules: Rules) -> Result<(), CodeError> {
        let repeated = self.digits().find(|&digit| !rules.repeats() && self.count(digit) > 1);
        repeated.map_or(Ok(()), |digit| Err(CodeError::RepeatedDigit { digit }))
    }

    fn check_first_digit(self, rules: Rules) -> Result<(), CodeError> {
        let allowed = rules.leading_zero() || self.digits().next() != Some(0);
        if allowed { Ok(()) } else { Err(CodeError::LeadingZero) }
    }
}

fn check_length(expected: usize, found: usize) -> Result<(), CodeError> {
    if found == expected { Ok(()) } else { Err(CodeError::WrongLength { expected, found }) }
}

fn check_range(low: u8, high: u8, mut digits: impl Iterator<Item = u8>) -> Result<(), CodeError> {
    let stray = digits.find(|digit| !(low..=high).contains(digit));
    stray.map_or(Ok(()), |digit| Err(CodeError::OutOfRange { digit, low, high }))
}

/// Why text or digits are not a code under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// A character is neither a digit nor the code's separator.
    NotADigit {
        /// The character.
        found: char,
    },
    /// A separator stands somewhere else than between every two digits, as in `-123` or `12 34`.
    MisplacedSeparator {
        /// The separator.
        separator: char,
    },
    /// There are too few or too many digits.
    WrongLength {
        /// The length the rules ask for; with no rules, the nearest length a code can have.
        expected: usize,
        /// The number of digits given.
        found: usize,
    },
    /// A digit is outside the rules' range.
    OutOfRange {
        /// The digit.
        digit: u8,
        /// The lowest digit allowed.
        low: u8,
        /// The highest digit allowed.
        high: u8,
    },
    /// A digit occurs twice where digits must differ.
    RepeatedDigit {
        /// The digit.
        digit: u8,
    },
    /// The code starts with 0 where the rules forbid it.
    LeadingZero,
}

impl fmt::Display for CodeError {
    #[expect(clippy::too_many_lines, reason = "a flat table of messages")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotADigit { found } => write!(f, "{found:?} is not a digit"),
            Self::MisplacedSeparator { separator } => {
                write!(f, "{separator:?} is not a digit, and may only stand between every two")
            }
            Self::WrongLength { expected: 1, found } => write!(f, "expected 1 digit, not {found}"),
            Self::WrongLength { expected, found } => {
                write!(f, "expected {expected} digits, not {found}")
            }
            Self::OutOfRange { digit, low, high } => {
                write!(f, "{digit} is out of range: the digits are {low}-{high}")
            }
            Self::RepeatedDigit { digit } => {
                write!(f, "{digit} is repeated: the digits must all differ")
            }
            Self::LeadingZero => f.write_str("a leading zero is not allowed"),
        }
    }
}

impl core::error::Error for CodeError {}
