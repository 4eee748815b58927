//! The shape of vectors, and running code with the best instructions that the processor has.

use baseball_core::Rules;
use fearless_simd::{Level, Simd, dispatch};

use super::code::PackedCode;

/// The guesses in a block.
pub const LANES: usize = 32;

/// The families, or the secrets, that are taken at once.
pub const WIDE_LANES: usize = 64;

/// A byte per lane.
pub type Row = [u8; LANES];

/// A byte for each of `WIDE_LANES` families, in one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Chunk(pub [Row; 2]);

/// A secret with each digit four times over: filling a vector from 32 bits is a plain load, but
/// from a byte it takes a shuffle too.
pub struct RepeatedDigits(pub [u32; Rules::MAX_LENGTH]);

impl RepeatedDigits {
    pub fn of(code: PackedCode) -> Self {
        Self(std::array::from_fn(|place| u32::from_ne_bytes([code.digit(place); 4])))
    }
}

/// Work for the vector unit, compiled for codes of up to `PLACES` digits, whose verdicts fit in
/// `BYTES` bytes at a bit each.
pub trait Job {
    type Output;

    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) -> Self::Output;
}

#[inline]
pub fn run<J: Job>(level: Level, length: usize, job: J) -> J::Output {
    match length {
        ..=4 => dispatch!(level, simd => job.run::<_, 4, 2>(simd)),
        5 => dispatch!(level, simd => job.run::<_, 5, 3>(simd)),
        6..=7 => dispatch!(level, simd => job.run::<_, 7, 5>(simd)),
        _ => dispatch!(level, simd => job.run::<_, 10, 9>(simd)),
    }
}
