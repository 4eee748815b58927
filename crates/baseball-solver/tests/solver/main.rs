//! The solver through its public interface.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

mod advice;
mod bouts;
mod clues;
mod exact;
mod reference;
mod sheets;
mod strategies;

use baseball_core::{Clue, Guess, Rules, Secret};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(425);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// `length` digits from 0 to `digits - 1`, with no limit.
fn rules(length: usize, digits: u8, repeats: bool) -> Rules {
    Rules::MOO.to_builder().length(length).digits(0..=digits - 1).repeats(repeats).build().unwrap()
}

fn limited(rules: Rules, attempts: u32) -> Rules {
    rules.to_builder().attempts(Some(attempts)).build().unwrap()
}

fn clue(rules: Rules, secret: Guess, guess: Guess) -> Clue {
    Clue::new(rules, guess, Secret::from(secret).score(guess)).unwrap()
}

/// Rules of at most `most` codes, a secret, and some true clues to it.
fn games(most: u64, clues: usize) -> impl Strategy<Value = (Rules, Guess, Vec<Clue>)> {
    use baseball_core::strategies::{guess, rules};
    let small = rules().prop_filter("too many codes", move |rules| rules.code_count() <= most);
    small.prop_flat_map(move |rules| {
        (guess(rules), prop::collection::vec(guess(rules), 0..=clues)).prop_map(
            move |(secret, guesses)| {
                let losing = guesses.into_iter().filter(|&guess| guess != secret);
                (rules, secret, losing.map(|guess| clue(rules, secret, guess)).collect())
            },
        )
    })
}
