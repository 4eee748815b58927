//! Advice from a search, and when that can be afforded.

use baseball_core::Guess;

use super::advisor::Advisor;
use crate::position::reach::{self, BUDGET};
use crate::search::{Memory, Objective, Search};
use crate::work::{Stopped, Work};
use crate::{Method, Plan, SolveError, Strategy};

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// About a second.
    Quick,
    Unlimited,
}

pub enum Optimum {
    Found(Guess),
    NoStrategy,
    OutOfReach,
}

impl Advisor<'_> {
    pub(super) fn optimum(&self, effort: Effort) -> Result<Optimum, SolveError> {
        if let Some(guess) = self.position.perfect_candidate() {
            return Ok(Optimum::Found(guess));
        }
        if self.position.guesses_alike() && self.attempts_suffice() {
            return self.lowest().map(Optimum::Found);
        }
        match self.work(effort, reach::total_may_be_quick, reach::total_is_quick) {
            Some(work) => self.search_optimum(&work),
            None => Ok(Optimum::OutOfReach),
        }
    }

    /// The guess that wins most often, and how often, unless that is out of reach.
    pub(super) fn most_wins(&self, effort: Effort) -> Result<Option<(Guess, u64)>, SolveError> {
        let Some(attempts) = self.position.attempts_left() else { return Ok(None) };
        if u64::from(attempts) >= self.position.remaining() {
            return Ok(None);
        }
        let work = self.work(effort, reach::wins_may_be_quick, reach::wins_are_quick);
        let found = work.and_then(|work| self.search_wins(attempts, &work).ok());
        self.watch.check()?;
        Ok(found)
    }

    /// The terms for a search, unless the position is too large to try.
    fn work(
        &self,
        effort: Effort,
        may_be_quick: reach::Test,
        is_quick: reach::Test,
    ) -> Option<Work<'_>> {
        match effort {
            _ if self.position.remaining() > Strategy::MAX_CODES => None,
            Effort::Quick if !may_be_quick(self.position) => None,
            Effort::Quick if !is_quick(self.position) => {
                Some(Work::on_a_budget(self.watch, BUDGET))
            }
            _ => Some(Work::serial(self.watch)),
        }
    }

    fn search_optimum(&self, work: &Work) -> Result<Optimum, SolveError> {
        let tree = self.position.tree(Plan::new(Method::Optimal), work);
        self.watch.check()?;
        Ok(match tree {
            Ok(tree) => Optimum::Found(tree.guess()),
            Err(SolveError::NoStrategy { .. }) => Optimum::NoStrategy,
            Err(_) => Optimum::OutOfReach,
        })
    }

    fn search_wins(&self, attempts: u32, work: &Work) -> Result<(Guess, u64), Stopped> {
        let board = self.position.board();
        let memory = Memory::new(&board);
        let search = Search::new(&board, &memory, work).counting(Objective::Misses);
        let set = board.all_secrets();
        let misses = search.cost(&set, Some(attempts))?;
        let guess = search.best_guess(&set, Some(attempts))?;
        Ok((board.spell(guess), set.len() as u64 - u64::from(misses)))
    }

    /// Whether the cheapest of strategies already fits the attempts left.
    fn attempts_suffice(&self) -> bool {
        let Some(left) = self.position.attempts_left() else { return true };
        let tree = || self.position.tree(Plan::new(Method::First), &Work::serial(self.watch));
        self.position.check_plannable().is_ok() && tree().is_ok_and(|t| t.worst() <= left as usize)
    }
}
