//! The parts that one guess makes of a set.

use crate::board::{Board, Id, Pick};
use crate::code::Slot;

pub struct Split {
    /// The set in order of verdict. Each part keeps the order of the set.
    ids: Vec<Id>,
    /// Where each losing part starts, and then where the last one ends.
    bounds: [Id; Slot::COUNT],
    parts: usize,
}

impl Split {
    pub fn new(board: &Board, set: &[Id], guess: Pick) -> Self {
        let slots: Vec<Slot> = set.iter().map(|&id| board.slot(id, guess)).collect();
        let (mut ids, mut ends) = (set.to_vec(), starts(&slots, board.home_run()));
        for (&id, slot) in set.iter().zip(slots) {
            ids[usize::from(ends[slot.index()])] = id;
            ends[slot.index()] += 1;
        }
        Self::without_empty_parts(ids, &ends[..board.home_run().index()])
    }

    /// The losing parts, in order of verdict.
    pub fn parts(&self) -> impl Iterator<Item = &[Id]> {
        self.bounds[..=self.parts].windows(2).map(|ends| &self.ids[ends[0].into()..ends[1].into()])
    }

    /// Whether the guess may be the secret.
    pub fn wins(&self) -> bool {
        usize::from(self.bounds[self.parts]) < self.ids.len()
    }

    /// Whether the guess leaves the set as it was.
    pub fn is_useless(&self) -> bool {
        self.parts == 1 && !self.wins()
    }

    /// Which slots are empty is unpredictable, so this takes no branch on it.
    fn without_empty_parts(ids: Vec<Id>, ends: &[Id]) -> Self {
        let (mut bounds, mut parts, mut start) = ([0; Slot::COUNT], 0, 0);
        for &end in ends {
            bounds[parts + 1] = end;
            parts += usize::from(end > std::mem::replace(&mut start, end));
        }
        Self { ids, bounds, parts }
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
