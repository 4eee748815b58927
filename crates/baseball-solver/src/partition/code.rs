//! Codes in the form that the solver counts with.

use baseball_core::{Guess, Rules};

/// A digit has four bits.
pub const MAX_DIGITS: usize = 16;

/// A 1 in each of the ten nibbles.
const ONES: u64 = 0x11_1111_1111;

/// A nibble per place, the first place highest, and 0 in unused places. A digit is its rank in the
/// [`Alphabet`], so codes of one length sort as their text does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedCode(u64);

/// How often each digit occurs, a nibble per digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tally(u64);

/// The digits of some rules, numbered from 0.
#[derive(Clone)]
pub struct Alphabet {
    rules: Rules,
    digits: [u8; MAX_DIGITS],
    ranks: [u8; 36],
}

impl Alphabet {
    pub fn new(rules: Rules) -> Self {
        let mut alphabet = Self { rules, digits: [0; MAX_DIGITS], ranks: [0; 36] };
        for (rank, digit) in rules.digit_set().iter().enumerate() {
            alphabet.digits[rank] = digit;
            alphabet.ranks[usize::from(digit)] = rank as u8;
        }
        alphabet
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    pub fn rank(&self, digit: u8) -> u8 {
        self.ranks[usize::from(digit)]
    }

    #[inline]
    pub fn pack(&self, guess: Guess) -> PackedCode {
        PackedCode::from_digits(guess.digits().map(|digit| self.rank(digit)))
    }

    pub fn unpack(&self, code: PackedCode) -> Guess {
        let digit = |place| self.digits[usize::from(code.digit(place))];
        let digits: [u8; Rules::MAX_LENGTH] = std::array::from_fn(digit);
        let guess = Guess::from_digits(self.rules, &digits[..self.rules.length()]);
        guess.expect("packed codes come from the rules")
    }

    /// Whether no secret may start with the lowest digit, which sets it apart from the others.
    pub fn bans_zero(rules: Rules) -> bool {
        !rules.leading_zero() && rules.digit_set().contains(0)
    }
}

impl PackedCode {
    #[inline]
    pub fn from_digits(digits: impl Iterator<Item = u8>) -> Self {
        Self(digits.enumerate().map(|(place, digit)| u64::from(digit) << shift(place)).sum())
    }

    /// The code with a digit in a place that held 0.
    #[inline]
    pub fn with(self, place: usize, digit: u8) -> Self {
        Self(self.0 | u64::from(digit) << shift(place))
    }

    #[inline]
    pub fn digit(self, place: usize) -> u8 {
        (self.0 >> shift(place) & 0xf) as u8
    }

    #[inline]
    pub fn digits(self, length: usize) -> impl Iterator<Item = u8> {
        (0..length).map(move |place| self.digit(place))
    }

    #[inline]
    pub fn tally(self, length: usize) -> Tally {
        Tally(self.digits(length).map(|digit| 1 << (4 * digit)).sum())
    }

    /// The number of places where the codes differ.
    #[inline]
    pub fn differences(self, other: Self) -> usize {
        let differ = self.0 ^ other.0;
        let differ = differ | differ >> 2;
        (((differ | differ >> 1) & ONES).wrapping_mul(ONES) >> shift(0) & 0xf) as usize
    }

    /// A random-looking number. The keys of a set's codes add up to the key of the set.
    pub fn key(self) -> u128 {
        u128::from(scramble(self.0)) << 64 | u128::from(scramble(!self.0))
    }
}

impl Tally {
    /// The tally with one more copy of a digit.
    #[inline]
    pub fn with(self, digit: usize) -> Self {
        Self(self.0 + (1 << (4 * digit)))
    }

    #[inline]
    pub fn count(self, digit: usize) -> u8 {
        (self.0 >> (4 * digit) & 0xf) as u8
    }

    pub fn counts(self) -> [u8; MAX_DIGITS] {
        std::array::from_fn(|digit| self.count(digit))
    }
}

/// One step of SplitMix64.
#[inline]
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
