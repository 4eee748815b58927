//! The next guess.

mod advisor;
mod searching;

use std::time::Duration;

use baseball_core::Guess;

use super::Position;
use crate::{Method, Plan, SolveError, Watch};
use advisor::Advisor;

/// What to guess next, and what kind of advice that is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Advice {
    /// How many secrets fit the clues.
    pub remaining: u64,
    /// What to guess.
    pub guess: Guess,
    /// Whether the guess is one of those secrets. If not, it splits them better than any that is.
    pub possible: bool,
    /// The method that chose the guess, which may not be the one asked for.
    pub method: Method,
    /// Whether only some of the guesses were weighed, on a fixed sample of the secrets.
    pub sampled: bool,
    /// The digits of the guess that no remaining secret holds, in ascending order. They fill
    /// places, so that the verdict speaks of the other digits alone.
    pub absent: Vec<u8>,
    /// For how many secrets this guess wins within the attempts left, counted exactly. Under
    /// [`Method::Wins`] no guess wins for more. On a [sample](Self::sampled), another may.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub wins: Option<u64>,
    /// From [`Method::WorstCase`]: how many guesses always suffice, this one included. No fewer do.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub worst: Option<usize>,
    /// Whether only candidates were considered, now and for all later guesses.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub candidates_only: bool,
    /// The attempts left, if they are fewer than `worst`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) too_few_attempts: Option<u32>,
    /// Whether this is the last chance of a bout.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) is_a_race: bool,
}

/// All that advice depends on beside the position.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    /// The default advice, on this budget.
    Best(Duration),
    Named(Plan),
}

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
