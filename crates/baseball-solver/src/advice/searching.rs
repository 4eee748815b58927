//! What the searches have to say to an advisor.

use baseball_core::Guess;

use crate::advice::Evidence;
use crate::advice::effort::Effort;
use crate::advice::reach::Task;
use crate::search::Objective;
use crate::{Method, SolveError};

pub enum Optimum {
    Found(Guess),
    /// Every strategy needs more attempts for some secret.
    NoStrategy,
    OutOfReach,
}

impl Effort<'_> {
    pub(super) fn optimum(&self) -> Result<Optimum, SolveError> {
        match self.position.first_choice()? {
            (guess, Evidence::Perfect(_)) => Ok(Optimum::Found(guess)),
            (guess, Evidence::AllAlike) => self.any_opening(guess),
            _ => self.least_total(self.position.attempts_left()),
        }
    }

    /// The guess that wins most often, and how often, unless that is out of reach.
    pub(super) fn most_wins(&self) -> Result<Option<(Guess, u64)>, SolveError> {
        let remaining = self.position.remaining();
        let limit = self.position.attempts_left().filter(|&left| u64::from(left) < remaining);
        let Some(attempts) = limit else { return Ok(None) };
        self.search(Task::Wins, |search, root| {
            let search = search.counting(Objective::Misses);
            let misses = search.cost(root.set, Some(attempts))?;
            let guess = search.best_guess(root.set, Some(attempts))?;
            Ok((root.board.spell(guess), remaining - u64::from(misses)))
        })
    }

    /// The guess that would be advised with no limit, if it is proven to win for every secret in
    /// the attempts left.
    pub(super) fn unlimited_guess(&self) -> Result<Option<Guess>, SolveError> {
        let attempts = self.position.attempts_left().unwrap_or(u32::MAX);
        let guess = match self.least_total(None)? {
            Optimum::Found(guess) => guess,
            _ => self.one_step(Method::Entropy)?.guess,
        };
        let fits = self.search(Task::Wins, |search, root| {
            search.fits_after(root.set, root.board.find(guess), attempts)
        })?;
        Ok((fits == Some(true)).then_some(guess))
    }

    fn least_total(&self, attempts: Option<u32>) -> Result<Optimum, SolveError> {
        Ok(match self.search(Task::Total, |search, root| search.least_total(root, attempts))? {
            Some(Some(tree)) => Optimum::Found(tree.guess()),
            Some(None) => Optimum::NoStrategy,
            None => Optimum::OutOfReach,
        })
    }

    /// Where all guesses are alike, any is optimal, provided that the attempts can suffice.
    fn any_opening(&self, guess: Guess) -> Result<Optimum, SolveError> {
        Ok(match self.attempts_suffice()? {
            Some(true) => Optimum::Found(guess),
            Some(false) => Optimum::NoStrategy,
            None => Optimum::OutOfReach,
        })
    }

    fn attempts_suffice(&self) -> Result<Option<bool>, SolveError> {
        match self.position.attempts_left() {
            Some(left) if !self.position.plain_play_suffices(left) => {
                self.search(Task::Wins, |search, root| search.fits(root.set, left))
            }
            _ => Ok(Some(true)),
        }
    }
}
