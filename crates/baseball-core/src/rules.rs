//! What a code looks like, and how many attempts a game allows.

mod builder;
mod codes;

use core::num::NonZeroU32;
use core::ops::RangeInclusive;

pub use builder::{RulesBuilder, RulesError};

use crate::Guess;

/// The rules of a game. Every value allows at least one code and one attempt.
///
/// Take a preset as it is, or adjust one with [`Rules::to_builder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    length: u8,
    low: u8,
    high: u8,
    repeats: bool,
    leading_zero: bool,
    attempts: Option<NonZeroU32>,
}

impl Rules {
    /// The most digits a code can have.
    pub const MAX_LENGTH: usize = 10;

    /// Four distinct digits from 1-9, in ten attempts.
    pub const STANDARD: Self = Self {
        length: 4,
        low: 1,
        high: 9,
        repeats: false,
        leading_zero: true,
        attempts: NonZeroU32::new(10),
    };

    /// Three distinct digits from 1-9, with unlimited attempts.
    pub const CLASSIC: Self = Self { length: 3, attempts: None, ..Self::STANDARD };

    /// Bulls and Cows, or 1A2B: four distinct digits from 0-9, with unlimited attempts.
    pub const MOO: Self = Self { low: 0, attempts: None, ..Self::STANDARD };

    /// Four digits from 1-6 that may repeat, in ten attempts.
    pub const MASTERMIND: Self = Self { high: 6, repeats: true, ..Self::STANDARD };

    /// How many digits a code has.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The digits that a code may use.
    pub const fn digits(self) -> RangeInclusive<u8> {
        self.low..=self.high
    }

    /// Whether a code may hold a digit more than once.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// Whether a code may start with 0, if 0 is among the digits.
    pub const fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// How many guesses a game allows, or `None` for no limit.
    pub fn attempts(self) -> Option<u32> {
        self.attempts.map(NonZeroU32::get)
    }

    /// How many codes the rules allow.
    ///
    /// ```
    /// assert_eq!(baseball_core::Rules::STANDARD.code_count(), 9 * 8 * 7 * 6);
    /// ```
    pub fn code_count(self) -> u64 {
        let size = self.digits().len() as u64;
        let choices = |place| if self.repeats { size } else { size - place };
        let first = u64::from(self.high - self.lowest_first_digit() + 1);
        first * (1..u64::from(self.length)).map(choices).product::<u64>()
    }

    /// Every code that the rules allow, in ascending order.
    ///
    /// ```
    /// let mut codes = baseball_core::Rules::MOO.codes().map(|code| code.to_string());
    /// assert_eq!(codes.next().as_deref(), Some("0123"));
    /// assert_eq!(codes.last().as_deref(), Some("9876"));
    /// ```
    pub fn codes(self) -> impl Iterator<Item = Guess> + Clone + Send + Sync {
        codes::Codes::new(self)
    }

    pub(crate) fn attempts_after(self, used: usize) -> Option<u32> {
        let used = u32::try_from(used).unwrap_or(u32::MAX);
        self.attempts().map(|limit| limit.saturating_sub(used))
    }

    fn lowest_first_digit(self) -> u8 {
        self.low.max(u8::from(!self.leading_zero))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
