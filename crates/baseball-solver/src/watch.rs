//! Following, limiting and stopping long work.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use crate::error::SolveError;

/// A window on one piece of work. Share it with another thread to show progress or to stop, and
/// give it a [budget](Watch::with_budget) to say how long the solver may think.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_solver::{Method, Position, SolveError, Watch};
///
/// let watch = Watch::new();
/// watch.stop();
/// let strategy = Position::new(Rules::MOO)?.strategy(Method::Optimal, &watch);
/// assert_eq!(strategy, Err(SolveError::Stopped));
/// # Ok::<(), SolveError>(())
/// ```
#[derive(Debug, Default)]
pub struct Watch {
    budget: Option<Duration>,
    stopped: AtomicBool,
    planned: AtomicU64,
    done: AtomicU64,
    positions: AtomicU64,
    /// The best total with its bits inverted, so that a lower one is greater and 0 is none.
    inverted_best: AtomicU64,
}

impl Watch {
    /// The budget of a watch that is given none.
    pub const DEFAULT_BUDGET: Duration = Duration::from_secs(2);

    /// A watch that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets roughly how long each default advice may take. The solver then gives the best that it
    /// can prove or find in that time. Under rules larger than the presets, a review gets it up to
    /// four times for each guess. Named methods and strategies run to their end.
    ///
    /// The time is counted in steps of work, and not by a clock. So the same budget gives the same
    /// result on every machine and under any load, and a slower machine takes longer.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use baseball_core::{Clue, Rules, Verdict};
    /// use baseball_solver::{Method, Position, Watch};
    ///
    /// let clue = Clue::new(Rules::MOO, "1234".parse()?, Verdict::Ball { balls: 1 })?;
    /// let position = Position::with_clues(Rules::MOO, &[clue])?;
    /// let hurried = Watch::new().with_budget(Duration::from_millis(50));
    /// assert_eq!(position.advise_watched(&hurried)?.method, Method::Entropy);
    /// assert_eq!(position.advise()?.method, Method::Optimal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_budget(self, budget: Duration) -> Self {
        Self { budget: Some(budget), ..self }
    }

    pub(crate) fn budget(&self) -> Duration {
        self.budget.unwrap_or(Self::DEFAULT_BUDGET)
    }

    /// Asks the work to stop. It then fails with [`SolveError::Stopped`], and
    /// so does any later work under this watch.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`Watch::stop`] has been called, so that your own work can heed it too.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// A rough share of the work that is done, from 0 to 1. It starts again with each stage of a
    /// search.
    pub fn progress(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / self.planned.load(Relaxed).max(1) as f64).min(1.0)
    }

    /// How many positions the exact search has weighed every guess for.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    /// The least total that the exact search has a strategy for. It is not known to be optimal.
    ///
    /// The search first sets the attempt limit aside. If its result is too deep, it starts again
    /// under the limit, and so does this total.
    pub fn best_total(&self) -> Option<u64> {
        Some(!self.inverted_best.load(Relaxed)).filter(|&total| total != u64::MAX)
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), SolveError> {
        if self.is_stopped() { Err(SolveError::Stopped) } else { Ok(()) }
    }

    pub(crate) fn begin(&self, planned: u64, best: Option<u64>) {
        self.done.store(0, Relaxed);
        self.planned.store(planned, Relaxed);
        self.inverted_best.store(!best.unwrap_or(u64::MAX), Relaxed);
    }

    pub(crate) fn advance(&self, work: u64) {
        self.done.fetch_add(work, Relaxed);
    }

    pub(crate) fn count_position(&self) {
        self.positions.fetch_add(1, Relaxed);
    }

    pub(crate) fn gain(&self, guesses: u32) {
        if self.best_total().is_some() {
            self.inverted_best.fetch_add(guesses.into(), Relaxed);
        }
    }

    pub(crate) fn offer(&self, total: u32) {
        self.inverted_best.fetch_max(!u64::from(total), Relaxed);
    }
}
