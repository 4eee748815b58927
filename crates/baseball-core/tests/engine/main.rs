//! The engine through its public interface.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]
// Without a feature, the helpers of the tests that need it are left over.
#![cfg_attr(not(all(feature = "proptest", feature = "serde")), allow(unused))]

mod codes;
mod duel;
mod game;
mod hosting;
mod letters;
mod reference;
mod rules;
mod scoring;
mod seeds;
#[cfg(feature = "serde")]
mod stored;
mod verdicts;

use baseball_core::Rules;
use proptest::test_runner::{Config, RngSeed};

const PRESETS: [Rules; 4] = [Rules::STANDARD, Rules::CLASSIC, Rules::MOO, Rules::MASTERMIND];

fn seeded() -> Config {
    Config {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
