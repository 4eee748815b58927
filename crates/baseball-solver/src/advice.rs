//! The choice of a guess: the next one, or all those of a strategy.

mod advisor;
mod effort;
mod evidence;
mod planning;
mod reach;
mod searching;

pub use effort::{Effort, Weighed};
pub use evidence::Evidence;
pub use reach::{Task, are_few};

use crate::position::Request;
use crate::{Advice, Method, Plan, Position, SolveError, Watch};
use advisor::Advisor;

impl Position {
    /// The best advice that comes within [`Watch::DEFAULT_BUDGET`]: [`Method::Optimal`] where a
    /// search or a bound proves it, [`Method::Wins`] where a win is no longer certain, and
    /// [`Method::Entropy`] elsewhere. With two attempts left and too many guesses to weigh, it is
    /// [`Method::Parts`] on a sample, since a guess then wins for as many secrets as it makes parts.
    ///
    /// Start with this one. [`advise_watched`](Self::advise_watched) takes another budget,
    /// [`advise_by`](Self::advise_by) a method of your choice, and
    /// [`advise_with`](Self::advise_with) a method with settings.
    ///
    /// All advice is worked out on the calling thread, and touches no thread pool.
    ///
    /// # Errors
    /// If no secret fits, or it has been found.
    pub fn advise(&self) -> Result<Advice, SolveError> {
        self.advise_watched(&Watch::new())
    }

    /// As [`Position::advise`], within the [budget](Watch::with_budget) of the watch. Another
    /// thread can stop it.
    ///
    /// # Errors
    /// If no secret fits, it has been found, or the watch was stopped.
    pub fn advise_watched(&self, watch: &Watch) -> Result<Advice, SolveError> {
        self.remembered(Request::Best(watch.budget()), watch)
    }

    /// The advice of one method, however long its search takes.
    ///
    /// There is always advice while a secret fits. A search gives way to [`Method::Entropy`] where
    /// more than [`Strategy::MAX_CODES`](crate::Strategy::MAX_CODES) secrets remain, and so does
    /// [`Method::Optimal`] where no strategy fits the attempts left. A method that looks one step
    /// ahead keeps its own measure, on a [sample](Advice::sampled) if need be. With two attempts
    /// left, [`Method::Wins`] takes the most parts instead. On a last attempt, the guess can win.
    ///
    /// # Errors
    /// If no secret fits, it has been found, or the watch was stopped.
    pub fn advise_by(&self, method: Method, watch: &Watch) -> Result<Advice, SolveError> {
        self.advise_with(Plan::new(method), watch)
    }

    /// As [`Position::advise_by`], for a method with settings.
    ///
    /// # Errors
    /// If no secret fits, it has been found, or the watch was stopped.
    pub fn advise_with(&self, plan: Plan, watch: &Watch) -> Result<Advice, SolveError> {
        self.remembered(Request::Named(Plan { opening: None, ..plan }), watch)
    }

    fn remembered(&self, request: Request, watch: &Watch) -> Result<Advice, SolveError> {
        self.check_open(watch)?;
        watch.check()?;
        if let Some((_, advice)) = self.advice.get().filter(|(asked, _)| *asked == request) {
            return Ok(advice.clone());
        }
        let advice = Advisor::new(self, request, watch).advise(request)?;
        self.advice.get_or_init(|| (request, advice.clone()));
        Ok(advice)
    }
}
