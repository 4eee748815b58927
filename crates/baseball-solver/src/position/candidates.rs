//! One pass over the codes: which fit the clues, and which nearly do.

use std::collections::BTreeSet;

use baseball_core::{Clue, Guess, Rules};

use super::sieve::{NearFit, Sieve};
use crate::partition::{Board, scramble};

/// With more near fits than this, none are kept, and the next clue starts from all codes again.
const MOST_NEAR_FITS: usize = 1 << 20;

/// What a pass over all codes found.
///
/// `count` and `absent` are always exact. `sample` holds the candidates themselves, or some of them
/// if there are too many. `near_fits` holds the codes that miss at most one clue: the next clue
/// only needs to look at those, and when no candidate is left they give the `suspects`.
#[derive(Clone, Default)]
pub struct Candidates {
    pub count: u64,
    /// The clues that some code misses while it fits all others.
    pub suspects: BTreeSet<usize>,
    /// Sets of digits, with a bit for each: those of the rules, and those that no candidate holds.
    digits: u64,
    absent: u64,
    /// A sample of the candidates. Each gets a hash, and is kept if that ends in at least
    /// `thinning` zero bits, so each step of `thinning` halves the sample. That number of bits is
    /// stored beside it.
    sample: Vec<(Guess, u32)>,
    thinning: u32,
    near_fits: Option<Vec<NearFit>>,
    /// Every code had missed two clues before this index, unless it is a near fit.
    horizon: usize,
}

impl Candidates {
    pub fn of(rules: Rules, clues: &[Clue]) -> Self {
        let sieve = Sieve::new(clues);
        let mut found = Self::none(rules.digit_set().iter().map(|digit| 1 << digit).sum(), 0);
        for code in rules.codes() {
            match sieve.sift(code) {
                Ok(fit) => found.note(fit),
                Err(second_miss) => found.horizon = found.horizon.max(second_miss + 1),
            }
        }
        found
    }

    /// The candidates after one more clue, unless that takes a new pass.
    pub fn after(self, index: usize, clue: Clue) -> Option<Self> {
        let near_fits = self.near_fits?;
        let horizon = if near_fits.is_empty() { self.horizon } else { index + 1 };
        let mut found = Self::none(self.digits, horizon);
        for fit in near_fits.into_iter().filter_map(|fit| fit.after(index, clue)) {
            found.note(fit);
        }
        Some(found)
    }

    /// Whether changing the clue at `index` can change the result. It cannot if every code has
    /// missed two earlier clues.
    pub fn depend_on(&self, index: usize) -> bool {
        index < self.horizon || self.count > 0 || !self.suspects.is_empty()
    }

    /// Whether the sample holds every candidate.
    pub fn are_all_kept(&self) -> bool {
        self.thinning == 0
    }

    pub fn sample(&self) -> impl Iterator<Item = Guess> {
        self.sample.iter().map(|&(code, _)| code)
    }

    /// Up to `most` candidates, chosen by a hash so that they are spread out and the same on every
    /// run.
    pub fn drawn(&self, most: usize) -> BTreeSet<Guess> {
        let lots = (0..).map(|index: u64| scramble(!index));
        let mut drawn = Vec::from_iter(lots.zip(self.sample()));
        drawn.sort_unstable();
        drawn.into_iter().take(most).map(|(_, code)| code).collect()
    }

    pub fn rules_out(&self, digit: u8) -> bool {
        self.absent >> digit & 1 == 1
    }

    fn none(digits: u64, horizon: usize) -> Self {
        Self { digits, absent: digits, near_fits: Some(Vec::new()), horizon, ..Self::default() }
    }

    fn note(&mut self, fit: NearFit) {
        match &mut self.near_fits {
            Some(kept) if kept.len() < MOST_NEAR_FITS => kept.push(fit),
            _ => self.near_fits = None,
        }
        match fit.missed {
            None => self.note_candidate(fit.code),
            Some(index) if self.count == 0 => _ = self.suspects.insert(index as usize),
            Some(_) => (),
        }
    }

    fn note_candidate(&mut self, code: Guess) {
        self.count += 1;
        if self.absent != 0 {
            self.absent &= !code.digits().fold(0, |bits, digit| bits | 1 << digit);
        }
        let lot = scramble(self.count).trailing_zeros();
        if lot >= self.thinning {
            self.sample.push((code, lot));
            self.thin();
        }
    }

    fn thin(&mut self) {
        if self.sample.len() > Board::MAX_SECRETS {
            self.thinning += 1;
            self.sample.retain(|&(_, lot)| lot >= self.thinning);
        }
    }
}
