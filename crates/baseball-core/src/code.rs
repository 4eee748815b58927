//! A row of digits, packed so that scoring decimal codes takes no loop.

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
/// The highest bit of a field.
const TOP: u64 = 0b10_0000;
const FIELD: u64 = 0b11_1111;

/// Up to ten digits. The derived order is that of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code {
    /// A field per place, the first place highest: its digit plus `FLAG`, or 0 if it is unused.
    places: u64,
    /// A field per decimal digit: how often it occurs. The length sits above the fields.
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
        if digit > 9 {
            return field_sum(zero_fields(self.places ^ ((FLAG + digit as u64) * ONES)));
        }
        (self.tally >> (FIELD_BITS * digit as usize) & VALUE) as u8
    }

    #[inline]
    pub(crate) fn digits(self) -> impl ExactSizeIterator<Item = u8> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |place| (self.field(place) - FLAG) as u8)
    }

    /// The caller keeps `digit` within 0-Z and the length within ten.
    #[inline]
    pub(crate) const fn pushed(self, digit: u8) -> Self {
        let places = self.places | (FLAG + digit as u64) << place_shift(self.len());
        Self { places, tally: self.tally + tally_of(digit) }
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        let digit = self.digits().next_back()?;
        self.tally -= tally_of(digit);
        self.places &= !(FIELD << place_shift(self.len()));
        Some(digit)
    }

    #[inline]
    pub(crate) const fn score(self, other: Self) -> Verdict {
        if self.has_letters() {
            return self.score_with_letters(other);
        }
        let strikes = self.strikes(other);
        Verdict::classify(strikes, self.shared(other) - strikes, self.places == other.places)
    }

    #[inline]
    const fn field(self, place: usize) -> u64 {
        self.places >> place_shift(place) & FIELD
    }

    /// Adding 6 carries into `TOP` exactly where a digit is over 9.
    #[inline]
    const fn has_letters(self) -> bool {
        (self.places + 6 * ONES) & (TOP * ONES) != 0
    }

    #[inline(never)]
    const fn score_with_letters(self, other: Self) -> Verdict {
        let strikes =
            field_sum(zero_fields(self.places ^ other.places) & !zero_fields(self.places));
        Verdict::classify(strikes, self.matched(other) - strikes, self.places == other.places)
    }

    /// Letters have no tally, so each digit takes the last place of `other` that still holds it.
    const fn matched(self, other: Self) -> u8 {
        let mut taken = 0;
        let mut place = 0;
        while place < self.len() {
            let free = zero_fields(other.places ^ (self.field(place) * ONES)) & !taken;
            taken |= free & free.wrapping_neg();
            place += 1;
        }
        field_sum(taken)
    }

    /// For a decimal code, whose places in use have `FLAG`. `other` may have letters.
    #[inline]
    const fn strikes(self, other: Self) -> u8 {
        field_sum(zero_fields(self.places ^ other.places) & (self.places / FLAG))
    }

    /// The size of the multiset intersection: the length, less the digits that `other` lacks.
    /// Its letters do not matter to a decimal code.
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
    let count = if digit > 9 { 0 } else { 1 << (FIELD_BITS * digit as usize) };
    1 << LENGTH_SHIFT | count
}

/// A 1 in each field that holds 0. Adding carries into `TOP` where any lower bit is set.
#[inline]
const fn zero_fields(fields: u64) -> u64 {
    let below_top = (TOP - 1) * ONES;
    let is_set = ((fields & below_top) + below_top) | fields;
    (!is_set / TOP) & ONES
}

/// The product gathers all fields in the top four bits. No sum here exceeds ten, so none carries.
#[inline]
const fn field_sum(fields: u64) -> u8 {
    (fields.wrapping_mul(ONES << FIELD_BITS) >> LENGTH_SHIFT) as u8
}
