//! Looking one step ahead, on a sample where the position is too large.

use std::collections::BTreeSet;

use baseball_core::{Guess, Secret};

use super::Effort;
use crate::partition::Board;
use crate::position::reach::{Reach, Task};
use crate::strategy::{OneStep, Root};
use crate::work::Work;
use crate::{Method, SolveError, Watch};

const SAMPLE_GUESSES: u64 = 8192;

pub struct Weighed {
    pub guess: Guess,
    pub sampled: bool,
}

impl Effort<'_> {
    pub fn one_step(&self, method: Method) -> Result<Weighed, SolveError> {
        if let Some(guess) = self.position.perfect_candidate() {
            return Ok(Weighed { guess, sampled: false });
        }
        if self.position.guesses_alike() {
            return Ok(Weighed { guess: self.position.lowest()?, sampled: false });
        }
        self.weighed(method)
    }

    /// A named method is sampled where the default advice is, whatever budget the watch has.
    fn weighed(&self, method: Method) -> Result<Weighed, SolveError> {
        let budget = self.budget.unwrap_or(Watch::DEFAULT_BUDGET);
        let sampled = Reach::of(self.position, Task::Weighing, Some(budget)) == Reach::TooLarge;
        let board = if sampled { &self.sample_board() } else { self.board() };
        let set = &board.all_secrets();
        let root = Root { board, work: &Work::serial(self.watch), set, opening: None };
        let one_step = OneStep::new(root, method);
        let guess = if sampled { one_step.choose_in_sample(set)? } else { one_step.choose(set)? };
        Ok(Weighed { guess: board.spell(guess), sampled })
    }

    /// The secrets are some of the candidates. The guesses are those, and the codes that the first
    /// seeds draw.
    fn sample_board(&self) -> Board {
        let rules = self.position.rules;
        let secrets = self.position.fitting().sample();
        if self.position.candidates_only {
            return Board::of_candidates(rules, &secrets);
        }
        let draw = |seed| Secret::from_seed(rules.for_guesses(), seed).reveal();
        let guesses = BTreeSet::from_iter((0..SAMPLE_GUESSES).map(draw).chain(secrets.clone()));
        Board::with_guesses(rules, secrets.into_iter(), guesses.into_iter())
    }
}
