//! What can be said of a family of guesses without weighing any.

use crate::board::{Board, Id, Pick};
use crate::code::verdicts_sharing;
use crate::kernel::{Census, Counts, LANES, NO_COUNTS};
use crate::scale::Scale;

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

    /// Each family's bound with its lowest guess, in ascending order: no guess of the family
    /// comes before that pair.
    pub fn best_cases(&self, board: &Board, scale: &Scale) -> Vec<(u64, Pick)> {
        let lowest = |family: usize| Pick { code: board.families[family].codes[0], family };
        let mut cases = Vec::from_iter(self.bounds(scale).map(|(bound, f)| (bound, lowest(f))));
        cases.sort_unstable();
        cases
    }

    /// What taking the outlook and its bounds costs, in the units of `Watch::spend`.
    pub fn work(&self) -> usize {
        16 * self.length * self.families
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
