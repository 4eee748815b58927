//! Weighing guesses against one set of secrets, a family at a time.

use super::board::{Board, BoardGuess, Id};
use super::bounds::FamilyBounds;
use super::classes::Classes;
use super::costs::PartCosts;
use super::kernel::{CountStrikes, Counts, NO_COUNTS};
use super::lanes::LANES;
use crate::work::{Halt, Work};

pub struct Weigher<'a> {
    board: &'a Board,
    costs: &'a PartCosts,
    work: &'a Work<'a>,
    work_of_block: usize,
    classes: Classes<'a>,
    counts: Counts,
}

impl<'a> Weigher<'a> {
    pub fn new(board: &'a Board, set: &[Id], costs: &'a PartCosts, work: &'a Work) -> Self {
        let work_of_block = 2 * board.length() * set.len() + LANES * board.home_run();
        let classes = Classes::new(board, set);
        Self { board, costs, work, work_of_block, classes, counts: NO_COUNTS }
    }

    /// Calls `visit` with the weight of each guess of the family, in ascending order of guess.
    pub fn weigh(
        &mut self,
        family: usize,
        mut visit: impl FnMut(u64, BoardGuess),
    ) -> Result<(), Halt> {
        self.classes.sort_for(family);
        for (block, codes) in self.board.families[family].codes.chunks(LANES).enumerate() {
            self.work.spend(self.work_of_block)?;
            let mut weights = [0; LANES];
            self.weigh_block(family, block, &mut weights[..codes.len()]);
            for (&code, weight) in codes.iter().zip(weights) {
                visit(weight, BoardGuess { code, family });
            }
        }
        Ok(())
    }

    /// The lightest guess and its weight, the lowest among equals.
    pub fn lightest(mut self, bounds: &FamilyBounds) -> Result<(u64, BoardGuess), Halt> {
        let mut cases = Vec::from_iter(bounds.best_cases(self.costs));
        cases.sort_unstable();
        let mut best = (u64::MAX, cases[0].1);
        for case in cases {
            if case < best {
                self.weigh(case.1.family, |weight, guess| best = best.min((weight, guess)))?;
            }
        }
        Ok(best)
    }

    fn weigh_block(&mut self, family: usize, block: usize, weights: &mut [u64]) {
        let length = self.board.length();
        for shared in 0..=length {
            self.weigh_class(family, block, shared, weights);
        }
        let may_win = !self.classes.sharing(length).is_empty();
        let wins = if may_win { &self.counts[length] } else { &[0; LANES] };
        for (weight, &wins) in weights.iter_mut().zip(wins) {
            *weight += u64::from(wins == 0) * self.costs.cannot_win;
        }
    }

    /// Secrets that share no digit are one part whatever the guess, and so is a single secret.
    fn weigh_class(&mut self, family: usize, block: usize, shared: usize, weights: &mut [u64]) {
        match self.classes.sharing(shared).len() {
            0 => (),
            size if shared == 0 => self.costs.add_to_all(size, weights),
            1 if shared < self.board.length() => self.costs.add_to_all(1, weights),
            _ => {
                self.count(family, block, shared);
                self.costs.add(&self.counts[..=shared], weights);
            }
        }
    }

    fn count(&mut self, family: usize, block: usize, shared: usize) {
        let block = self.board.families[family].block(block);
        let set = self.classes.sharing(shared);
        let secrets = &self.board.repeated;
        self.board.run(CountStrikes { block, set, secrets, counts: &mut self.counts });
    }
}
