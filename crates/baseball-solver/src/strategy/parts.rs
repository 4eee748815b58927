//! Splitting plain codes, for trees that come from outside.

use std::collections::BTreeMap;

use baseball_core::{Guess, Secret, Verdict};

use crate::partition::VerdictIndex;

/// The parts other than the home run, in the order of a step's branches.
pub fn losing_parts(guess: Guess, secrets: &[Guess]) -> Vec<(Verdict, Vec<Guess>)> {
    let mut parts = BTreeMap::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let verdict = Secret::from(secret).score(guess);
        let (_, part) = parts.entry(VerdictIndex::from(verdict)).or_insert((verdict, Vec::new()));
        part.push(secret);
    }
    parts.into_values().collect()
}
