//! The real binary, through pipes and on a terminal.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

mod docs;
mod duel;
mod endings;
mod languages;
mod log;
#[cfg(unix)]
mod logged_duels;
mod play;
mod program;
mod race;
mod review;
mod rules;
mod save;
mod score;
mod slips;
mod solve;
mod strategy;
#[cfg(unix)]
mod terminal;
mod words;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(425), failure_persistence: None, ..Config::default() }
}
