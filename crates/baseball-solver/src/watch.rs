//! Following and stopping long work from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A window on one piece of work. Share it with another thread to show progress or to stop.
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
    stopped: AtomicBool,
    planned: AtomicU64,
    done: AtomicU64,
    positions: AtomicU64,
    /// The best total with its bits inverted, so that a lower one is greater and 0 is none.
    inverted_best: AtomicU64,
}

/// The watch was stopped, or the budget of the work is spent.
#[derive(Debug)]
pub struct Stopped;

impl Watch {
    /// A watch that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop. It then fails with [`SolveError::Stopped`](crate::SolveError), and
    /// so does any later work under this watch.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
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
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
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
