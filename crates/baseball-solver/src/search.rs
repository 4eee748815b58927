//! The exact search: depth-first branch and bound on
//! `cost(set) = the cost of one guess + the sum of cost(part)`, over the losing parts of the best
//! guess. The [`Objective`] says what is counted.
//!
//! A *floor* is a cost that a set cannot go under. A *cutoff* is a cost that is no longer of
//! interest: a function that takes one returns the exact cost if that is lower, and otherwise a
//! floor of at least the cutoff.

mod bound;
mod fit;
mod floors;
mod look_ahead;
mod memo;
mod node;
mod objective;
mod rater;
mod recall;
mod screen;
mod shortlist;
mod solve;
mod symmetry;
mod totals;
mod tree;
mod trial;

pub use objective::Objective;

use crate::partition::Board;
use crate::work::Work;
use floors::Floors;
use memo::Memo;

/// A smaller set is not worth sharing among threads.
const SHARED_FROM: usize = 200;

/// What the searches on one board have worked out, for all objectives.
pub struct Memory {
    floors_of_totals: Floors,
    floors_of_misses: Floors,
    memo: Memo,
}

impl Memory {
    pub fn new(board: &Board) -> Self {
        Self::for_steps(board, u64::MAX)
    }

    /// No larger than searches of so many steps can use.
    pub fn for_steps(board: &Board, most_steps: u64) -> Self {
        Self {
            floors_of_totals: Floors::new(board, Objective::Total),
            floors_of_misses: Floors::new(board, Objective::Misses),
            memo: Memo::new(board, most_steps),
        }
    }

    fn floors(&self, objective: Objective) -> &Floors {
        if objective == Objective::Misses { &self.floors_of_misses } else { &self.floors_of_totals }
    }
}

/// Each file in `search/` adds the methods of one idea.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    board: &'a Board,
    work: &'a Work<'a>,
    memory: &'a Memory,
    objective: Objective,
    floors: &'a Floors,
}

impl<'a> Search<'a> {
    /// A search for the least total.
    pub fn new(board: &'a Board, memory: &'a Memory, work: &'a Work) -> Self {
        Self { board, work, memory, objective: Objective::Total, floors: &memory.floors_of_totals }
    }

    /// The same search, for another objective.
    pub fn counting(self, objective: Objective) -> Self {
        Self { objective, floors: self.memory.floors(objective), ..self }
    }
}
