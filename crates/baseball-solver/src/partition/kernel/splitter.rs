//! Splitting one set by one guess after another. Here the lanes hold secrets.

use baseball_core::Rules;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use crate::partition::board::{Board, BoardGuess, Id};
use crate::partition::code::{MAX_DIGITS, PackedCode, Tally};
use crate::partition::lanes::{Job, WIDE_LANES};
use crate::partition::verdict::VerdictIndex;

/// The first verdict with each number of digits in common.
pub const FIRST_VERDICTS: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0];

/// A set, and its parts under the last guess as bit masks. Nothing is allocated for a guess, and
/// only the parts that are asked for are listed.
#[derive(Clone)]
pub struct Splitter<'a> {
    board: &'a Board,
    set: &'a [Id],
    batches: Vec<Batch>,
    sizes: [u16; VerdictIndex::COUNT],
}

/// A secret in each lane.
#[derive(Clone)]
pub struct Batch {
    digits: [[u8; WIDE_LANES]; Rules::MAX_LENGTH],
    /// How often each digit occurs.
    tallies: [[u8; WIDE_LANES]; MAX_DIGITS],
    used_lanes: u64,
    /// The lanes that gave each verdict.
    parts: [u64; VerdictIndex::COUNT],
}

struct SplitBy<'s, 'a>(&'s mut Splitter<'a>, PackedCode);

impl<'a> Splitter<'a> {
    pub fn new(board: &'a Board, set: &'a [Id]) -> Self {
        let batch =
            |ids: &[Id]| Batch::new(board.rules, ids.iter().map(|&id| board.secret(id).code));
        let batches = set.chunks(WIDE_LANES).map(batch).collect();
        Self { board, set, batches, sizes: [0; VerdictIndex::COUNT] }
    }

    #[inline]
    pub fn split(&mut self, guess: BoardGuess) {
        self.board.run(SplitBy(self, guess.code));
    }

    /// The size of each losing part, by verdict.
    #[inline]
    pub fn sizes(&self) -> &[u16] {
        &self.sizes[..self.board.home_run()]
    }

    /// Replaces the content of `part` with the secrets that gave a verdict.
    #[inline]
    pub fn list(&self, verdict: usize, part: &mut Vec<Id>) {
        part.clear();
        for (batch, ids) in self.batches.iter().zip(self.set.chunks(WIDE_LANES)) {
            let mut lanes = batch.parts[verdict];
            while lanes != 0 {
                part.push(ids[lanes.trailing_zeros() as usize]);
                lanes &= lanes - 1;
            }
        }
    }
}

impl Job for SplitBy<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) {
        let Self(Splitter { board, batches, sizes, .. }, guess) = self;
        let count = VerdictIndex::new(PLACES, PLACES).get();
        sizes[..count].fill(0);
        for batch in batches {
            let verdicts = batch.verdicts(simd, guess, board.length());
            batch.sort_lanes(verdicts, &mut sizes[..count]);
        }
    }
}

impl Batch {
    pub fn new(rules: Rules, codes: impl ExactSizeIterator<Item = PackedCode>) -> Self {
        let mut batch = Self::with_lanes(codes.len());
        for (lane, code) in codes.enumerate() {
            for (place, digit) in code.digits(rules.length()).enumerate() {
                batch.digits[place][lane] = digit;
                batch.tallies[usize::from(digit)][lane] += 1;
            }
        }
        batch
    }

    fn with_lanes(used: usize) -> Self {
        Self {
            digits: [[0; WIDE_LANES]; Rules::MAX_LENGTH],
            tallies: [[0; WIDE_LANES]; MAX_DIGITS],
            used_lanes: u64::MAX >> (WIDE_LANES - used),
            parts: [0; VerdictIndex::COUNT],
        }
    }

    #[inline(always)]
    pub fn verdicts<S: Simd>(&self, simd: S, guess: PackedCode, length: usize) -> u8x64<S> {
        let first = u8x64::block_splat(u8x16::load_array_ref(simd, &FIRST_VERDICTS));
        let mut verdicts = first.swizzle_dyn_within_blocks(self.shared(simd, guess, length));
        for (place, digits) in self.digits[..length].iter().enumerate() {
            let strikes = u8x64::load_array_ref(simd, digits).simd_eq(guess.digit(place));
            verdicts -= strikes.to_vector().cast_unsigned();
        }
        verdicts
    }

    /// The guess's second copy of a digit is shared with the secrets that have more than one.
    #[inline(always)]
    fn shared<S: Simd>(&self, simd: S, guess: PackedCode, length: usize) -> u8x64<S> {
        let mut shared = u8x64::splat(simd, 0);
        let mut earlier = Tally::default();
        for place in 0..length {
            let digit = usize::from(guess.digit(place));
            let copies = u8x64::load_array_ref(simd, &self.tallies[digit]);
            shared -= copies.simd_gt(earlier.count(digit)).to_vector().cast_unsigned();
            earlier = earlier.with(digit);
        }
        shared
    }

    #[inline(always)]
    fn sort_lanes<S: Simd>(&mut self, verdicts: u8x64<S>, sizes: &mut [u16]) {
        for (verdict, size) in sizes.iter_mut().enumerate() {
            let lanes = verdicts.simd_eq(verdict as u8).to_bitmask() & self.used_lanes;
            self.parts[verdict] = lanes;
            *size += lanes.count_ones() as u16;
        }
    }
}
