//! A bit for each verdict, so that counting parts is counting bits.

use baseball_core::Rules;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::partition::verdict::VerdictIndex;

const ALL_BYTES: usize = VerdictIndex::COUNT.div_ceil(8);
const SIZES: usize = Rules::MAX_LENGTH + 1;

/// For each byte of the bits, its value for each number of strikes.
pub type BitsByStrikes = [[u8; 16]; ALL_BYTES];

/// The bits of each verdict, by the digits in common.
pub type BitTable = [BitsByStrikes; SIZES];

/// By the length at which a home run gets a second bit. At 0, none does.
pub const BIT_TABLES: &[BitTable; SIZES] = &all_tables();

/// The verdicts that each lane has met.
pub struct SeenVerdicts<S: Simd, const BYTES: usize>([u8x32<S>; BYTES]);

impl<S: Simd, const BYTES: usize> SeenVerdicts<S, BYTES> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self([u8x32::splat(simd, 0); BYTES])
    }

    #[inline(always)]
    pub fn add(&mut self, simd: S, bits: &BitsByStrikes, strikes: u8x32<S>) {
        for (byte, bits) in self.0.iter_mut().zip(bits) {
            let bits = u8x32::block_splat(u8x16::load_array_ref(simd, bits));
            *byte |= bits.swizzle_dyn_within_blocks(strikes);
        }
    }

    #[inline(always)]
    pub fn count(self, simd: S) -> u8x32<S> {
        let mut count = u8x32::splat(simd, 0);
        for byte in self.0 {
            count += byte.count_ones();
        }
        count
    }
}

const fn all_tables() -> [BitTable; SIZES] {
    let mut all = [[[[0; 16]; ALL_BYTES]; SIZES]; SIZES];
    let mut index = 0;
    while index < SIZES * SIZES {
        all[index / SIZES][index % SIZES] = bits_by_strikes(index / SIZES, index % SIZES);
        index += 1;
    }
    all
}

/// The home run's second bit is the one before its own, which no verdict can have.
const fn bits_by_strikes(length: usize, shared: usize) -> BitsByStrikes {
    let mut bits = [[0; 16]; ALL_BYTES];
    let mut strikes = 0;
    while strikes <= shared {
        let own = VerdictIndex::new(shared, strikes).get();
        set_bit(&mut bits, strikes, own);
        set_bit(&mut bits, strikes, own - (strikes == length && length > 0) as usize);
        strikes += 1;
    }
    bits
}

const fn set_bit(bits: &mut BitsByStrikes, strikes: usize, bit: usize) {
    bits[bit / 8][strikes] |= 1 << (bit % 8);
}
