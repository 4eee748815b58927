//! The codes that fit the clues or, where none does, those that nearly do.

use std::collections::BTreeSet;

use baseball_core::{Clue, Guess, Rules};

use super::sieve::{NearFit, Prefix, Sieve};
use crate::partition::{Alphabet, Board, PackedCode, scramble};

/// With more near fits than this, none are kept, and the next clue starts from all codes again.
const MOST_NEAR_FITS: usize = 1 << 20;

/// The most secrets in the sample that is weighed in place of a position that is too large.
const SAMPLE_SECRETS: usize = 1024;

/// What a walk through the codes found. `count` and `digits` are always exact.
#[derive(Clone, Default)]
pub struct Candidates {
    pub count: u64,
    /// A bit for each digit that some candidate holds.
    digits: u64,
    /// All candidates in ascending order or, if they are too many for a board, only the sample.
    kept: Vec<Guess>,
    /// This is only looked into where there is no candidate.
    pub contradiction: Contradiction,
}

/// Why no code fits. The next clue only needs to look at the `near_fits`.
#[derive(Clone, Default)]
pub struct Contradiction {
    /// The clues that some code misses while it fits all others.
    pub suspects: BTreeSet<usize>,
    near_fits: Option<Vec<NearFit>>,
    /// The clues before this index are enough to rule out every code twice, except the near fits.
    horizon: usize,
}

/// The candidates as they are met. Each gets a hash of its number, and is kept if that ends in at
/// least `thinning` zero bits, so each step of `thinning` halves those that are kept.
#[derive(Default)]
struct Census {
    count: u64,
    /// A bit for the rank of each digit that was met.
    ranks: u16,
    /// With the zero bits of each one's hash.
    kept: Vec<(PackedCode, u32)>,
    thinning: u32,
}

impl Candidates {
    pub fn of(rules: Rules, clues: &[Clue]) -> Self {
        let sieve = Sieve::new(rules, clues);
        let mut census = Census::default();
        for batch in sieve.clone().fitting() {
            census.note(&batch);
        }
        if census.count == 0 {
            return Self { contradiction: Contradiction::of(&sieve), ..Self::default() };
        }
        census.candidates(rules)
    }

    /// The candidates after one more clue, unless that takes a new walk.
    pub fn after(mut self, index: usize, clue: Clue) -> Option<Self> {
        if self.count == 0 {
            return Some(Self { contradiction: self.contradiction.after(index, clue)?, ..self });
        }
        let were_all_kept = self.are_all_kept();
        self.kept.retain(|&code| clue.fits(code.into()));
        self.count = self.kept.len() as u64;
        self.digits = self.kept().flat_map(Guess::digits).fold(0, |bits, digit| bits | 1 << digit);
        (were_all_kept && self.count > 0).then_some(self)
    }

    /// Whether changing the clue at `index` can change the result. It cannot if every code has
    /// missed two earlier clues.
    pub fn depend_on(&self, index: usize) -> bool {
        let Contradiction { suspects, horizon, .. } = &self.contradiction;
        self.count > 0 || index < *horizon || !suspects.is_empty()
    }

    pub fn are_all_kept(&self) -> bool {
        self.kept.len() as u64 == self.count
    }

    pub fn kept(&self) -> impl Iterator<Item = Guess> {
        self.kept.iter().copied()
    }

    /// Some candidates in ascending order, spread out and the same on every run.
    pub fn sample(&self) -> Vec<Guess> {
        drawn(self.kept.len()).map(|index| self.kept[index]).collect()
    }

    pub fn rules_out(&self, digit: u8) -> bool {
        self.digits >> digit & 1 == 0
    }
}

impl Contradiction {
    fn of(sieve: &Sieve) -> Self {
        let mut found = Self { near_fits: Some(Vec::new()), ..Self::default() };
        for fit in sieve.near_fits() {
            match fit {
                Ok(fit) => found.note(fit),
                Err(second_miss) => found.horizon = found.horizon.max(second_miss + 1),
            }
        }
        found
    }

    fn after(self, index: usize, clue: Clue) -> Option<Self> {
        let near_fits = self.near_fits?;
        let horizon = if near_fits.is_empty() { self.horizon } else { index + 1 };
        let mut found = Self { near_fits: Some(Vec::new()), horizon, ..Self::default() };
        for fit in near_fits.into_iter().filter(|fit| clue.fits(fit.code.into())) {
            found.note(fit);
        }
        Some(found)
    }

    fn note(&mut self, fit: NearFit) {
        self.suspects.insert(fit.missed);
        match &mut self.near_fits {
            Some(kept) if kept.len() < MOST_NEAR_FITS => kept.push(fit),
            _ => self.near_fits = None,
        }
    }
}

impl Census {
    fn note(&mut self, batch: &[Prefix]) {
        self.ranks = batch.iter().fold(self.ranks, |ranks, whole| ranks | whole.digits);
        for (whole, number) in batch.iter().zip(self.count + 1..) {
            let lot = scramble(number).trailing_zeros();
            if lot >= self.thinning {
                self.keep(whole.code, lot);
            }
        }
        self.count += batch.len() as u64;
    }

    fn keep(&mut self, code: PackedCode, lot: u32) {
        self.kept.push((code, lot));
        if self.kept.len() > Board::MAX_SECRETS {
            self.thinning += 1;
            self.kept.retain(|&(_, lot)| lot >= self.thinning);
        }
    }

    fn candidates(mut self, rules: Rules) -> Candidates {
        if self.thinning > 0 {
            self.kept = drawn(self.kept.len()).map(|index| self.kept[index]).collect();
        }
        let alphabet = Alphabet::new(rules);
        let kept = self.kept.iter().map(|&(code, _)| alphabet.unpack(code)).collect();
        let ranked = rules.digit_set().iter().enumerate();
        let digits = ranked.map(|(rank, digit)| u64::from(self.ranks >> rank & 1) << digit).sum();
        Candidates { count: self.count, digits, kept, ..Candidates::default() }
    }
}

/// The indexes of the sample among so many codes: those with the lowest hashes, in ascending order.
fn drawn(codes: usize) -> impl Iterator<Item = usize> {
    let lot = |index: usize| scramble(!(index as u64));
    let mut lots = Vec::from_iter((0..codes).map(lot));
    let highest = if codes > SAMPLE_SECRETS {
        *lots.select_nth_unstable(SAMPLE_SECRETS - 1).1
    } else {
        u64::MAX
    };
    (0..codes).filter(move |&index| lot(index) <= highest)
}
