//! A row of digits, packed so that scoring takes no loop and no branch.

mod check;
mod text;

pub use check::CodeError;

use crate::{Rules, Verdict};

const FIELD_BITS: usize = 6;
const LENGTH_SHIFT: usize = FIELD_BITS * Rules::MAX_LENGTH;
/// A 1 in each of the ten fields.
const ONES: u64 = 0x0041_0410_4104_1041;
/// The bits of a field that hold a digit or a count.
const VALUE: u64 = 0b1111;
/// The bit above them.
const FLAG: u64 = 0b1_0000;

/// Up to ten digits. The derived order is that of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code {
    /// A field per place, the first place highest: its digit, and `FLAG` if it is in use.
    places: u64,
    /// A field per digit: how often it occurs. The length sits above the fields.
    tally: u64,
}

impl Code {
    pub(crate) const EMPTY: Self = Self { places: 0, tally: 0 };

    #[inline]
    pub(crate) const fn len(self) -> usize {
        (self.tally >> LENGTH_SHIFT) as usize
    }

    #[inline]
    pub(crate) const fn count(self, digit: u8) -> u8 {
        (self.tally >> (FIELD_BITS * digit as usize) & VALUE) as u8
    }

    #[inline]
    pub(crate) fn digits(self) -> impl ExactSizeIterator<Item = u8> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |place| (self.places >> place_shift(place) & VALUE) as u8)
    }

    /// The caller keeps `digit` within 0-9 and the length within ten.
    #[inline]
    pub(crate) const fn pushed(self, digit: u8) -> Self {
        let places = self.places | (FLAG | digit as u64) << place_shift(self.len());
        Self { places, tally: self.tally + tally_of(digit) }
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        let digit = self.digits().next_back()?;
        self.tally -= tally_of(digit);
        self.places &= !((FLAG | VALUE) << place_shift(self.len()));
        Some(digit)
    }

    #[inline]
    pub(crate) const fn score(self, other: Self) -> Verdict {
        let strikes = self.strikes(other);
        Verdict::classify(strikes, self.shared(other) - strikes, self.places == other.places)
    }

    /// Adding `VALUE` carries into `FLAG` exactly where the digits differ.
    #[inline]
    const fn strikes(self, other: Self) -> u8 {
        let differ = (self.places ^ other.places) + VALUE * ONES;
        field_sum((self.places & other.places & !differ & (FLAG * ONES)) / FLAG)
    }

    /// The size of the multiset intersection: the length, less the digits that `other` lacks.
    /// Subtracting borrows `FLAG` exactly where `other` has more of a digit.
    #[inline]
    const fn shared(self, other: Self) -> u8 {
        let surplus = (self.tally | (FLAG * ONES)).wrapping_sub(other.tally);
        let kept = surplus & (FLAG * ONES);
        self.len() as u8 - field_sum(surplus & (kept - kept / FLAG))
    }
}

#[inline]
const fn place_shift(place: usize) -> usize {
    FIELD_BITS * (Rules::MAX_LENGTH - 1 - place)
}

#[inline]
const fn tally_of(digit: u8) -> u64 {
    1 << LENGTH_SHIFT | 1 << (FIELD_BITS * digit as usize)
}

/// The product gathers all fields in the top four bits. No sum here exceeds ten, so none carries.
#[inline]
const fn field_sum(fields: u64) -> u8 {
    (fields.wrapping_mul(ONES << FIELD_BITS) >> LENGTH_SHIFT) as u8
}
