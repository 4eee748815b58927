//! The strikes of a block of guesses against secrets.

use baseball_core::Rules;
use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use super::histogram::{self, CAPACITY, Histogram};
use super::{Counts, Job, Row};
use crate::board::Id;
use crate::code::Code;

/// A secret with each digit four times over: filling a vector from 32 bits is a plain load, but
/// from a byte it takes a shuffle too.
pub struct Splats([u32; Rules::MAX_LENGTH]);

impl Splats {
    pub fn of(code: Code) -> Self {
        Self(std::array::from_fn(|place| u32::from_ne_bytes([code.digit(place); 4])))
    }
}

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
    pub fn strikes(&self, simd: S, secret: &Splats) -> u8x32<S> {
        let mut strikes = u8x32::splat(simd, 0);
        for (place, &digit) in self.0.iter().zip(&secret.0) {
            let digit = u32x8::splat(simd, digit).to_bytes();
            strikes -= place.simd_eq(digit).to_vector().cast_unsigned();
        }
        strikes
    }
}

/// Counts, for each guess of a block, the secrets by their strikes.
pub struct Strikes<'a> {
    pub block: &'a [Row],
    pub set: &'a [Id],
    pub splats: &'a [Splats],
    pub counts: &'a mut Counts,
}

impl Job for Strikes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) {
        let block = Block::<S, PLACES>::load(simd, self.block);
        histogram::clear::<PLACES>(self.counts);
        for batch in self.set.chunks(CAPACITY) {
            let mut histogram = Histogram::<S, PLACES>::new(simd);
            for &id in batch {
                histogram.add(block.strikes(simd, &self.splats[usize::from(id)]));
            }
            histogram.pour(batch.len(), self.counts);
        }
    }
}
