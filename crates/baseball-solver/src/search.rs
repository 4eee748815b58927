//! The exact search: depth-first branch and bound on
//! `cost(set) = the cost of one guess + the sum of cost(part)`, over the losing parts of the best
//! guess. The [`Objective`] says what is counted.
//!
//! A *floor* is a cost that a set cannot go under. A *cutoff* is a cost that is no longer of
//! interest: a function that takes one returns the exact cost if that is lower, and otherwise a
//! floor of at least the cutoff.

mod bound;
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

/// What searches for one objective on one board have worked out.
pub struct Memory {
    objective: Objective,
    floors: Floors,
    memo: Memo,
}

impl Memory {
    pub fn new(board: &Board, objective: Objective) -> Self {
        Self { objective, floors: Floors::new(board, objective), memo: Memo::new(board) }
    }
}

/// Each file in `search/` adds the methods of one idea.
pub struct Search<'a> {
    board: &'a Board,
    work: &'a Work<'a>,
    objective: Objective,
    floors: &'a Floors,
    memo: &'a Memo,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, memory: &'a Memory, work: &'a Work) -> Self {
        Self {
            board,
            work,
            objective: memory.objective,
            floors: &memory.floors,
            memo: &memory.memo,
        }
    }
}
