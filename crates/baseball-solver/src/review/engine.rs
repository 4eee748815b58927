//! What a reviewer asks about perfect play.

use std::panic::{RefUnwindSafe, UnwindSafe};

use baseball_core::{Clue, Guess};

use super::chance::{Answer, Question};
use crate::{Result, Watch};

/// The best that can be done in one position.
#[derive(Clone, Copy)]
pub struct Best {
    /// The most telling guess that was found, and its bits.
    pub guess: Guess,
    pub bits: f64,
    pub sampled: bool,
    /// An optimal guess and its total, unless they are out of reach.
    pub optimum: Option<(Guess, u64)>,
}

/// Each method is about the position after `clues`. `None` means out of reach.
pub trait Engine: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn best(&self, clues: &[Clue], watch: &Watch) -> Result<Best>;

    /// The least total after a guess, that guess included.
    fn total_with(&self, clues: &[Clue], guess: Guess, watch: &Watch) -> Result<Option<u64>>;

    /// How a guess does under the attempt limit. Out of reach, the answer is empty.
    fn answer(&self, clues: &[Clue], question: Question, watch: &Watch) -> Result<Answer>;
}
