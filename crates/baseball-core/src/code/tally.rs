//! How often a code holds each of the 36 digits.

const FIELD_BITS: usize = 5;
const FIELDS: usize = 12;
const LENGTH_SHIFT: usize = FIELD_BITS * FIELDS;
/// A 1 in each field of a word.
const ONES: u64 = 0x0084_2108_4210_8421;
/// The highest bit of each field. A count is at most ten, and leaves it free.
const TOPS: u64 = ONES << (FIELD_BITS - 1);

/// The tally of each single digit. Adding a whole row is quicker than picking one word by its index.
const OF_DIGIT: &[Tally; 3 * FIELDS] = &{
    let mut rows = [Tally([1 << LENGTH_SHIFT, 0, 0]); 3 * FIELDS];
    let mut digit = 0;
    while digit < rows.len() {
        rows[digit].0[digit / FIELDS] |= 1 << (FIELD_BITS * (digit % FIELDS));
        digit += 1;
    }
    rows
};

/// Three words of twelve fields, each a count. The first word has 0 to B, and the length above them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tally([u64; 3]);

impl Tally {
    pub const EMPTY: Self = Self([0; 3]);

    #[inline]
    pub const fn len(self) -> usize {
        (self.0[0] >> LENGTH_SHIFT) as usize
    }

    #[inline]
    pub const fn with(self, digit: u8) -> Self {
        let [low, middle, high] = OF_DIGIT[digit as usize].0;
        Self([self.0[0] + low, self.0[1] + middle, self.0[2] + high])
    }

    #[inline]
    pub const fn without(self, digit: u8) -> Self {
        let [low, middle, high] = OF_DIGIT[digit as usize].0;
        Self([self.0[0] - low, self.0[1] - middle, self.0[2] - high])
    }

    /// Whether any count is over 1.
    #[inline]
    pub const fn has_a_repeat(self) -> bool {
        (self.0[0] | self.0[1] | self.0[2]) & (0b1110 * ONES) != 0
    }

    /// How many digits two codes share, wherever they stand. The product adds the fields up in its
    /// highest four bits.
    #[inline]
    pub const fn in_common(self, other: Self) -> u8 {
        let mut shared = lesser(self.0[0], other.0[0]);
        if self.0[1] | self.0[2] != 0 {
            shared += lesser(self.0[1], other.0[1]) + lesser(self.0[2], other.0[2]);
        }
        (shared.wrapping_mul(ONES << FIELD_BITS) >> LENGTH_SHIFT) as u8
    }
}

/// The lesser count in each field. Subtracting borrows a field's highest bit exactly where `other`
/// has more. The bits that are left make a mask of the fields in which `one` has a surplus.
#[inline]
const fn lesser(one: u64, other: u64) -> u64 {
    let difference = (one | TOPS).wrapping_sub(other);
    let unborrowed = difference & TOPS;
    let surplus = difference & (unborrowed - (unborrowed >> (FIELD_BITS - 1)));
    one - surplus
}
