//! The digits that a set has in common with a chunk of families.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::histogram::{CAPACITY, Counts, Histogram};
use crate::partition::board::{Board, Id};
use crate::partition::lanes::{Chunk, Job};

/// Counts, for each family of a chunk, the secrets by the digits that they share with it.
pub struct CountShared<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
    pub chunk: usize,
    pub counts: &'a mut [Counts; 2],
}

impl Job for CountShared<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) {
        for batch in self.set.chunks(CAPACITY) {
            let [low, high] = count::<S, PLACES>(simd, self.board, batch, self.chunk);
            low.add_to(batch.len(), &mut self.counts[0]);
            high.add_to(batch.len(), &mut self.counts[1]);
        }
    }
}

/// Two vectors at a time, which halves the cost of finding each secret's row.
#[inline(always)]
pub fn count<S: Simd, const PLACES: usize>(
    simd: S,
    board: &Board,
    batch: &[Id],
    chunk: usize,
) -> [Histogram<S, PLACES>; 2] {
    let mut halves = [Histogram::new(simd), Histogram::new(simd)];
    let chunks = &board.shared[chunk..];
    for &id in batch {
        let Chunk([low, high]) = &chunks[board.rows[usize::from(id)] as usize];
        halves[0].add(u8x32::load_array_ref(simd, low));
        halves[1].add(u8x32::load_array_ref(simd, high));
    }
    halves
}
