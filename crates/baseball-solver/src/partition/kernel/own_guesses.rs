//! Splitting a set by its own secrets, for play with candidates only.
//!
//! The lanes hold up to 32 secrets as guesses. They are of different families, so the digits in
//! common are counted here too, from how often each digit occurs in the secret.

use baseball_core::Rules;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::histogram::{CAPACITY, Histogram};
use super::splitter::FIRST_VERDICTS;
use super::strikes::Block;
use crate::partition::board::{Board, Id};
use crate::partition::lanes::{Job, LANES};

/// For each verdict, the size of its part under the guess of each lane.
pub type PartSizes = [[u16; LANES]];

/// Adds the parts that `guesses` make of `set` to `sizes`.
pub struct CountOwnParts<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
    pub guesses: &'a [Id],
    pub sizes: &'a mut PartSizes,
}

/// Gives the number of parts that each of `guesses` makes of `set`.
pub struct CountOwnVerdicts<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
    pub guesses: &'a [Id],
}

struct Guesses<S: Simd, const PLACES: usize> {
    block: Block<S, PLACES>,
    digits: [u8x32<S>; PLACES],
    /// How often the digit of each place has already occurred in the guess. A second 7 is only
    /// shared with a secret that has two. Past the end of the code, this is more than any has.
    earlier_copies: [u8x32<S>; PLACES],
}

impl<S: Simd, const PLACES: usize> Guesses<S, PLACES> {
    #[inline(always)]
    fn load(simd: S, board: &Board, ids: &[Id]) -> Self {
        let rows = rows_of::<PLACES>(board, ids);
        let mut digits = [u8x32::splat(simd, 0); PLACES];
        for (digits, row) in digits.iter_mut().zip(&rows) {
            *digits = u8x32::load_array_ref(simd, row);
        }
        let earlier_copies = earlier_copies(simd, &digits, board.length());
        Self { block: Block::load(simd, &rows[..board.length()]), digits, earlier_copies }
    }

    #[inline(always)]
    fn verdicts(&self, simd: S, board: &Board, id: Id) -> u8x32<S> {
        let tally = table(simd, &board.tallies[board.secret(id).family as usize]);
        let mut shared = u8x32::splat(simd, 0);
        for (&digits, &earlier) in self.digits.iter().zip(&self.earlier_copies) {
            let copies = tally.swizzle_dyn_within_blocks(digits).cast_signed();
            shared -= copies.simd_gt(earlier.cast_signed()).to_vector().cast_unsigned();
        }
        let strikes = self.block.strikes(simd, &board.repeated[usize::from(id)]);
        table(simd, &FIRST_VERDICTS).swizzle_dyn_within_blocks(shared) + strikes
    }

    /// Each histogram takes eight verdicts.
    #[inline(always)]
    fn histograms<const BYTES: usize>(
        &self,
        simd: S,
        board: &Board,
        batch: &[Id],
    ) -> [Histogram<S, 8>; BYTES] {
        let mut histograms = [Histogram::new(simd); BYTES];
        for &id in batch {
            let verdicts = self.verdicts(simd, board, id);
            for (index, histogram) in histograms.iter_mut().enumerate() {
                histogram.add(verdicts + 1_u8.wrapping_sub(8 * index as u8));
            }
        }
        histograms
    }

    /// A bit for each verdict that a lane has met, eight to a byte.
    #[inline(always)]
    fn seen<const BYTES: usize>(&self, simd: S, board: &Board, set: &[Id]) -> [u8x32<S>; BYTES] {
        let mut seen = [u8x32::splat(simd, 0); BYTES];
        for &id in set {
            let verdicts = self.verdicts(simd, board, id);
            let bit = table(simd, &BITS).swizzle_dyn_within_blocks(verdicts & 7);
            for (index, byte) in seen.iter_mut().enumerate() {
                *byte |= bit & (verdicts & !7).simd_eq(8 * index as u8).to_vector().cast_unsigned();
            }
        }
        seen
    }
}

const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

impl Job for CountOwnParts<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) {
        let guesses = Guesses::<S, PLACES>::load(simd, self.board, self.guesses);
        for batch in self.set.chunks(CAPACITY) {
            let histograms = guesses.histograms::<BYTES>(simd, self.board, batch);
            for (histogram, sizes) in histograms.into_iter().zip(self.sizes.chunks_mut(8)) {
                histogram.add_bins_to(sizes);
            }
        }
    }
}

impl Job for CountOwnVerdicts<'_> {
    type Output = [u8; LANES];

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) -> [u8; LANES] {
        let guesses = Guesses::<S, PLACES>::load(simd, self.board, self.guesses);
        let mut count = u8x32::splat(simd, 0);
        for byte in guesses.seen::<BYTES>(simd, self.board, self.set) {
            count += byte.count_ones();
        }
        count.to_array()
    }
}

#[inline(always)]
fn rows_of<const PLACES: usize>(board: &Board, ids: &[Id]) -> [[u8; LANES]; PLACES] {
    let mut rows = [[0; LANES]; PLACES];
    for (lane, &id) in (0..LANES).zip(ids) {
        for (row, &digit) in rows.iter_mut().zip(&board.repeated[usize::from(id)].0) {
            row[lane] = digit as u8;
        }
    }
    rows
}

#[inline(always)]
fn earlier_copies<S: Simd, const PLACES: usize>(
    simd: S,
    digits: &[u8x32<S>; PLACES],
    length: usize,
) -> [u8x32<S>; PLACES] {
    let mut copies = [u8x32::splat(simd, 0); PLACES];
    for (place, copies) in copies.iter_mut().enumerate() {
        *copies += if place < length { 0 } else { Rules::MAX_LENGTH as u8 };
        for earlier in &digits[..place] {
            *copies -= earlier.simd_eq(digits[place]).to_vector().cast_unsigned();
        }
    }
    copies
}

#[inline(always)]
fn table<S: Simd>(simd: S, values: &[u8; 16]) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array_ref(simd, values))
}
