//! The digits that codes are made of: 0-9, then A-Z.

mod text;

use core::ops::RangeInclusive;

use crate::width::narrow;

/// How many digits there are.
pub(crate) const RADIX: u8 = 36;

/// A set of digits, never empty. A digit is a value from 0 to 35, written 0-9 and then A-Z.
///
/// As text it is a row of digits and ranges, in either letter case.
///
/// ```
/// use baseball_core::DigitSet;
///
/// let hex: DigitSet = "0-f".parse()?;
/// assert_eq!((hex.count(), hex.to_string().as_str()), (16, "0-9A-F"));
/// assert_eq!("RGBYOP".parse::<DigitSet>()?.to_string(), "BGOPRY");
/// assert!("1-12".parse::<DigitSet>().is_err());
/// # Ok::<(), baseball_core::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DigitSet(u64);

impl DigitSet {
    /// The caller keeps `low <= high < RADIX`.
    pub(crate) const fn range(low: u8, high: u8) -> Self {
        Self((2 << high) - (1 << low))
    }

    /// The set of these values, unless there is none or one is over 35.
    pub fn new(digits: impl IntoIterator<Item = u8>) -> Option<Self> {
        let mut bits = 0;
        for digit in digits {
            bits |= 1 << (digit < RADIX).then_some(digit)?;
        }
        (bits != 0).then_some(Self(bits))
    }

    /// How a digit is written, if the value is one.
    pub fn symbol(digit: u8) -> Option<char> {
        char::from_digit(digit.into(), RADIX.into()).map(|symbol| symbol.to_ascii_uppercase())
    }

    /// Whether the set holds this digit.
    #[inline]
    pub const fn contains(self, digit: u8) -> bool {
        digit < RADIX && self.0 >> digit & 1 == 1
    }

    /// How many digits the set holds.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        self.span().filter(move |&digit| self.contains(digit))
    }

    /// Whether any digit is a letter.
    pub const fn has_letters(self) -> bool {
        *self.span().end() > 9
    }

    #[inline]
    pub(crate) const fn span(self) -> RangeInclusive<u8> {
        self.0.trailing_zeros() as u8..=self.0.ilog2() as u8
    }

    /// Whether the set holds each digit that has its bit in `bits`.
    #[inline]
    pub(crate) const fn covers(self, bits: u64) -> bool {
        bits & !self.0 == 0
    }

    pub(crate) fn is_range(self) -> bool {
        self.count() == self.span().len()
    }

    /// The lowest digit that is `from` or above, and does not have its bit in `taken`.
    #[inline]
    pub(crate) fn first_from(self, from: u8, taken: u64) -> Option<u8> {
        let rest = (self.0 & !taken) >> from;
        (rest != 0).then(|| from + rest.trailing_zeros() as u8)
    }
}

/// The value of a typed character, in either case and width, if it is under `radix`.
pub(crate) fn value_of(character: char, radix: u8) -> Option<u8> {
    narrow(character).to_digit(radix.into()).map(|digit| digit as u8)
}
