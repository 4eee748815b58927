//! Weighing guesses against one set of secrets, a family at a time.

use baseball_core::Rules;

use crate::board::{Board, Id, Pick};
use crate::code::verdicts_sharing;
use crate::kernel::{Census, Counts, LANES, NO_COUNTS, Strikes};
use crate::scale::Scale;

const CLASSES: usize = Rules::MAX_LENGTH + 1;

/// For each family, how many secrets share 0, 1, 2... digits with it.
pub struct Outlook {
    chunks: Vec<Counts>,
    families: usize,
    length: usize,
}

impl Outlook {
    pub fn new(board: &Board, set: &[Id]) -> Self {
        let mut chunks = vec![NO_COUNTS; board.stride() / LANES];
        for (counts, first) in chunks.iter_mut().zip((0..).step_by(LANES)) {
            board.kernel.run(board.length(), Census { board, set, first, counts });
        }
        Self { chunks, families: board.families.len(), length: board.length() }
    }

    /// Each family with a weight that none of its guesses is under.
    pub fn bounds(&self, scale: &Scale) -> impl Iterator<Item = (u64, usize)> {
        (0..self.families).map(|family| (self.bound(family, scale), family))
    }

    /// No guess has more losing parts than this, on the set or on any subset.
    pub fn branching(&self) -> usize {
        let losing = |(shared, (secrets, verdicts)): (usize, (u16, u16))| {
            secrets.min(verdicts - u16::from(shared == self.length))
        };
        let most = |family| self.classes(family).enumerate().map(losing).sum::<u16>();
        (0..self.families).map(most).max().unwrap_or(0).into()
    }

    fn bound(&self, family: usize, scale: &Scale) -> u64 {
        let even = self.classes(family).map(|(secrets, verdicts)| scale.even(secrets, verdicts));
        let may_win = self.chunks[family / LANES][self.length][family % LANES] > 0;
        even.fold(0, |one, other| scale.combine(one, other)) + if may_win { 0 } else { scale.miss }
    }

    /// For each number of shared digits, the secrets and the verdicts that they can get.
    fn classes(&self, family: usize) -> impl Iterator<Item = (u16, u16)> {
        let rows = self.chunks[family / LANES][..=self.length].iter().enumerate();
        rows.map(move |(c, row)| (row[family % LANES], verdicts_sharing(c, self.length) as u16))
    }
}

pub struct Scan<'a> {
    board: &'a Board,
    set: &'a [Id],
    scale: &'a Scale,
    /// The set, sorted by the digits shared with the current family: a stretch for each number.
    sorted: Vec<Id>,
    sizes: [usize; CLASSES],
    counts: Counts,
    blocks: usize,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Board, set: &'a [Id], scale: &'a Scale) -> Self {
        let sorted = vec![0; set.len() * (board.length() + 1)];
        Self { board, set, scale, sorted, sizes: [0; CLASSES], counts: NO_COUNTS, blocks: 0 }
    }

    /// Calls `visit` with the weight of each guess of the family, in ascending order of guess.
    pub fn weigh(&mut self, family: usize, mut visit: impl FnMut(u64, Pick)) {
        self.sort_for(family);
        self.blocks += self.board.families[family].block_count();
        for (block, codes) in self.board.families[family].codes.chunks(LANES).enumerate() {
            let mut weights = [0; LANES];
            self.weigh_block(family, block, &mut weights[..codes.len()]);
            codes.iter().zip(weights).for_each(|(&code, w)| visit(w, Pick { code, family }));
        }
    }

    /// The lightest guess and its weight, the lowest among equals.
    pub fn lightest(&mut self, outlook: &Outlook) -> (u64, Pick) {
        let lowest = |family: usize| Pick { code: self.board.families[family].codes[0], family };
        let mut hopes: Vec<_> = outlook.bounds(self.scale).map(|(w, f)| (w, lowest(f))).collect();
        hopes.sort_unstable();
        let mut best = (u64::MAX, hopes[0].1);
        for hope in hopes {
            if hope < best {
                self.weigh(hope.1.family, |weight, guess| best = best.min((weight, guess)));
            }
        }
        best
    }

    /// Roughly the cycles spent so far, the outlook's among them.
    pub fn work(&self) -> usize {
        let block =
            2 * self.board.length() * self.set.len() + LANES * self.board.home_run().index();
        self.blocks * block + self.board.families.len() * (16 * self.board.length())
    }

    fn sort_for(&mut self, family: usize) {
        self.sizes = [0; CLASSES];
        for &id in self.set {
            let shared =
                usize::from(self.board.shared[self.board.secret(id).row as usize + family]);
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
