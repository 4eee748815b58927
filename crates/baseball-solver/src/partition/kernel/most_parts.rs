//! The guess that splits a small set into the most parts.
//!
//! A guess's *score* is its number of parts. A family cannot score more than its *ceiling*, which
//! the digits in common give for many families at once. Families are visited from the highest
//! ceiling down, and most are never reached.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::ceilings::{Ceilings, FindCeilings};
use super::strikes::Block;
use super::verdict_bits::{BIT_TABLES, SeenVerdicts};
use crate::partition::board::{Board, BoardGuess, Id};
use crate::partition::lanes::{Job, LANES};

/// Finds the best score on a set.
pub struct MostParts<'a> {
    pub board: &'a Board,
    pub set: &'a [Id],
    pub home_run_counts_twice: bool,
}

#[derive(Clone, Copy)]
pub struct ScoredGuess {
    pub score: u8,
    pub guess: BoardGuess,
    /// Roughly the cycles that it took to find.
    pub work: usize,
}

/// The visits to the families, once their ceilings are known.
struct Visits<'a> {
    board: &'a Board,
    set: &'a [Id],
    doubled: usize,
    ceilings: &'a Ceilings,
    best: ScoredGuess,
}

impl MostParts<'_> {
    pub const MAX_SECRETS: usize = super::histogram::CAPACITY;

    /// The best score and a guess that has it, if that is over `to_beat`. Otherwise it gives any
    /// guess, and a score of at most `to_beat` that none is over.
    pub fn over(&self, to_beat: u8) -> ScoredGuess {
        let Self { board, set, .. } = *self;
        let doubled = if self.home_run_counts_twice { board.length() } else { 0 };
        let ceilings = &board.run(FindCeilings { board, set, doubled });
        let score = to_beat.min(ceilings.highest);
        let work = 3 * ceilings.rows.len() * (set.len() + 6);
        let best = ScoredGuess { score, guess: board.winner(set[0]), work };
        board.run(Visits { board, set, doubled, ceilings, best })
    }
}

impl Job for Visits<'_> {
    type Output = ScoredGuess;

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(mut self, simd: S) -> ScoredGuess {
        let mut ceiling = self.ceilings.highest;
        while self.best.score < ceiling {
            for (index, row) in self.ceilings.rows.iter().enumerate() {
                let lanes = u8x32::load_array_ref(simd, row).simd_eq(ceiling).to_bitmask();
                self.visit::<S, PLACES, BYTES>(simd, index * LANES, lanes, ceiling);
            }
            ceiling -= 1;
        }
        self.best
    }
}

impl Visits<'_> {
    /// Tries the families that `lanes` marks, until one reaches their ceiling.
    #[inline(always)]
    fn visit<S: Simd, const PLACES: usize, const BYTES: usize>(
        &mut self,
        simd: S,
        first: usize,
        mut lanes: u64,
        ceiling: u8,
    ) {
        while lanes != 0 && self.best.score < ceiling {
            let family = first + lanes.trailing_zeros() as usize;
            for block in 0..self.board.families[family].block_count() {
                let scores = self.scores::<S, PLACES, BYTES>(simd, family, block);
                self.keep_better(scores, family, block);
                self.best.work += (PLACES + BYTES) * (self.set.len() + 6);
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
        let bits = &BIT_TABLES[self.doubled];
        let mut seen = SeenVerdicts::<S, BYTES>::new(simd);
        for &id in self.set {
            let strikes = block.strikes(simd, &self.board.repeated[usize::from(id)]);
            seen.add(simd, &bits[self.board.shared_with(id, family)], strikes);
        }
        seen.count(simd)
    }

    #[inline(always)]
    fn keep_better<S: Simd>(&mut self, scores: u8x32<S>, family: usize, block: usize) {
        if scores.simd_gt(self.best.score).any_true() {
            self.best.score = scores.reduce_max();
            let lane = scores.simd_eq(self.best.score).to_bitmask().trailing_zeros() as usize;
            let code = self.board.families[family].codes[block * LANES + lane];
            self.best.guess = BoardGuess { code, family };
        }
    }
}
