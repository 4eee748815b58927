//! Work on one position, within a budget.

mod climb;
mod weighing;

use std::cell::{Cell, OnceCell};
use std::time::Duration;

pub use weighing::Weighed;

use super::reach::{self, Reach, Task};
use crate::partition::Board;
use crate::search::{Memory, Search};
use crate::strategy::Root;
use crate::work::{Halt, Work};
use crate::{Position, Result, SolveError, Watch};

/// In the units of `Work::spend`.
const STEPS_PER_SECOND: u64 = 1_800_000_000;

/// The searches and the weighing that one answer takes. They share a board and a memory, which are
/// only made if one of them is in reach, and they draw on one count of steps.
pub struct Effort<'a> {
    pub position: &'a Position,
    pub watch: &'a Watch,
    /// `None` for a named method, which runs to its end.
    budget: Option<Duration>,
    /// What is left for searches. The time for weighing is set aside from the start.
    steps_left: Cell<u64>,
    board: OnceCell<Board>,
    memory: OnceCell<Memory>,
}

impl<'a> Effort<'a> {
    pub fn unlimited(position: &'a Position, watch: &'a Watch) -> Self {
        let steps_left = Cell::new(u64::MAX);
        Self {
            position,
            watch,
            budget: None,
            steps_left,
            board: OnceCell::new(),
            memory: OnceCell::new(),
        }
    }

    pub fn on_a_budget(position: &'a Position, watch: &'a Watch) -> Self {
        let budget = watch.budget();
        let for_searches = budget.saturating_sub(Task::time_to_weigh(position, budget));
        let steps_left = Cell::new(reach::scaled(STEPS_PER_SECOND, for_searches));
        Self { budget: Some(budget), steps_left, ..Self::unlimited(position, watch) }
    }

    /// Does a job on another position, out of the same steps.
    pub fn on<T>(&self, position: &Position, job: impl FnOnce(&Effort) -> T) -> T {
        let other = Effort { budget: self.budget, ..Effort::unlimited(position, self.watch) };
        other.steps_left.set(self.steps_left.get());
        let outcome = job(&other);
        self.steps_left.set(other.steps_left.get());
        outcome
    }

    /// Gives `None` if the task is out of reach, or its steps run out. Only a stop is an error.
    pub fn search<T>(
        &self,
        task: Task,
        job: impl FnOnce(Search, Root) -> Result<T, Halt>,
    ) -> Result<Option<T>> {
        let Some(work) = self.work_for(task) else { return Ok(None) };
        let outcome = self.run(&work, job);
        self.steps_left.set(self.steps_left.get().saturating_sub(work.spent()));
        match outcome {
            Ok(found) => Ok(Some(found)),
            Err(Halt::BudgetSpent) => Ok(None),
            Err(Halt::Stopped) => Err(SolveError::Stopped),
        }
    }

    /// The least total may take half of the budget, so that the most wins have a chance after it.
    fn work_for(&self, task: Task) -> Option<Work<'a>> {
        let half = reach::scaled(STEPS_PER_SECOND / 2, self.watch.budget());
        let share = if task == Task::Total { half } else { u64::MAX };
        match Reach::of(self.position, task, self.budget) {
            Reach::Sure => Some(Work::serial(self.watch)),
            Reach::OnBudget => {
                Some(Work::on_a_budget(self.watch, share.min(self.steps_left.get())))
            }
            Reach::TooLarge => None,
        }
    }

    fn run<T>(&self, work: &Work, job: impl FnOnce(Search, Root) -> T) -> T {
        let board = self.board();
        let memory = self.memory.get_or_init(|| Memory::for_steps(board, self.steps_left.get()));
        let root = Root { board, work, set: &board.all_secrets(), opening: None };
        job(Search::new(board, memory, work), root)
    }

    fn board(&self) -> &Board {
        self.board.get_or_init(|| self.position.board())
    }
}
