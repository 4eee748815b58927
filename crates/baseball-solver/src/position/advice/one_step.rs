//! Advice from one step ahead, on a sample where the position is too large.

use std::collections::BTreeSet;

use baseball_core::{Rules, Secret};

use super::Advice;
use super::advisor::Advisor;
use crate::partition::Board;
use crate::strategy::{OneStep, Root};
use crate::work::Work;
use crate::{Method, SolveError};

/// Weighing a guess costs a pair for each secret, and as much as this many more.
const PAIRS_PER_GUESS: u64 = 600;

/// Under a second's worth.
const MOST_PAIRS: u64 = 3_000_000_000;

const SAMPLE_SECRETS: usize = 1024;
const SAMPLE_GUESSES: u64 = 8192;

impl Advisor<'_> {
    pub(super) fn one_step(&self, method: Method) -> Result<Advice, SolveError> {
        if let Some(guess) = self.position.perfect_candidate() {
            return Ok(self.advice(guess, method));
        }
        if self.position.guesses_alike() {
            return Ok(self.advice(self.lowest()?, method));
        }
        self.weighed(method)
    }

    fn weighed(&self, method: Method) -> Result<Advice, SolveError> {
        let guesses = self.position.rules.guess_count();
        let sampled = guesses * (self.position.remaining() + PAIRS_PER_GUESS) > MOST_PAIRS;
        let board = &if sampled { self.sample_board() } else { self.position.board() };
        let set = &board.all_secrets();
        let root = Root { board, work: &Work::serial(self.watch), set, opening: None };
        let guess = OneStep::new(root, method).choose(set)?;
        Ok(Advice { sampled, ..self.advice(board.spell(guess), method) })
    }

    /// Some candidates as secrets; those and the codes of the first seeds as guesses.
    fn sample_board(&self) -> Board {
        let rules = self.position.rules;
        let secrets = self.position.sifted().drawn(SAMPLE_SECRETS);
        let drawing = with_guesses_as_secrets(rules);
        let others = (0..SAMPLE_GUESSES).map(|seed| Secret::from_seed(drawing, seed).reveal());
        let guesses = BTreeSet::from_iter(others.chain(secrets.iter().copied()));
        Board::with_guesses(rules, secrets.into_iter(), guesses.into_iter())
    }
}

fn with_guesses_as_secrets(rules: Rules) -> Rules {
    let any_row = rules.to_builder().repeats(true).leading_zero(true).build();
    any_row.ok().filter(|_| rules.free_guesses()).unwrap_or(rules)
}
