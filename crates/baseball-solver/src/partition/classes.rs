//! A set, sorted by the digits that its secrets share with one family of guesses.

use baseball_core::Rules;

use super::board::{Board, Id};

/// The secrets that are moved at once.
const RUN: usize = 8;

pub struct Classes<'a> {
    board: &'a Board,
    runs: Vec<Run>,
    /// A stretch for each number of shared digits, with room for a whole run at its end.
    sorted: Vec<Id>,
    stretch: usize,
    sizes: [usize; Rules::MAX_LENGTH + 1],
}

/// Secrets of one family, which share as many digits with any guess.
struct Run {
    ids: [Id; RUN],
    length: usize,
}

impl<'a> Classes<'a> {
    pub fn new(board: &'a Board, set: &[Id]) -> Self {
        let stretch = set.len() + RUN;
        let sorted = vec![0; stretch * (board.length() + 1)];
        Self { board, runs: runs(board, set), sorted, stretch, sizes: Default::default() }
    }

    pub fn sort_for(&mut self, family: usize) {
        self.sizes.fill(0);
        for run in &self.runs {
            let shared = self.board.shared_with(run.ids[0], family);
            let end = shared * self.stretch + self.sizes[shared];
            self.sorted[end..end + RUN].copy_from_slice(&run.ids);
            self.sizes[shared] += run.length;
        }
    }

    #[inline]
    pub fn sharing(&self, digits: usize) -> &[Id] {
        &self.sorted[digits * self.stretch..][..self.sizes[digits]]
    }
}

fn runs(board: &Board, set: &[Id]) -> Vec<Run> {
    let mut runs = Vec::with_capacity(set.len());
    for family in set.chunk_by(|&a, &b| board.secret(a).family == board.secret(b).family) {
        for ids in family.chunks(RUN) {
            let padded = std::array::from_fn(|index| ids[index.min(ids.len() - 1)]);
            runs.push(Run { ids: padded, length: ids.len() });
        }
    }
    runs
}
