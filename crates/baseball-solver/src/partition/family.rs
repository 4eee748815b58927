//! Guesses laid out for the kernel: by family, in blocks of one vector each.

use rustc_hash::FxHashMap;

use super::code::{PackedCode, Tally};
use super::lanes::{LANES, Row};

/// The guesses that hold the same digits, in ascending order. They all share the same number of
/// digits with any secret.
pub struct Family {
    pub tally: Tally,
    pub codes: Vec<PackedCode>,
    /// For each block, a row per place. The last block repeats its last guess to the end.
    rows: Vec<Row>,
    length: usize,
}

impl Family {
    /// The families of ascending `codes`, ordered by tally.
    pub fn all(length: usize, codes: impl Iterator<Item = PackedCode>) -> Vec<Self> {
        let mut by_tally = FxHashMap::<Tally, Vec<PackedCode>>::default();
        for code in codes {
            by_tally.entry(code.tally(length)).or_default().push(code);
        }
        let mut families = Vec::from_iter(by_tally);
        families.sort_unstable_by_key(|&(tally, _)| tally);
        families.into_iter().map(|(tally, codes)| Self::new(length, tally, codes)).collect()
    }

    fn new(length: usize, tally: Tally, codes: Vec<PackedCode>) -> Self {
        let mut rows = Vec::with_capacity(codes.len().div_ceil(LANES) * length);
        for block in codes.chunks(LANES) {
            rows.extend((0..length).map(|place| row(block, place)));
        }
        Self { tally, codes, rows, length }
    }

    #[inline]
    pub fn block_count(&self) -> usize {
        self.codes.len().div_ceil(LANES)
    }

    #[inline]
    pub fn block(&self, index: usize) -> &[Row] {
        &self.rows[index * self.length..][..self.length]
    }
}

fn row(block: &[PackedCode], place: usize) -> Row {
    std::array::from_fn(|lane| block[lane.min(block.len() - 1)].digit(place))
}
