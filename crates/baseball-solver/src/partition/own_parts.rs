//! Weighing a set's own secrets as guesses, for play with candidates only.

use super::board::{Board, BoardGuess, Id};
use super::costs::PartCosts;
use super::kernel::{CountOwnParts, CountOwnVerdicts, ScoredGuess};
use super::lanes::LANES;
use crate::work::{Halt, Work};

/// What a block of guesses costs for each secret and place, in the units of `Work::spend`.
const BLOCK_WORK: usize = 5;

/// The parts that each secret of a set makes of that set.
pub struct OwnParts<'a> {
    board: &'a Board,
    set: &'a [Id],
    /// For each block of guesses, a row for each verdict up to the home run.
    sizes: Vec<[u16; LANES]>,
}

impl<'a> OwnParts<'a> {
    pub fn new(board: &'a Board, set: &'a [Id], work: &Work) -> Result<Self, Halt> {
        let verdicts = board.home_run() + 1;
        let mut sizes = vec![[0; LANES]; set.len().div_ceil(LANES) * verdicts];
        for (guesses, sizes) in set.chunks(LANES).zip(sizes.chunks_mut(verdicts)) {
            work.spend(BLOCK_WORK * board.length() * set.len() + 2 * LANES * verdicts)?;
            board.run(CountOwnParts { board, set, guesses, sizes });
        }
        Ok(Self { board, set, sizes })
    }

    /// The most losing parts of any guess. A subset has fewer guesses and smaller parts, so this
    /// holds for it too.
    pub fn branching(&self) -> usize {
        let mut most = 0;
        for (guesses, sizes) in self.blocks() {
            let parts = part_counts(&sizes[..self.board.home_run()]);
            most = parts[..guesses.len()].iter().copied().fold(most, u16::max);
        }
        most.into()
    }

    /// Calls `visit` with the weight of each guess.
    pub fn weigh(&self, costs: &PartCosts, mut visit: impl FnMut(u64, BoardGuess)) {
        for (guesses, sizes) in self.blocks() {
            let mut weights = [0; LANES];
            for rows in sizes.chunks(5) {
                costs.add(rows, &mut weights[..guesses.len()]);
            }
            for (&id, weight) in guesses.iter().zip(weights) {
                visit(weight, self.board.winner(id));
            }
        }
    }

    /// The lightest guess, the lowest among equals.
    pub fn lightest(&self, costs: &PartCosts) -> BoardGuess {
        let mut best = (u64::MAX, self.board.winner(self.set[0]));
        self.weigh(costs, |weight, guess| best = best.min((weight, guess)));
        best.1
    }

    fn blocks(&self) -> impl Iterator<Item = (&[Id], &[[u16; LANES]])> {
        self.set.chunks(LANES).zip(self.sizes.chunks(self.board.home_run() + 1))
    }
}

/// The secret that splits its own set into the most parts. Its score is their number plus `bonus`.
pub fn most_own_parts(board: &Board, set: &[Id], bonus: u8) -> ScoredGuess {
    let mut best = (0, set[0]);
    for guesses in set.chunks(LANES) {
        let counts = board.run(CountOwnVerdicts { board, set, guesses });
        best = counts.into_iter().zip(guesses.iter().copied()).fold(best, Ord::max);
    }
    let work = BLOCK_WORK * board.length() * (set.len() + 6) * set.len().div_ceil(LANES);
    ScoredGuess { score: best.0 + bonus, guess: board.winner(best.1), work }
}

fn part_counts(sizes: &[[u16; LANES]]) -> [u16; LANES] {
    let mut parts = [0; LANES];
    for row in sizes {
        parts = std::array::from_fn(|lane| parts[lane] + row[lane].min(1));
    }
    parts
}
