//! The most parts that any guess of a family can make of a small set, from the digits in common.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::histogram::Histogram;
use super::shared;
use crate::partition::board::{Board, Id};
use crate::partition::lanes::{Job, LANES, Row};
use crate::partition::verdict::verdicts_sharing;

pub struct Ceilings {
    /// A byte for each family.
    pub rows: Vec<Row>,
    pub highest: u8,
}

pub struct FindCeilings<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
    /// The strikes that count twice, or 0 for none.
    pub doubled: usize,
}

impl Job for FindCeilings<'_> {
    type Output = Ceilings;

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) -> Ceilings {
        let mut rows = vec![[0; LANES]; 2 * self.board.chunk_count()];
        for (chunk, [low, high]) in rows.as_chunks_mut().0.iter_mut().enumerate() {
            let halves = shared::count::<S, PLACES>(simd, self.board, self.set, chunk);
            *low = self.ceilings(&halves[0]).to_array();
            *high = self.ceilings(&halves[1]).to_array();
        }
        Ceilings { highest: highest(simd, &rows), rows }
    }
}

impl FindCeilings<'_> {
    /// The secrets with so many digits in common fill no more parts than there are such verdicts.
    #[inline(always)]
    fn ceilings<S: Simd, const PLACES: usize>(&self, counts: &Histogram<S, PLACES>) -> u8x32<S> {
        let mut ceilings = counts.zeros(self.set.len()).min(1);
        for (bin, shared) in counts.bins.into_iter().zip(1..) {
            ceilings += bin.min(verdicts_sharing(shared, self.board.length()) as u8);
            ceilings += bin.min(u8::from(shared == self.doubled));
        }
        ceilings
    }
}

#[inline(always)]
fn highest<S: Simd>(simd: S, rows: &[Row]) -> u8 {
    let mut highest = u8x32::splat(simd, 0);
    for row in rows {
        highest = highest.max(u8x32::load_array_ref(simd, row));
    }
    highest.reduce_max()
}
