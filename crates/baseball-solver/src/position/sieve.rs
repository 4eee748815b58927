//! Holding codes against clues.

use std::collections::HashMap;

use baseball_core::{Clue, Guess, Rules};

/// A code that fits all clues, or all but one.
#[derive(Clone, Copy)]
pub struct NearFit {
    pub code: Guess,
    /// The index of the clue that it misses.
    pub missed: Option<u32>,
}

/// The clues with their indexes. Only whether a code misses none, one or more of them matters, so a
/// clue is kept at most twice however often it stands.
pub struct Sieve(Vec<(usize, Clue)>);

impl NearFit {
    #[inline]
    pub fn after(self, index: usize, clue: Clue) -> Option<Self> {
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
        let mut telling = Vec::new();
        for (index, &clue) in clues.iter().enumerate() {
            let count = copies.entry(clue).or_default();
            *count += 1;
            if *count <= 2 {
                telling.push((index, clue));
            }
        }
        Self(telling)
    }

    pub fn fitting(self, rules: Rules) -> impl Iterator<Item = Guess> {
        rules.codes().filter(move |&code| self.0.iter().all(|(_, clue)| clue.fits(code.into())))
    }

    /// Fails with the index of the second clue that the code misses.
    #[inline]
    pub fn sift(&self, code: Guess) -> Result<NearFit, usize> {
        let mut fit = NearFit { code, missed: None };
        for &(index, clue) in &self.0 {
            fit = fit.after(index, clue).ok_or(index)?;
        }
        Ok(fit)
    }
}
