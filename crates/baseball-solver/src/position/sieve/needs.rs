//! What eight clues still need of a prefix, with a byte for each clue in one word.

use baseball_core::{Clue, Rules};

use crate::partition::{Alphabet, MAX_DIGITS};

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// The top bit of each byte.
const TOPS: u64 = ONES << 7;

/// The strikes, and the digits in common, that the remaining places must give each clue. A byte
/// holds 128 plus that number, so its top bit is lost once a prefix has given too many.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    strikes: u64,
    common: u64,
}

/// What one more digit gives the clues: a 1 in the byte of each that gains from it.
pub struct Gains {
    /// By place and digit.
    strikes: [[u64; MAX_DIGITS]; Rules::MAX_LENGTH],
    /// By the copies of the digit that the prefix already has, and digit. A second 7 is only in
    /// common with a guess that has two.
    common: [[u64; MAX_DIGITS]; Rules::MAX_LENGTH],
}

impl Needs {
    /// Only so many clues are followed.
    pub const CLUES: usize = 8;

    /// The needs of the empty prefix. A byte without a clue needs nothing, and gains nothing.
    pub fn of(clues: &[(usize, Clue)]) -> Self {
        let mut needs = Self { strikes: TOPS, common: TOPS };
        for (byte, (_, clue)) in clues.iter().take(Self::CLUES).enumerate() {
            let verdict = clue.verdict();
            needs.strikes += u64::from(verdict.strikes()) << (8 * byte);
            needs.common += u64::from(verdict.strikes() + verdict.balls()) << (8 * byte);
        }
        needs
    }

    /// The top bit of each clue that has had too much, or needs more than the places left can give.
    /// Taking one more than those places from a byte leaves its top bit only in the second case.
    #[inline]
    pub fn missed(self, places_left: u64) -> u64 {
        let too_much = (places_left + 1) * ONES;
        let has_too_many = !(self.strikes & self.common);
        let needs_too_many = (self.strikes - too_much) | (self.common - too_much);
        (has_too_many | needs_too_many) & TOPS
    }

    /// The byte of the first clue that a whole code misses.
    pub fn first_unmet(self) -> Option<usize> {
        let missed = self.missed(0);
        (missed != 0).then(|| missed.trailing_zeros() as usize / 8)
    }
}

impl Gains {
    pub fn new(alphabet: &Alphabet, clues: &[(usize, Clue)]) -> Self {
        let mut gains = Self { strikes: Default::default(), common: Default::default() };
        for (byte, (_, clue)) in clues.iter().take(Needs::CLUES).enumerate() {
            let guess = alphabet.pack(clue.guess());
            for (place, digit) in guess.digits(clue.guess().digits().len()).enumerate() {
                let earlier_copies = guess.tally(place).count(digit.into());
                gains.strikes[place][usize::from(digit)] |= 1 << (8 * byte);
                gains.common[usize::from(earlier_copies)][usize::from(digit)] |= 1 << (8 * byte);
            }
        }
        gains
    }

    #[inline]
    pub fn after(&self, needs: Needs, place: usize, digit: usize, earlier_copies: usize) -> Needs {
        Needs {
            strikes: needs.strikes - self.strikes[place][digit],
            common: needs.common - self.common[earlier_copies][digit],
        }
    }
}
