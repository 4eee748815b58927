//! The checked way to make rules.

use core::fmt;
use core::num::NonZeroU32;
use core::ops::RangeInclusive;

use super::Rules;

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
    low: u8,
    high: u8,
    repeats: bool,
    leading_zero: bool,
    attempts: Option<u32>,
}

impl Rules {
    /// Starts other rules from these.
    pub fn to_builder(self) -> RulesBuilder {
        let Self { low, high, repeats, leading_zero, .. } = self;
        let (length, attempts) = (self.length(), self.attempts());
        RulesBuilder { length, low, high, repeats, leading_zero, attempts }
    }
}

impl RulesBuilder {
    /// Sets how many digits a code has, from 1 to 10.
    pub const fn length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Sets the digits that a code may use, within `0..=9`.
    pub const fn digits(self, digits: RangeInclusive<u8>) -> Self {
        Self { low: *digits.start(), high: *digits.end(), ..self }
    }

    /// Sets whether a code may hold a digit more than once.
    pub const fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Sets whether a code may start with 0.
    pub const fn leading_zero(self, leading_zero: bool) -> Self {
        Self { leading_zero, ..self }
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
        let Self { low, high, repeats, leading_zero, .. } = self;
        let length = self.checked_length(self.digit_count()?)?;
        let limit = |attempts| NonZeroU32::new(attempts).ok_or(RulesError::NoAttempts);
        let attempts = self.attempts.map(limit).transpose()?;
        Ok(Rules { length, low, high, repeats, leading_zero, attempts })
    }

    fn digit_count(self) -> Result<usize, RulesError> {
        match (self.low, self.high) {
            (low, high) if low > high || high > 9 => Err(RulesError::InvalidDigits { low, high }),
            (0, 0) if !self.leading_zero => Err(RulesError::OnlyZero),
            (low, high) => Ok((low..=high).len()),
        }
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
    /// The digits are not an ascending range within 0-9.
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
}

impl fmt::Display for RulesError {
    #[expect(clippy::too_many_lines, reason = "a flat table of messages")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidLength { length } => write!(f, "a code has 1 to 10 digits, not {length}"),
            Self::InvalidDigits { low, high } => {
                write!(f, "{low}-{high} is not an ascending range of digits within 0-9")
            }
            Self::TooFewDigits { length, available } => {
                write!(f, "a code needs {length} distinct digits, but the range has {available}")
            }
            Self::OnlyZero => f.write_str("the only digit is 0, and no code may start with it"),
            Self::NoAttempts => f.write_str("a game needs at least one attempt"),
        }
    }
}

impl core::error::Error for RulesError {}
