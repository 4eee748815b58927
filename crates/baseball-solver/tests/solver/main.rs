//! The solver through its public interface.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]
// Without the feature, the helpers of the tests that need it are left over.
#![cfg_attr(not(feature = "serde"), allow(unused))]

mod advice;
mod bouts;
mod budgets;
mod by_position;
mod candidates_only;
mod chances;
mod climbing;
mod clues;
mod endgames;
mod exact;
mod largest;
mod last_turns;
mod narrow;
mod ratings;
mod reference;
mod reviews;
mod strategies;
mod trees;
mod two_attempts;
mod unsearched;
mod wins;

use std::time::Duration;

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_sheet::read_clue;
use baseball_solver::{Position, Watch};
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

fn within(milliseconds: u64) -> Watch {
    Watch::new().with_budget(Duration::from_millis(milliseconds))
}

/// `length` digits from 0 to `digits - 1`, with no limit.
fn rules(length: usize, digits: u8, repeats: bool) -> Rules {
    Rules::MOO
        .to_builder()
        .length(length)
        .digit_set(first_digits(digits))
        .repeats(repeats)
        .build()
        .unwrap()
}

fn first_digits(count: u8) -> baseball_core::DigitSet {
    format!("0-{}", char::from_digit(u32::from(count) - 1, 36).unwrap()).parse().unwrap()
}

fn free(rules: Rules) -> Rules {
    rules.to_builder().free_guesses(true).build().unwrap()
}

fn position(rules: Rules, lines: &[&str]) -> Position {
    let clues: Vec<Clue> = lines.iter().map(|line| read_clue(rules, line).unwrap()).collect();
    Position::with_clues(rules, &clues).unwrap()
}

/// Every shape of rules with up to six places and `most` guesses.
fn all_small_rules(most: u64) -> Vec<Rules> {
    let shapes = (1..=6).flat_map(|length| {
        (1..=10).flat_map(move |digits| (0..8).map(move |flags| (length, digits, flags)))
    });
    let all = shapes.filter_map(|(length, digits, flags)| {
        let rules = Rules::MOO.to_builder().length(length).digit_set(first_digits(digits));
        rules
            .repeats(flags & 1 == 1)
            .leading_zero(flags & 2 == 0)
            .free_guesses(flags > 3)
            .build()
            .ok()
    });
    let differs = |rules: &Rules| !rules.free_guesses() || rules.guess_count() > rules.code_count();
    all.filter(differs).filter(|rules| rules.guess_count() <= most).collect()
}

fn limited(rules: Rules, attempts: u32) -> Rules {
    rules.to_builder().attempts(Some(attempts)).build().unwrap()
}

fn clue(rules: Rules, secret: Guess, guess: Guess) -> Clue {
    Clue::new(rules, guess, Secret::from(secret).score(guess)).unwrap()
}

/// Rules of at most `most` guesses, a secret, and some true clues to it.
fn games(most: u64, clues: usize) -> impl Strategy<Value = (Rules, Guess, Vec<Clue>)> {
    use baseball_core::strategies::{guess, secret, small_rules};
    small_rules(most).prop_flat_map(move |rules| {
        (
            secret(rules).prop_map(|secret| secret.reveal()),
            prop::collection::vec(guess(rules), 0..=clues),
        )
            .prop_map(move |(secret, guesses)| {
                let losing = guesses.into_iter().filter(|&guess| guess != secret);
                (rules, secret, losing.map(|guess| clue(rules, secret, guess)).collect())
            })
    })
}

/// A value as it comes back from postcard, bincode, and MessagePack by position and by name.
#[cfg(feature = "serde")]
fn through_compact_formats<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> [T; 4] {
    [
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
        bincode::deserialize(&bincode::serialize(value).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec(value).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(value).unwrap()).unwrap(),
    ]
}
