//! The strikes of a block of guesses against secrets.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use super::histogram::{self, CAPACITY, Counts, Histogram};
use crate::partition::board::Id;
use crate::partition::lanes::{Job, RepeatedDigits, Row};

/// A block of guesses in registers. A place past their length holds no digit, so it never strikes.
pub struct Block<S: Simd, const PLACES: usize>([u8x32<S>; PLACES]);

impl<S: Simd, const PLACES: usize> Block<S, PLACES> {
    #[inline(always)]
    pub fn load(simd: S, rows: &[Row]) -> Self {
        let mut places = [u8x32::splat(simd, u8::MAX); PLACES];
        for (index, place) in places.iter_mut().enumerate() {
            *place = u8x32::load_array_ref(simd, rows.get(index).unwrap_or(&[u8::MAX; 32]));
        }
        Self(places)
    }

    #[inline(always)]
    pub fn strikes(&self, simd: S, secret: &RepeatedDigits) -> u8x32<S> {
        let mut strikes = u8x32::splat(simd, 0);
        for (place, &digit) in self.0.iter().zip(&secret.0) {
            let digit = u32x8::splat(simd, digit).to_bytes();
            strikes -= place.simd_eq(digit).to_vector().cast_unsigned();
        }
        strikes
    }
}

/// Counts, for each guess of a block, the secrets by their strikes.
pub struct CountStrikes<'a> {
    pub block: &'a [Row],
    pub set: &'a [Id],
    pub secrets: &'a [RepeatedDigits],
    pub counts: &'a mut Counts,
}

impl Job for CountStrikes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) {
        let block = Block::<S, PLACES>::load(simd, self.block);
        histogram::clear::<PLACES>(self.counts);
        for batch in self.set.chunks(CAPACITY) {
            let mut histogram = Histogram::<S, PLACES>::new(simd);
            for &id in batch {
                histogram.add(block.strikes(simd, &self.secrets[usize::from(id)]));
            }
            histogram.add_to(batch.len(), self.counts);
        }
    }
}
