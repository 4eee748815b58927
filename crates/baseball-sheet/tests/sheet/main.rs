//! The clue reader through its public interface.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

mod agreement;
mod columns;
mod labels;
mod notes;
mod sections;
mod sheets;
mod titles;
mod turns;

use baseball_core::strategies::{guess, secret, small_rules};
use baseball_core::{Clue, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(425);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The size of a range to test. `.ci/run` sets `EXHAUSTIVE`, and so takes the larger one.
fn sized<T>(quick: T, exhaustive: T) -> T {
    if std::env::var_os("EXHAUSTIVE").is_some() { exhaustive } else { quick }
}

/// `length` digits from a range such as `0-F`, with no limit.
fn rules(length: usize, digits: &str, repeats: bool) -> Rules {
    let builder = Rules::MOO.to_builder().length(length).repeats(repeats);
    builder.digit_set(digits.parse().unwrap()).build().unwrap()
}

/// Up to five true clues to one secret, none of them a home run.
fn clues(rules: Rules) -> impl Strategy<Value = Vec<Clue>> {
    (secret(rules), prop::collection::vec(guess(rules), 0..=5)).prop_map(|(secret, guesses)| {
        let all = guesses.into_iter().map(|guess| secret.clue(guess));
        all.filter(|clue| !clue.verdict().is_home_run()).collect()
    })
}

fn games() -> impl Strategy<Value = (Rules, Vec<Clue>)> {
    small_rules(u64::MAX).prop_flat_map(|rules| (Just(rules), clues(rules)))
}
