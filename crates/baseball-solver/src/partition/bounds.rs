//! What can be said of a family of guesses without weighing any.

use super::board::{Board, BoardGuess, Id};
use super::costs::PartCosts;
use super::kernel::{CountShared, Counts, NO_COUNTS};
use super::lanes::LANES;
use super::verdict::verdicts_sharing;

/// For each family, how many secrets share 0, 1, 2... digits with it.
pub struct FamilyBounds<'a> {
    board: &'a Board,
    chunks: Vec<Counts>,
}

impl<'a> FamilyBounds<'a> {
    pub fn new(board: &'a Board, set: &[Id]) -> Self {
        let mut chunks = vec![NO_COUNTS; 2 * board.chunk_count()];
        for (chunk, counts) in chunks.as_chunks_mut().0.iter_mut().enumerate() {
            board.run(CountShared { board, set, chunk, counts });
        }
        Self { board, chunks }
    }

    /// Each family's lowest guess, after a weight that none of its guesses is under. So no guess
    /// of the family comes before that pair.
    pub fn best_cases(&self, costs: &PartCosts) -> impl Iterator<Item = (u64, BoardGuess)> {
        self.board.families.iter().enumerate().map(|(family, guesses)| {
            (self.bound(family, costs), BoardGuess { code: guesses.codes[0], family })
        })
    }

    /// What making and using the bounds costs, in the units of `Work::spend`.
    pub fn work(&self) -> usize {
        16 * self.board.length() * self.board.families.len()
    }

    /// No guess has more losing parts than this, on the set or on any subset.
    pub fn branching(&self) -> usize {
        let parts = self.chunks.iter().flat_map(|counts| self.losing_parts(counts));
        parts.max().unwrap_or(0).into()
    }

    fn losing_parts(&self, counts: &Counts) -> [u16; LANES] {
        let length = self.board.length();
        let mut parts = [0; LANES];
        for (shared, row) in counts[..=length].iter().enumerate() {
            let verdicts = verdicts_sharing(shared, length) as u16 - u16::from(shared == length);
            parts = std::array::from_fn(|lane| parts[lane] + row[lane].min(verdicts));
        }
        parts
    }

    fn bound(&self, family: usize, costs: &PartCosts) -> u64 {
        let even = self.classes(family).map(|(secrets, verdicts)| costs.even(secrets, verdicts));
        let weight = even.fold(0, |one, other| costs.combine(one, other));
        let may_win = self.chunks[family / LANES][self.board.length()][family % LANES] > 0;
        if may_win { weight } else { weight + costs.cannot_win }
    }

    /// For each number of shared digits, the secrets and the verdicts that they can get.
    fn classes(&self, family: usize) -> impl Iterator<Item = (u16, u16)> {
        let length = self.board.length();
        let rows = self.chunks[family / LANES][..=length].iter().enumerate();
        rows.map(move |(shared, row)| {
            (row[family % LANES], verdicts_sharing(shared, length) as u16)
        })
    }
}
