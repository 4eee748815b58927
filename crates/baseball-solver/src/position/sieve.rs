//! Holding all codes against the clues. A [walk] follows the first eight clues at once. They leave
//! few codes, and only those are scored against any further clues.

mod needs;
mod walk;

use std::collections::HashMap;

use baseball_core::{Clue, Guess, Rules};

pub use walk::Prefix;

use crate::partition::Alphabet;
use needs::Needs;
use walk::Walk;

#[derive(Clone)]
pub struct Sieve {
    rules: Rules,
    alphabet: Alphabet,
    /// The clues with their indexes. Only whether a code misses none, one or more of them matters,
    /// so a clue is kept at most twice however often it stands.
    clues: Vec<(usize, Clue)>,
}

/// A code that misses one clue, and fits all others.
#[derive(Clone, Copy)]
pub struct NearFit {
    pub code: Guess,
    /// The index of that clue.
    pub missed: usize,
}

impl Sieve {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let mut copies = HashMap::<Clue, usize>::new();
        let is_telling =
            |&(_, clue): &_| *copies.entry(clue).and_modify(|n| *n += 1).or_insert(1) <= 2;
        let clues = clues.iter().copied().enumerate().filter(is_telling).collect();
        Self { rules, alphabet: Alphabet::new(rules), clues }
    }

    /// The codes that fit every clue, in ascending order and a batch at a time.
    pub fn fitting(self) -> impl Iterator<Item = Vec<Prefix>> {
        Walk::new(self.rules, &self.clues, false).map(move |mut batch| {
            if self.clues.len() > Needs::CLUES {
                batch.retain(|&whole| self.misses(whole).1.next().is_none());
            }
            batch
        })
    }

    /// Where no code fits every clue, this gives each code that misses only one as `Ok`.
    ///
    /// An `Err` is the index of a clue at which some codes had their second miss. The highest such
    /// index is the last clue that was needed to rule out all the other codes.
    pub fn near_fits(&self) -> impl Iterator<Item = Result<NearFit, usize>> {
        let last_followed = self.clues.iter().take(Needs::CLUES).next_back();
        let sifted =
            Walk::new(self.rules, &self.clues, true).flatten().filter_map(|whole| self.sift(whole));
        sifted.chain(last_followed.map(|&(index, _)| Err(index)))
    }

    fn sift(&self, whole: Prefix) -> Option<Result<NearFit, usize>> {
        let (code, mut misses) = self.misses(whole);
        let missed = misses.next()?;
        Some(misses.next().map_or(Ok(NearFit { code, missed }), Err))
    }

    /// A code from the walk, and the indexes of the clues that it misses.
    fn misses(&self, whole: Prefix) -> (Guess, impl Iterator<Item = usize>) {
        let code = self.alphabet.unpack(whole.code);
        let followed = whole.needs.first_unmet().map(|byte| &self.clues[byte]);
        let further =
            self.clues.iter().skip(Needs::CLUES).filter(move |it| !it.1.fits(code.into()));
        (code, followed.into_iter().chain(further).map(|&(index, _)| index))
    }
}
