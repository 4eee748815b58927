//! Weighing guesses against one set of secrets, a family at a time.

use baseball_core::Rules;

use crate::board::{Board, Id, Pick};
use crate::kernel::{Counts, LANES, NO_COUNTS, Strikes};
use crate::outlook::Outlook;
use crate::scale::Scale;
use crate::watch::{Stopped, Watch};

const CLASSES: usize = Rules::MAX_LENGTH + 1;

pub struct Scan<'a> {
    board: &'a Board,
    set: &'a [Id],
    scale: &'a Scale,
    watch: &'a Watch,
    /// The set, sorted by the digits shared with the current family: a stretch for each number.
    sorted: Vec<Id>,
    sizes: [usize; CLASSES],
    counts: Counts,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Board, set: &'a [Id], scale: &'a Scale, watch: &'a Watch) -> Self {
        let sorted = vec![0; set.len() * (board.length() + 1)];
        Self { board, set, scale, watch, sorted, sizes: [0; CLASSES], counts: NO_COUNTS }
    }

    /// Calls `visit` with the weight of each guess of the family, in ascending order of guess.
    pub fn weigh(
        &mut self,
        family: usize,
        mut visit: impl FnMut(u64, Pick),
    ) -> Result<(), Stopped> {
        self.sort_for(family);
        for (block, codes) in self.board.families[family].codes.chunks(LANES).enumerate() {
            self.watch.spend(self.work_of_block())?;
            let mut weights = [0; LANES];
            self.weigh_block(family, block, &mut weights[..codes.len()]);
            codes.iter().zip(weights).for_each(|(&code, w)| visit(w, Pick { code, family }));
        }
        Ok(())
    }

    /// The lightest guess and its weight, the lowest among equals.
    pub fn lightest(mut self, outlook: &Outlook) -> Result<(u64, Pick), Stopped> {
        let hopes = outlook.best_cases(self.board, self.scale);
        let mut best = (u64::MAX, hopes[0].1);
        for hope in hopes {
            if hope < best {
                self.weigh(hope.1.family, |weight, guess| best = best.min((weight, guess)))?;
            }
        }
        Ok(best)
    }

    fn work_of_block(&self) -> usize {
        2 * self.board.length() * self.set.len() + LANES * self.board.home_run().index()
    }

    fn sort_for(&mut self, family: usize) {
        self.sizes = [0; CLASSES];
        for &id in self.set {
            let shared = self.board.shared_with(id, family);
            self.sorted[shared * self.set.len() + self.sizes[shared]] = id;
            self.sizes[shared] += 1;
        }
    }

    fn weigh_block(&mut self, family: usize, block: usize, weights: &mut [u64]) {
        let (length, sizes) = (self.board.length(), self.sizes);
        for shared in (0..=length).filter(|&shared| sizes[shared] > 0) {
            self.weigh_class(family, block, shared, weights);
        }
        let wins = if sizes[length] > 0 { &self.counts[length] } else { &[0; LANES] };
        let miss = |&wins: &u16| if wins == 0 { self.scale.miss } else { 0 };
        weights.iter_mut().zip(wins).for_each(|(weight, wins)| *weight += miss(wins));
    }

    /// Secrets that share no digit are one part whatever the guess, and so is a single secret.
    fn weigh_class(&mut self, family: usize, block: usize, shared: usize, weights: &mut [u64]) {
        let (size, scale) = (self.sizes[shared], self.scale);
        if shared == 0 || (size == 1 && shared < self.board.length()) {
            weights
                .iter_mut()
                .for_each(|weight| *weight = scale.combine(*weight, scale.costs[size]));
        } else {
            self.count(family, block, shared);
            scale.add(&self.counts[..=shared], weights);
        }
    }

    fn count(&mut self, family: usize, block: usize, shared: usize) {
        let (block, splats) = (self.board.families[family].block(block), &self.board.splats);
        let set = &self.sorted[shared * self.set.len()..][..self.sizes[shared]];
        let job = Strikes { block, set, splats, counts: &mut self.counts };
        self.board.kernel.run(self.board.length(), job);
    }
}
