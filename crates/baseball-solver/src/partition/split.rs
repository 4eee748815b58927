//! The parts that one guess makes of a set.

use super::board::{Board, BoardGuess, Id};
use super::verdict::VerdictIndex;

pub struct Split {
    /// The set in order of verdict. Each part keeps the order of the set.
    ids: Vec<Id>,
    /// Where each losing part starts, and then where the last one ends.
    bounds: Vec<usize>,
}

impl Split {
    pub fn new(board: &Board, set: &[Id], guess: BoardGuess) -> Self {
        let verdicts = Vec::from_iter(set.iter().map(|&id| board.verdict(id, guess)));
        let mut ids = set.to_vec();
        let mut ends = starts(&verdicts);
        for (&id, verdict) in set.iter().zip(verdicts) {
            ids[ends[verdict.get()]] = id;
            ends[verdict.get()] += 1;
        }
        let mut bounds = [&[0], &ends[..board.home_run()]].concat();
        bounds.dedup();
        Self { ids, bounds }
    }

    /// The losing parts, in order of verdict.
    pub fn parts(&self) -> impl Iterator<Item = &[Id]> {
        self.bounds.windows(2).map(|ends| &self.ids[ends[0]..ends[1]])
    }

    /// Whether the guess may be the secret.
    pub fn wins(&self) -> bool {
        self.bounds.last() != Some(&self.ids.len())
    }

    /// Whether the guess leaves the set as it was.
    pub fn is_useless(&self) -> bool {
        self.bounds == [0, self.ids.len()]
    }
}

fn starts(verdicts: &[VerdictIndex]) -> [usize; VerdictIndex::COUNT] {
    let mut starts = [0; VerdictIndex::COUNT];
    for verdict in verdicts {
        starts[verdict.get()] += 1;
    }
    let mut total = 0;
    for start in &mut starts {
        total += std::mem::replace(start, total);
    }
    starts
}

/// How many different verdicts a guess gets.
#[inline]
pub fn part_count(board: &Board, set: &[Id], guess: BoardGuess) -> usize {
    let mut seen = 0_u128;
    for &id in set {
        seen |= 1 << board.verdict(id, guess).get();
    }
    seen.count_ones() as usize
}

/// The lowest candidate that gives every secret a verdict of its own. No method can do better.
pub fn perfect_candidate(board: &Board, set: &[Id]) -> Option<BoardGuess> {
    if set.len() > board.home_run() {
        return None;
    }
    let candidates = set.iter().map(|&id| board.winner(id));
    candidates.filter(|&guess| part_count(board, set, guess) == set.len()).min()
}

/// Whether always guessing the lowest candidate finds every secret in time. This weighs nothing, so
/// it is the quickest proof that a loose limit can be met.
pub fn lowest_candidates_suffice(board: &Board, set: &[Id], attempts: u32) -> bool {
    if set.len() <= attempts as usize || attempts <= 1 {
        return set.len() <= attempts as usize;
    }
    let split = Split::new(board, set, board.lowest_candidate(set));
    split.parts().all(|part| lowest_candidates_suffice(board, part, attempts - 1))
}
