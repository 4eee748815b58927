//! The guess that splits a small set into the most parts.
//!
//! Each verdict sets a bit and the home run two, so a guess's *score* is a count of bits. A family
//! cannot score more than its *ceiling*, which the census gives for 32 families at once. Families
//! are visited from the highest ceiling down, and most are never reached.

use baseball_core::Rules;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::strikes::Block;
use super::{Job, LANES, census};
use crate::board::{Board, Id, Pick};
use crate::code::{Slot, verdicts_sharing};

/// For each byte of the bits, its value for each number of strikes.
type Marks = [[u8; 16]; Slot::COUNT.div_ceil(8)];

const SIZES: usize = Rules::MAX_LENGTH + 1;

/// The marks, by length and digits in common.
const MARKS: &[[Marks; SIZES]; SIZES] = &all_marks();

/// Finds the best score on a set.
pub struct Widest<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
}

#[derive(Clone, Copy)]
pub struct Spread {
    /// The losing parts, and 2 more if the guess may be the secret.
    pub score: u8,
    pub guess: Pick,
    /// Roughly the cycles that it took to find.
    pub work: usize,
}

impl Job for Widest<'_> {
    type Output = Spread;

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) -> Spread {
        let (ceilings, mut ceiling) = self.ceilings::<S, PLACES>(simd);
        let mut best = self.before_any(ceilings.len() * self.work_of_vector::<PLACES, BYTES>());
        while best.score < ceiling {
            for (chunk, ceilings) in ceilings.iter().enumerate() {
                let lanes = ceilings.simd_eq(ceiling).to_bitmask();
                self.visit::<S, PLACES, BYTES>(simd, chunk * LANES, lanes, ceiling, &mut best);
            }
            ceiling -= 1;
        }
        best
    }
}

impl Widest<'_> {
    pub const MOST_SECRETS: usize = super::histogram::CAPACITY;

    #[inline(always)]
    fn before_any(&self, work: usize) -> Spread {
        Spread { score: 0, guess: self.board.winner(self.set[0]), work }
    }

    #[inline(always)]
    fn work_of_vector<const PLACES: usize, const BYTES: usize>(&self) -> usize {
        (PLACES + BYTES) * (self.set.len() + 6)
    }

    /// Every family's ceiling, and the highest.
    #[inline(always)]
    fn ceilings<S: Simd, const PLACES: usize>(&self, simd: S) -> (Vec<u8x32<S>>, u8) {
        let mut highest = u8x32::splat(simd, 0);
        let mut ceilings = Vec::with_capacity(self.board.stride() / LANES);
        for first in (0..self.board.stride()).step_by(LANES) {
            let ceiling = self.ceiling::<S, PLACES>(simd, first);
            highest = highest.max(ceiling);
            ceilings.push(ceiling);
        }
        (ceilings, highest.reduce_max())
    }

    /// The secrets with so many digits in common fill no more parts than there are such verdicts.
    #[inline(always)]
    fn ceiling<S: Simd, const PLACES: usize>(&self, simd: S, first: usize) -> u8x32<S> {
        let census = census::take::<S, PLACES>(simd, self.board, self.set, first);
        let (mut ceiling, length) = (census.zeros(self.set.len()).min(1), self.board.length());
        for (bin, shared) in census.bins.into_iter().zip(1..) {
            ceiling += bin.min(verdicts_sharing(shared, length) as u8);
            ceiling += bin.min(u8::from(shared == length));
        }
        ceiling
    }

    /// Tries the families that `lanes` marks, until one reaches their ceiling.
    #[inline(always)]
    fn visit<S: Simd, const PLACES: usize, const BYTES: usize>(
        &self,
        simd: S,
        first: usize,
        mut lanes: u64,
        ceiling: u8,
        best: &mut Spread,
    ) {
        while lanes != 0 && best.score < ceiling {
            let family = first + lanes.trailing_zeros() as usize;
            for block in 0..self.board.families[family].block_count() {
                let scores = self.scores::<S, PLACES, BYTES>(simd, family, block);
                self.keep_better(scores, family, block, best);
                best.work += self.work_of_vector::<PLACES, BYTES>();
            }
            lanes &= lanes - 1;
        }
    }

    #[inline(always)]
    fn scores<S: Simd, const PLACES: usize, const BYTES: usize>(
        &self,
        simd: S,
        family: usize,
        block: usize,
    ) -> u8x32<S> {
        let block = Block::<S, PLACES>::load(simd, self.board.families[family].block(block));
        let (marks, mut seen) = (&MARKS[self.board.length()], Seen::<S, BYTES>::new(simd));
        for &id in self.set {
            let strikes = block.strikes(simd, &self.board.splats[usize::from(id)]);
            seen.mark(simd, &marks[self.board.shared_with(id, family)], strikes);
        }
        seen.count(simd)
    }

    #[inline(always)]
    fn keep_better<S: Simd>(
        &self,
        scores: u8x32<S>,
        family: usize,
        block: usize,
        best: &mut Spread,
    ) {
        if scores.simd_gt(best.score).any_true() {
            let score = scores.reduce_max();
            let lane = scores.simd_eq(score).to_bitmask().trailing_zeros() as usize;
            let code = self.board.families[family].codes[block * LANES + lane];
            *best = Spread { score, guess: Pick { code, family }, ..*best };
        }
    }
}

/// A bit per verdict in every lane.
struct Seen<S: Simd, const BYTES: usize>([u8x32<S>; BYTES]);

impl<S: Simd, const BYTES: usize> Seen<S, BYTES> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self([u8x32::splat(simd, 0); BYTES])
    }

    #[inline(always)]
    fn mark(&mut self, simd: S, marks: &Marks, strikes: u8x32<S>) {
        for (byte, marks) in self.0.iter_mut().zip(marks) {
            let marks = u8x32::block_splat(u8x16::load_array_ref(simd, marks));
            *byte |= marks.swizzle_dyn_within_blocks(strikes);
        }
    }

    #[inline(always)]
    fn count(self, simd: S) -> u8x32<S> {
        let mut count = u8x32::splat(simd, 0);
        for byte in self.0 {
            count += byte.count_ones();
        }
        count
    }
}

const fn all_marks() -> [[Marks; SIZES]; SIZES] {
    let (mut all, mut index) = ([[[[0; 16]; Slot::COUNT.div_ceil(8)]; SIZES]; SIZES], SIZES);
    while index < SIZES * SIZES {
        all[index / SIZES][index % SIZES] = marks(index / SIZES, index % SIZES);
        index += 1;
    }
    all
}

/// The home run's second bit is the slot before its own, which no verdict can have.
const fn marks(length: usize, shared: usize) -> Marks {
    let (mut marks, mut strikes) = ([[0; 16]; Slot::COUNT.div_ceil(8)], 0);
    while strikes <= shared {
        let own = Slot::new(shared, strikes).index();
        let second = own - (strikes == length) as usize;
        marks[own / 8][strikes] |= 1 << (own % 8);
        marks[second / 8][strikes] |= 1 << (second % 8);
        strikes += 1;
    }
    marks
}
