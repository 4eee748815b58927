//! The terms of one piece of work: who watches it, what it may cost, and where it runs.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

pub use crate::watch::Stopped;
use crate::watch::Watch;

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

    /// Counts work in rough cycles, which follow from the calls alone and not from a clock or the
    /// instructions in use.
    #[inline]
    pub fn spend(&self, cycles: usize) -> Result<(), Stopped> {
        match self.budget {
            Some(budget) if self.spent.fetch_add(cycles as u64, Relaxed) > budget => Err(Stopped),
            _ => self.watch.check(),
        }
    }

    /// Does a job for each item: side by side if that is allowed, and `worth_threads`.
    pub fn map<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        worth_threads: bool,
        job: impl Fn(T) -> Result<R, Stopped> + Send + Sync,
    ) -> Result<Vec<R>, Stopped> {
        if self.is_parallel && worth_threads {
            return items.into_par_iter().with_max_len(1).map(job).collect();
        }
        items.into_iter().map(job).collect()
    }
}
