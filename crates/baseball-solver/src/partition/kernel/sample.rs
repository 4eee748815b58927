//! Weighing any one guess against some secrets, where the guesses are too many for a board.

use baseball_core::{Guess, Rules};
use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::splitter::Batch;
use crate::partition::lanes::{self, Job, WIDE_LANES};
use crate::partition::{Alphabet, PackedCode, PartCosts, VerdictIndex};

pub struct Sample {
    /// At most `u16::MAX`, the largest size of a part.
    pub secrets: Vec<Guess>,
    pub level: Level,
    alphabet: Alphabet,
    costs: PartCosts,
    batches: Vec<Batch>,
}

/// Gives the weight of a guess.
struct Weigh<'a>(&'a Sample, PackedCode);

impl Sample {
    pub fn new(rules: Rules, secrets: Vec<Guess>, costs: PartCosts) -> Self {
        let alphabet = Alphabet::new(rules);
        let batch = |chunk: &[Guess]| Batch::new(rules, chunk.iter().map(|&it| alphabet.pack(it)));
        let batches = secrets.chunks(WIDE_LANES).map(batch).collect();
        Self { secrets, level: Level::new(), alphabet, costs, batches }
    }

    pub fn weigh(&self, guess: Guess) -> u64 {
        lanes::run(self.level, guess.digits().len(), Weigh(self, self.alphabet.pack(guess)))
    }

    /// The weight of a guess that cannot win, and gives each secret a verdict of its own.
    pub fn weight_of_all_apart(&self) -> u64 {
        self.costs.of_split(&vec![1; self.secrets.len()], self.secrets.len())
    }

    /// What weighing one guess costs, in the units of `Work::spend`.
    pub fn steps_per_guess(&self) -> usize {
        3 * self.secrets.len() + 300
    }
}

impl Job for Weigh<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<S: Simd, const PLACES: usize, const BYTES: usize>(self, simd: S) -> u64 {
        let Self(Sample { secrets, alphabet, costs, batches, .. }, guess) = self;
        let length = alphabet.rules().length();
        let mut sizes = [0; 256];
        for (batch, used) in batches.iter().zip(secrets.chunks(WIDE_LANES)) {
            for &verdict in &batch.verdicts(simd, guess, length).to_array()[..used.len()] {
                sizes[usize::from(verdict)] += 1;
            }
        }
        costs.of_split(&sizes[..VerdictIndex::new(length, length).get()], secrets.len())
    }
}
