//! The checked way to make rules.

use core::num::NonZeroU32;
use core::ops::RangeInclusive;

use super::Rules;
use crate::DigitSet;

/// Rules in the making, checked as a whole by [`RulesBuilder::build`].
///
/// ```
/// use baseball_core::Rules;
///
/// let rules = Rules::STANDARD.to_builder().digits(0..=9).attempts(None).build()?;
/// assert_eq!(rules, Rules::MOO);
/// # Ok::<(), baseball_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder {
    length: usize,
    digits: Result<DigitSet, RulesError>,
    repeats: bool,
    leading_zero: bool,
    free_guesses: bool,
    attempts: Option<u32>,
}

impl Rules {
    /// Starts other rules from these.
    pub fn to_builder(self) -> RulesBuilder {
        RulesBuilder {
            length: self.length(),
            digits: Ok(self.digits),
            repeats: self.repeats,
            leading_zero: self.leading_zero,
            free_guesses: self.free_guesses,
            attempts: self.attempts(),
        }
    }
}

impl RulesBuilder {
    /// Sets how many digits a code has, from 1 to 10.
    pub const fn length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Sets the digits that a code may use, within `0..=9`. For letters or gaps, use
    /// [`RulesBuilder::digit_set`].
    pub const fn digits(self, digits: RangeInclusive<u8>) -> Self {
        let low = *digits.start();
        let high = *digits.end();
        if low > high || high > 9 {
            return Self { digits: Err(RulesError::InvalidDigits { low, high }), ..self };
        }
        self.digit_set(DigitSet::range(low, high))
    }

    /// Sets the digits that a code may use, to any set.
    ///
    /// ```
    /// use baseball_core::{Guess, Rules};
    ///
    /// let colours = Rules::MASTERMIND.to_builder().digit_set("RGBYOP".parse()?).build()?;
    /// assert_eq!(Guess::parse(colours, "rrgb")?.to_string(), "RRGB");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn digit_set(self, digits: DigitSet) -> Self {
        Self { digits: Ok(digits), ..self }
    }

    /// Sets whether a code may hold a digit more than once.
    pub const fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Sets whether a code may start with 0.
    pub const fn leading_zero(self, leading_zero: bool) -> Self {
        Self { leading_zero, ..self }
    }

    /// Sets whether a guess may have repeats and a leading zero where a secret may not.
    pub const fn free_guesses(self, free_guesses: bool) -> Self {
        Self { free_guesses, ..self }
    }

    /// Sets how many guesses a game allows; `None` is no limit.
    pub const fn attempts(self, attempts: Option<u32>) -> Self {
        Self { attempts, ..self }
    }

    /// Checks and makes the rules.
    ///
    /// # Errors
    /// If a setting is out of range, or the settings allow no code or no attempt.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Self { repeats, leading_zero, free_guesses, .. } = self;
        let digits = self.checked_digits()?;
        let length = self.checked_length(digits.count())?;
        if self.attempts == Some(0) {
            return Err(RulesError::NoAttempts);
        }
        let attempts = self.attempts.and_then(NonZeroU32::new);
        Ok(Rules { length, digits, repeats, leading_zero, free_guesses, attempts })
    }

    fn checked_digits(self) -> Result<DigitSet, RulesError> {
        let digits = self.digits?;
        let only_zero = digits == DigitSet::range(0, 0);
        if only_zero && !self.leading_zero { Err(RulesError::OnlyZero) } else { Ok(digits) }
    }

    fn checked_length(self, available: usize) -> Result<u8, RulesError> {
        let length = self.length;
        if !(1..=Rules::MAX_LENGTH).contains(&length) {
            return Err(RulesError::InvalidLength { length });
        }
        if length > available && !self.repeats {
            return Err(RulesError::TooFewDigits { length, available });
        }
        Ok(length as u8)
    }
}

/// Why settings do not make rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The length is not from 1 to 10.
    InvalidLength {
        /// The length asked for.
        length: usize,
    },
    /// A range of digits does not ascend, or [`RulesBuilder::digits`] got one past 9.
    InvalidDigits {
        /// The start of the range.
        low: u8,
        /// Its end.
        high: u8,
    },
    /// A code needs more distinct digits than there are.
    TooFewDigits {
        /// The length asked for.
        length: usize,
        /// How many digits the range holds.
        available: usize,
    },
    /// The only digit is 0, and no code may start with it.
    OnlyZero,
    /// The limit is zero attempts.
    NoAttempts,
    /// The text of a [`DigitSet`] looks like a number, as `6` and `1-12` do.
    NumberForDigits,
    /// The text of a [`DigitSet`] is no row of digits and ranges, or names a digit twice.
    UnreadableDigits,
}

impl core::error::Error for RulesError {}
