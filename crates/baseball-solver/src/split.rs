//! The parts that one guess makes of a set.

use crate::board::{Board, Id, Pick};
use crate::code::Slot;

pub struct Split {
    /// The set in order of verdict. Each part keeps the order of the set.
    ids: Vec<Id>,
    /// Where the part of each slot ends.
    ends: [Id; Slot::COUNT],
    home_run: Slot,
}

impl Split {
    pub fn new(board: &Board, set: &[Id], guess: Pick) -> Self {
        let slots: Vec<Slot> = set.iter().map(|&id| board.slot(id, guess)).collect();
        let (mut ids, mut ends) = (vec![0; set.len()], starts(&slots, board.home_run()));
        for (&id, slot) in set.iter().zip(slots) {
            ids[usize::from(ends[slot.index()])] = id;
            ends[slot.index()] += 1;
        }
        Self { ids, ends, home_run: board.home_run() }
    }

    /// The losing parts, in order of verdict.
    pub fn parts(&self) -> impl Iterator<Item = &[Id]> {
        let part = |start: &mut usize, &end: &Id| {
            Some(&self.ids[std::mem::replace(start, end.into())..end.into()])
        };
        self.ends[..self.home_run.index()].iter().scan(0, part).filter(|part| !part.is_empty())
    }

    /// Whether the guess may be the secret.
    pub fn wins(&self) -> bool {
        usize::from(self.ends[self.home_run.index() - 1]) < self.ids.len()
    }
}

fn starts(slots: &[Slot], last: Slot) -> [Id; Slot::COUNT] {
    let (mut starts, mut total) = ([0; Slot::COUNT], 0);
    slots.iter().for_each(|slot| starts[slot.index()] += 1);
    for start in &mut starts[..=last.index()] {
        total += std::mem::replace(start, total);
    }
    starts
}

/// How many different verdicts a guess gets.
#[inline]
pub fn part_count(board: &Board, set: &[Id], guess: Pick) -> usize {
    let seen = set.iter().fold(0_u128, |seen, &id| seen | 1 << board.slot(id, guess).index());
    seen.count_ones() as usize
}

/// The lowest candidate that gives every secret a verdict of its own. No method can do better.
pub fn perfect_candidate(board: &Board, set: &[Id]) -> Option<Pick> {
    let few = if set.len() <= board.home_run().index() { set } else { &[] };
    let candidates = few.iter().map(|&id| board.winner(id));
    candidates.filter(|&guess| part_count(board, set, guess) == set.len()).min()
}
