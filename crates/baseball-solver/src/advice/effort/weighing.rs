//! Looking one step ahead, by climbing on a sample where the position is too large.

use baseball_core::Guess;

use super::Effort;
use super::climb::Climber;
use crate::advice::Evidence;
use crate::strategy::{OneStep, Root};
use crate::work::Work;
use crate::{Method, SolveError, Watch};

pub struct Weighed {
    pub guess: Guess,
    pub sampled: bool,
}

impl Effort<'_> {
    /// A named method is sampled where the default advice is, whatever budget the watch has.
    pub fn one_step(&self, method: Method) -> Result<Weighed, SolveError> {
        if let (guess, Evidence::Perfect(_) | Evidence::AllAlike) = self.position.first_choice()? {
            return Ok(Weighed { guess, sampled: false });
        }
        let budget = self.budget.unwrap_or(Watch::DEFAULT_BUDGET);
        if self.position.is_sampled(budget) {
            let guess = Climber::new(self.position, method, budget, self.watch).lightest()?;
            return Ok(Weighed { guess, sampled: true });
        }
        Ok(Weighed { guess: self.lightest_of_all(method)?, sampled: false })
    }

    fn lightest_of_all(&self, method: Method) -> Result<Guess, SolveError> {
        let board = self.board();
        let set = &board.all_secrets();
        let root = Root { board, work: &Work::serial(self.watch), set, opening: None };
        Ok(board.spell(OneStep::new(root, method).choose(set)?))
    }
}
