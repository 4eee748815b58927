//! The vector code: how do 32 guesses at once split a set of secrets?
//!
//! A verdict is the digits in common and the strikes. The first is the same for a whole family of
//! guesses, so the lanes only count strikes, and no table of verdicts is needed.
//!
//! Everything that a job calls is `#[inline(always)]` and no closure touches a vector: code that
//! is not inlined into the dispatched function is compiled without the chosen instructions.

mod census;
mod histogram;
mod strikes;
#[cfg(test)]
mod tests;
mod widest;

use baseball_core::Rules;
use fearless_simd::{Level, Simd, dispatch};

pub use census::Census;
pub use strikes::{Splats, Strikes};
pub use widest::{Spread, Widest};

pub const LANES: usize = 32;

/// A byte per lane.
pub type Row = [u8; LANES];

/// For each value from 0 to the length of a code, how often each lane met it.
pub type Counts = [[u16; LANES]; Rules::MAX_LENGTH + 1];

pub const NO_COUNTS: Counts = [[0; LANES]; Rules::MAX_LENGTH + 1];

/// Work for the vector unit, compiled for codes of up to `PLACES` digits, whose verdicts fit in
/// `BYTES` bytes at a bit each.
pub trait Job {
    type Output;

    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) -> Self::Output;
}

/// The instructions to use.
#[derive(Clone, Copy)]
pub struct Kernel(Level);

impl Kernel {
    pub fn best() -> Self {
        Self(Level::new())
    }

    #[inline]
    pub fn run<J: Job>(self, length: usize, job: J) -> J::Output {
        match length {
            ..=4 => dispatch!(self.0, simd => job.run::<_, 4, 2>(simd)),
            5 => dispatch!(self.0, simd => job.run::<_, 5, 3>(simd)),
            6..=7 => dispatch!(self.0, simd => job.run::<_, 7, 5>(simd)),
            _ => dispatch!(self.0, simd => job.run::<_, 10, 9>(simd)),
        }
    }
}
