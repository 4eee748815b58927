//! The digits that a set has in common with 32 families of guesses.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::histogram::{self, CAPACITY, Histogram};
use super::{Counts, Job, LANES};
use crate::board::{Board, Id};

/// Counts, for each family from `first` on, the secrets by the digits that they share with it.
pub struct Census<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
    pub first: usize,
    pub counts: &'a mut Counts,
}

impl Job for Census<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) {
        histogram::clear::<PLACES>(self.counts);
        for batch in self.set.chunks(CAPACITY) {
            take::<S, PLACES>(simd, self.board, batch, self.first).pour(batch.len(), self.counts);
        }
    }
}

#[inline(always)]
pub fn take<S: Simd, const PLACES: usize>(
    simd: S,
    board: &Board,
    batch: &[Id],
    first: usize,
) -> Histogram<S, PLACES> {
    let mut histogram = Histogram::new(simd);
    for &id in batch {
        let start = board.secret(id).row as usize + first;
        histogram.add(u8x32::from_slice(simd, &board.shared[start..start + LANES]));
    }
    histogram
}
