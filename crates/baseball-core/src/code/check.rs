//! Holding digits to the rules.

use super::Code;
use crate::{DigitSet, Rules};

impl Code {
    /// Packs 1 to 10 digits, under no rules.
    pub(crate) fn pack(digits: impl Iterator<Item = u8> + Clone) -> Result<Self, CodeError> {
        let found = digits.clone().count();
        check_length(found.clamp(1, Rules::MAX_LENGTH), found)?;
        Ok(digits.fold(Self::EMPTY, Self::pushed))
    }

    #[inline]
    pub(crate) fn new(
        rules: Rules,
        digits: impl Iterator<Item = u8> + Clone,
    ) -> Result<Self, CodeError> {
        check_length(rules.length(), digits.clone().count())?;
        check_digits(rules.digit_set(), digits.clone())?;
        let code = digits.fold(Self::EMPTY, Self::pushed);
        code.check_arrangement(rules)?;
        Ok(code)
    }

    /// Only a code that has a stray digit is walked, to name the first.
    #[inline]
    pub(crate) fn check(self, rules: Rules) -> Result<(), CodeError> {
        check_length(rules.length(), self.len())?;
        if !rules.digit_set().covers(self.digit_bits()) {
            check_digits(rules.digit_set(), self.digits())?;
        }
        self.check_arrangement(rules)
    }

    /// The rules on repeats and on the first digit.
    #[inline]
    pub(super) fn check_arrangement(self, rules: Rules) -> Result<(), CodeError> {
        if !rules.repeats() && self.tally.has_a_repeat() {
            return Err(CodeError::RepeatedDigit { digit: self.first_repeated() });
        }
        let allowed = rules.leading_zero() || self.digits().next() != Some(0);
        if allowed { Ok(()) } else { Err(CodeError::LeadingZero) }
    }

    #[cold]
    fn first_repeated(self) -> u8 {
        let copies = |digit| self.digits().filter(|&other| other == digit).count();
        self.digits().find(|&digit| copies(digit) > 1).unwrap_or_default()
    }
}

#[inline]
fn check_length(expected: usize, found: usize) -> Result<(), CodeError> {
    if found == expected { Ok(()) } else { Err(CodeError::WrongLength { expected, found }) }
}

#[inline]
pub(super) fn check_digits(
    digits: DigitSet,
    mut code: impl Iterator<Item = u8>,
) -> Result<(), CodeError> {
    let (low, high) = digits.span().into_inner();
    match code.find(|&digit| !digits.contains(digit)) {
        None => Ok(()),
        Some(digit) if digits.is_range() => Err(CodeError::OutOfRange { digit, low, high }),
        Some(digit) => Err(CodeError::NotInSet { digit, digits }),
    }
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
    /// A digit is not among the rules' digits, where those are no range.
    NotInSet {
        /// The digit.
        digit: u8,
        /// The digits allowed.
        digits: DigitSet,
    },
}

impl core::error::Error for CodeError {}
