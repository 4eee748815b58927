//! A row of digits, packed so that scoring takes no loop.
//!
//! A code is kept twice over: as its places, which give the strikes, and as a [`Tally`] of its
//! digits, which gives the strikes and balls together.

mod check;
mod tally;
mod text;

pub use check::CodeError;

use crate::{Rules, Verdict};
use tally::Tally;

const FIELD_BITS: usize = 6;
const FIELD: u64 = 0b11_1111;
/// A 1 in each of the ten fields.
const ONES: u64 = 0x0041_0410_4104_1041;
/// The highest bit of each field.
const TOPS: u64 = ONES << (FIELD_BITS - 1);
/// Added to each digit, so that a place in use has one of its two highest bits set.
const IN_USE: u64 = 16;

/// Up to ten digits. The derived order is that of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code {
    /// A field per place, the first place highest: its digit plus `IN_USE`, or 0 if it is unused.
    places: u64,
    tally: Tally,
}

impl Code {
    pub(crate) const EMPTY: Self = Self { places: 0, tally: Tally::EMPTY };

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.tally.len()
    }

    #[inline]
    pub(crate) fn digits(self) -> impl ExactSizeIterator<Item = u8> + DoubleEndedIterator + Clone {
        let places = self.places;
        (0..self.len()).map(move |place| (field(places, place) - IN_USE) as u8)
    }

    /// The caller keeps `digit` within 0-Z and the length within ten.
    #[inline]
    pub(crate) const fn pushed(self, digit: u8) -> Self {
        let places = self.places | (IN_USE + digit as u64) << place_shift(self.len());
        Self { places, tally: self.tally.with(digit) }
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        let digit = self.digits().next_back()?;
        self.tally = self.tally.without(digit);
        self.places &= !(FIELD << place_shift(self.len()));
        Some(digit)
    }

    #[inline]
    pub(crate) const fn score(self, other: Self) -> Verdict {
        let (strikes, balls) = self.counts(other);
        Verdict::classify(strikes, balls, self.places == other.places)
    }

    /// The strikes and the balls. The product adds the fields up in its highest four bits.
    #[inline]
    pub(crate) const fn counts(self, other: Self) -> (u8, u8) {
        let in_use = self.places | self.places << 1;
        let alike = zero_fields(self.places ^ other.places) & in_use;
        let strikes = (alike.wrapping_mul(ONES << 1) >> 60) as u8;
        (strikes, self.tally.in_common(other.tally) - strikes)
    }

    /// A bit for each digit that the code holds, as in a `DigitSet`.
    #[inline]
    fn digit_bits(self) -> u64 {
        let mut bits = 0;
        for place in 0..Rules::MAX_LENGTH {
            bits |= 1 << field(self.places, place);
        }
        bits >> IN_USE
    }
}

#[inline]
const fn place_shift(place: usize) -> usize {
    FIELD_BITS * (Rules::MAX_LENGTH - 1 - place)
}

#[inline]
const fn field(places: u64, place: usize) -> u64 {
    places >> place_shift(place) & FIELD
}

/// The highest bit of each field that holds 0. Adding carries into it where any lower bit is set.
#[inline]
const fn zero_fields(fields: u64) -> u64 {
    let below_top = TOPS - ONES;
    let is_set = ((fields & below_top) + below_top) | fields;
    !is_set & TOPS
}
