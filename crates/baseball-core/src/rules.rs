//! What a code looks like, and how many attempts a game allows.

mod builder;
mod codes;

use core::num::NonZeroU32;

pub use builder::{RulesBuilder, RulesError};

use crate::{DigitSet, Guess};

/// The rules of a game. Every value allows at least one code and one attempt.
///
/// Take a preset as it is, or adjust one with [`Rules::to_builder`]. `Display` describes them in
/// a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    length: u8,
    digits: DigitSet,
    repeats: bool,
    leading_zero: bool,
    free_guesses: bool,
    attempts: Option<NonZeroU32>,
}

impl Rules {
    /// The most digits a code can have.
    pub const MAX_LENGTH: usize = 10;

    /// Four distinct digits from 1-9, in ten attempts.
    pub const STANDARD: Self = Self {
        length: 4,
        digits: DigitSet::range(1, 9),
        repeats: false,
        leading_zero: true,
        free_guesses: false,
        attempts: NonZeroU32::new(10),
    };

    /// Three distinct digits from 1-9, with unlimited attempts.
    pub const CLASSIC: Self = Self { length: 3, attempts: None, ..Self::STANDARD };

    /// Bulls and Cows, or 1A2B: four distinct digits from 0-9, with unlimited attempts.
    pub const MOO: Self = Self { digits: DigitSet::range(0, 9), attempts: None, ..Self::STANDARD };

    /// Four digits from 1-6 that may repeat, in ten attempts.
    pub const MASTERMIND: Self =
        Self { digits: DigitSet::range(1, 6), repeats: true, ..Self::STANDARD };

    /// The presets, by the names that the command line has for them.
    pub const PRESETS: &[(&str, Self)] = &[
        ("standard", Self::STANDARD),
        ("classic", Self::CLASSIC),
        ("moo", Self::MOO),
        ("mastermind", Self::MASTERMIND),
    ];

    /// The preset of this name.
    ///
    /// ```
    /// use baseball_core::Rules;
    ///
    /// assert_eq!(Rules::preset("moo"), Some(Rules::MOO));
    /// ```
    pub fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, rules)| rules)
    }

    /// How many digits a code has.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The digits that a code may use.
    pub const fn digit_set(self) -> DigitSet {
        self.digits
    }

    /// Whether a code may hold a digit more than once.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// Whether a code may start with 0, if 0 is among the digits.
    pub const fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// Whether a guess may be any row of the digits, while only the secret keeps to
    /// [`Rules::repeats`] and [`Rules::leading_zero`].
    pub const fn free_guesses(self) -> bool {
        self.free_guesses
    }

    /// How many guesses a game allows, or `None` for no limit.
    pub fn attempts(self) -> Option<u32> {
        self.attempts.map(NonZeroU32::get)
    }

    /// How many secrets the rules allow.
    ///
    /// ```
    /// assert_eq!(baseball_core::Rules::STANDARD.code_count(), 9 * 8 * 7 * 6);
    /// ```
    pub fn code_count(self) -> u64 {
        let size = self.digits.count() as u64;
        let choices = |place| if self.repeats { size } else { size - place };
        let first = size - u64::from(self.digits.contains(0) && !self.leading_zero);
        first * (1..u64::from(self.length)).map(choices).product::<u64>()
    }

    /// Every secret that the rules allow, in ascending order.
    ///
    /// ```
    /// let mut codes = baseball_core::Rules::MOO.codes().map(|code| code.to_string());
    /// assert_eq!(codes.next().as_deref(), Some("0123"));
    /// assert_eq!(codes.last().as_deref(), Some("9876"));
    /// ```
    pub fn codes(self) -> impl Iterator<Item = Guess> + Clone + Send + Sync {
        codes::Codes::new(self)
    }

    /// How many guesses the rules allow: more than secrets only with free guesses.
    pub fn guess_count(self) -> u64 {
        self.for_guesses().code_count()
    }

    /// Every guess that the rules allow, in ascending order.
    pub fn guesses(self) -> impl Iterator<Item = Guess> + Clone + Send + Sync {
        self.for_guesses().codes()
    }

    /// The attempts left once `used` are spent, or `None` if there is no limit.
    pub fn attempts_after(self, used: usize) -> Option<u32> {
        let used = u32::try_from(used).unwrap_or(u32::MAX);
        self.attempts().map(|limit| limit.saturating_sub(used))
    }

    /// The rules whose secrets are the guesses of these. They only differ with free guesses.
    #[must_use]
    pub const fn for_guesses(self) -> Self {
        if self.free_guesses { Self { repeats: true, leading_zero: true, ..self } } else { self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
