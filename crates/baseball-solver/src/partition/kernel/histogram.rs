//! Counting small values in every lane.

use baseball_core::Rules;
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::partition::lanes::LANES;

/// For each value from 0 to the length of a code, how often each lane met it.
pub type Counts = [[u16; LANES]; Rules::MAX_LENGTH + 1];

pub const NO_COUNTS: Counts = [[0; LANES]; Rules::MAX_LENGTH + 1];

/// The most values that a histogram can take.
pub const CAPACITY: usize = u8::MAX as usize;

/// A counter per lane for each value from 1 to `N`. Zeros are what is left over.
#[derive(Clone, Copy)]
pub struct Histogram<S: Simd, const N: usize> {
    pub bins: [u8x32<S>; N],
}

impl<S: Simd, const N: usize> Histogram<S, N> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { bins: [u8x32::splat(simd, 0); N] }
    }

    /// A lane that compares equal holds -1, so subtracting counts it.
    #[inline(always)]
    pub fn add(&mut self, values: u8x32<S>) {
        for (bin, value) in self.bins.iter_mut().zip(1_u8..) {
            *bin -= values.simd_eq(value).to_vector().cast_unsigned();
        }
    }

    #[inline(always)]
    pub fn zeros(&self, taken: usize) -> u8x32<S> {
        let mut zeros = u8x32::splat(self.bins[0].simd, taken as u8);
        for bin in self.bins {
            zeros -= bin;
        }
        zeros
    }

    #[inline(always)]
    pub fn add_to(self, taken: usize, counts: &mut Counts) {
        widen(self.zeros(taken), &mut counts[0]);
        self.add_bins_to(&mut counts[1..]);
    }

    #[inline(always)]
    pub fn add_bins_to(self, rows: &mut [[u16; LANES]]) {
        for (bin, row) in self.bins.into_iter().zip(rows) {
            widen(bin, row);
        }
    }
}

#[inline(always)]
fn widen<S: Simd>(bin: u8x32<S>, row: &mut [u16; LANES]) {
    for (count, byte) in row.iter_mut().zip(bin.to_array()) {
        *count += u16::from(byte);
    }
}

#[inline(always)]
pub fn clear<const N: usize>(counts: &mut Counts) {
    counts[..=N].fill([0; LANES]);
}
