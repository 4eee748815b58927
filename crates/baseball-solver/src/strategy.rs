//! Whole strategies.

mod grower;
mod one_step;
mod parts;
mod step;
#[cfg(feature = "serde")]
mod stored;

use baseball_core::{Clue, Rules};

pub(crate) use grower::Root;
pub(crate) use one_step::{OneStep, guesses_alike, part_costs};
pub(crate) use parts::losing_parts;
pub use step::Step;

use crate::limits;

/// A guess for every position that can arise, down to each home run.
///
/// With the feature `serde` it is stored as a versioned tree. Loading replays the tree against
/// every secret, so a strategy that exists finds them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub(crate) rules: Rules,
    /// The clues that it starts from.
    pub(crate) clues: Vec<Clue>,
    pub(crate) root: Step,
}

impl Strategy {
    /// The most guesses that the rules of a strategy may allow. After clues, larger rules do too
    /// if guesses times remaining secrets is at most the square of this.
    pub const MAX_CODES: u64 = limits::STRATEGY_CODES;

    /// The most guesses that a strategy may take for one secret.
    pub const MAX_DEPTH: usize = limits::STRATEGY_DEPTH;

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The first guess.
    pub fn root(&self) -> &Step {
        &self.root
    }

    /// How many secrets it finds with its first guess, its second, and so on.
    pub fn histogram(&self) -> Vec<u64> {
        self.root.histogram()
    }

    /// How many secrets it finds.
    pub fn secrets(&self) -> u64 {
        self.root.secrets()
    }

    /// The guesses that it takes for all secrets together.
    pub fn total(&self) -> u64 {
        self.root.total()
    }

    /// The guesses that it takes for a secret, on average.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.secrets() as f64
    }

    /// The most guesses that it takes for any secret.
    pub fn worst(&self) -> usize {
        self.root.worst()
    }

    /// How many secrets it finds within the attempts left.
    pub fn wins(&self) -> u64 {
        self.root.found_within(limits::attempts_left(self.rules, self.clues.len()))
    }
}
