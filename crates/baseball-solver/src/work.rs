//! The terms of one piece of work: who watches it, what it may cost, and where it runs.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use crate::error::SolveError;
use crate::watch::Watch;

/// Why work ended before it had its result.
#[derive(Debug)]
pub enum Halt {
    /// Someone stopped the watch, and wants no answer.
    Stopped,
    /// The work has taken all its steps. A cheaper answer is still wanted.
    BudgetSpent,
}

/// For work without a budget, which only a stop can halt. Work on a budget goes through
/// `Effort::search`, which gives no error for a spent one.
impl From<Halt> for SolveError {
    fn from(_: Halt) -> Self {
        Self::Stopped
    }
}

pub struct Work<'a> {
    pub watch: &'a Watch,
    /// Whether it may use the current `rayon` pool. Otherwise it never touches one.
    pub is_parallel: bool,
    budget: Option<u64>,
    spent: AtomicU64,
}

impl<'a> Work<'a> {
    pub fn parallel(watch: &'a Watch) -> Self {
        Self { is_parallel: true, ..Self::serial(watch) }
    }

    pub fn serial(watch: &'a Watch) -> Self {
        Self { watch, is_parallel: false, budget: None, spent: AtomicU64::new(0) }
    }

    /// On one thread, whether a budget suffices depends on the problem alone.
    pub fn on_a_budget(watch: &'a Watch, budget: u64) -> Self {
        Self { budget: Some(budget), ..Self::serial(watch) }
    }

    /// The steps counted so far. They are only counted on a budget.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Counts steps of work. A step is roughly a cycle of a processor, but the count follows from
    /// the calls alone, and not from a clock or the instructions in use.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<(), Halt> {
        match self.budget {
            Some(budget) if self.spent.fetch_add(steps as u64, Relaxed) > budget => {
                Err(Halt::BudgetSpent)
            }
            _ => self.watch.check().map_err(|_| Halt::Stopped),
        }
    }

    /// Does a job for each item: side by side if that is allowed, and `worth_threads`.
    pub fn map<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        worth_threads: bool,
        job: impl Fn(T) -> Result<R, Halt> + Send + Sync,
    ) -> Result<Vec<R>, Halt> {
        if self.is_parallel && worth_threads {
            return items.into_par_iter().with_max_len(1).map(job).collect();
        }
        items.into_iter().map(job).collect()
    }
}
