//! Codes and verdicts in the forms that the solver counts with.

use baseball_core::{Guess, Rules};

/// A 1 in each of the ten nibbles.
const ONES: u64 = 0x11_1111_1111;

/// A nibble per place, the first place highest, and 0 in unused places. Codes of one length sort
/// as their text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(u64);

/// How often each digit occurs, a nibble per digit. The codes with one tally are a *family*: they
/// share the same number of digits with any other code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally(u64);

impl Code {
    pub fn from_digits(digits: impl Iterator<Item = u8>) -> Self {
        Self(digits.enumerate().map(|(place, digit)| u64::from(digit) << shift(place)).sum())
    }

    #[inline]
    pub fn digit(self, place: usize) -> u8 {
        (self.0 >> shift(place) & 0xf) as u8
    }

    pub fn digits(self, length: usize) -> impl Iterator<Item = u8> {
        (0..length).map(move |place| self.digit(place))
    }

    pub fn tally(self, length: usize) -> Tally {
        Tally(self.digits(length).map(|digit| 1 << (4 * digit)).sum())
    }

    /// The number of places where the codes differ.
    #[inline]
    pub fn misses(self, other: Self) -> usize {
        let differ = self.0 ^ other.0;
        let differ = differ | differ >> 2;
        (((differ | differ >> 1) & ONES).wrapping_mul(ONES) >> shift(0) & 0xf) as usize
    }

    /// A random-looking number. The keys of a set's codes add up to the key of the set.
    pub fn key(self) -> u128 {
        u128::from(scramble(self.0)) << 64 | u128::from(scramble(!self.0))
    }

    pub fn to_guess(self, rules: Rules) -> Guess {
        let digits: [u8; Rules::MAX_LENGTH] = std::array::from_fn(|place| self.digit(place));
        Guess::from_digits(rules, &digits[..rules.length()]).expect("codes come from the rules")
    }
}

impl From<Guess> for Code {
    fn from(guess: Guess) -> Self {
        Self::from_digits(guess.digits())
    }
}

impl Tally {
    pub fn counts(self) -> [u8; 16] {
        std::array::from_fn(|digit| (self.0 >> (4 * digit) & 0xf) as u8)
    }
}

/// A verdict as a number. Slots are ordered by shared digits, then by strikes, so the home run is
/// the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u8);

impl Slot {
    /// How many there are with ten places.
    pub const COUNT: usize = 66;

    #[inline]
    pub const fn new(shared: usize, strikes: usize) -> Self {
        Self((shared * (shared + 1) / 2 + strikes) as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[cfg(feature = "serde")]
impl From<baseball_core::Verdict> for Slot {
    fn from(verdict: baseball_core::Verdict) -> Self {
        Self::new(usize::from(verdict.strikes() + verdict.balls()), verdict.strikes().into())
    }
}

/// How many verdicts there are with `shared` digits in common: any number of them may strike,
/// except all but one of a whole code.
#[inline]
pub const fn verdicts_sharing(shared: usize, length: usize) -> usize {
    if shared < length { shared + 1 } else { length }
}

/// One step of SplitMix64.
pub fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

#[inline]
const fn shift(place: usize) -> usize {
    4 * (Rules::MAX_LENGTH - 1 - place)
}
