//! One pass over the codes: which fit the clues, and which nearly do.

use std::collections::{BTreeSet, HashMap};

use baseball_core::{Clue, Guess, Rules};

use crate::board::Board;
use crate::code::scramble;

/// With more near codes than this, the next clue starts from all codes again.
const MOST_NEAR: usize = 1 << 20;

const ALL_DIGITS: u16 = (1 << 10) - 1;

/// A code that fits all clues, or all but one.
#[derive(Clone, Copy)]
struct Near {
    code: Guess,
    missed: Option<u32>,
}

#[derive(Clone)]
pub struct Survey {
    pub remaining: u64,
    /// The clues that some code misses while it fits all others.
    pub suspects: BTreeSet<usize>,
    /// As bits: the digits that some candidate holds, and those outside the rules.
    digits: u16,
    outside: u16,
    /// The candidates whose lot has at least `thinning` zeros: all of them, if they are few.
    sample: Vec<(Guess, u32)>,
    thinning: u32,
    near: Option<Vec<Near>>,
    /// No clue from this index on was looked at.
    horizon: usize,
}

/// The clues that can tell anything, with their indexes. A third copy of a clue cannot.
pub struct Sieve(Vec<(usize, Clue)>);

impl Survey {
    pub fn of(rules: Rules, clues: &[Clue]) -> Self {
        let outside = ALL_DIGITS - rules.digits().map(|digit| 1 << digit).sum::<u16>();
        let (sieve, mut survey) = (Sieve::new(clues), Self::empty(outside, 0));
        for code in rules.codes() {
            match sieve.sift(code) {
                Ok(near) => survey.note(near),
                Err(second_miss) => survey.horizon = survey.horizon.max(second_miss + 1),
            }
        }
        survey
    }

    /// The survey with one more clue, unless that takes a new pass.
    pub fn after(self, index: usize, clue: Clue) -> Option<Self> {
        let near = self.near?;
        let horizon = if near.is_empty() { self.horizon } else { index + 1 };
        let mut survey = Self::empty(self.outside, horizon);
        near.into_iter().filter_map(|near| near.after(index, clue)).for_each(|n| survey.note(n));
        Some(survey)
    }

    /// Once every code has missed two clues, later ones change nothing.
    pub fn depends_on(&self, index: usize) -> bool {
        index < self.horizon || self.remaining > 0 || !self.suspects.is_empty()
    }

    /// Whether the sample holds every candidate.
    pub fn is_complete(&self) -> bool {
        self.thinning == 0
    }

    pub fn sample(&self) -> impl Iterator<Item = Guess> {
        self.sample.iter().map(|&(code, _)| code)
    }

    /// Up to `most` candidates, in ascending order, drawn by a fixed lot.
    pub fn drawn(&self, most: usize) -> Vec<Guess> {
        let mut drawn: Vec<_> = self.sample().zip(0..).map(|(c, at)| (scramble(!at), c)).collect();
        drawn.sort_unstable();
        let drawn: BTreeSet<_> = drawn.into_iter().take(most).map(|(_, code)| code).collect();
        drawn.into_iter().collect()
    }

    pub fn rules_out(&self, digit: u8) -> bool {
        self.digits & 1 << digit == 0
    }

    fn empty(outside: u16, horizon: usize) -> Self {
        let (suspects, sample, near) = (BTreeSet::new(), Vec::new(), Some(Vec::new()));
        let (remaining, thinning, digits) = (0, 0, outside);
        Self { remaining, suspects, digits, outside, sample, thinning, near, horizon }
    }

    fn note(&mut self, near: Near) {
        self.near.take_if(|kept| kept.len() == MOST_NEAR);
        self.near.iter_mut().for_each(|kept| kept.push(near));
        match near.missed {
            None => self.note_candidate(near.code),
            Some(index) if self.remaining == 0 => self.suspects.extend([index as usize]),
            Some(_) => (),
        }
    }

    fn note_candidate(&mut self, code: Guess) {
        self.remaining += 1;
        if self.digits != ALL_DIGITS {
            code.digits().for_each(|digit| self.digits |= 1 << digit);
        }
        let lot = scramble(self.remaining).trailing_zeros();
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

impl Near {
    fn after(self, index: usize, clue: Clue) -> Option<Self> {
        match self.missed {
            _ if clue.fits(self.code.into()) => Some(self),
            None => Some(Self { missed: Some(index as u32), ..self }),
            Some(_) => None,
        }
    }
}

impl Sieve {
    pub fn new(clues: &[Clue]) -> Self {
        let mut copies = HashMap::<Clue, usize>::new();
        let telling = |&(_, clue): &(usize, Clue)| {
            *copies.entry(clue).and_modify(|count| *count += 1).or_insert(1) <= 2
        };
        Self(clues.iter().copied().enumerate().filter(telling).collect())
    }

    pub fn fitting(self, rules: Rules) -> impl Iterator<Item = Guess> {
        rules.codes().filter(move |&code| self.0.iter().all(|(_, clue)| clue.fits(code.into())))
    }

    /// Fails with the index of the second clue that the code misses.
    fn sift(&self, code: Guess) -> Result<Near, usize> {
        let narrow = |near: Near, &(index, clue)| near.after(index, clue).ok_or(index);
        self.0.iter().try_fold(Near { code, missed: None }, narrow)
    }
}
