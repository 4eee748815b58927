//! Whether the turns start again, as they do where a second game begins.

use std::collections::BTreeMap;

use crate::error::{Fault, LineError};
use crate::label::{Cell, Label};

/// Any number of a label may be the one that counts the turns, as in `Game 7, try 1`. So each is
/// followed from row to row, by its column and its place among the numbers there. A label in words
/// stands where the first column would.
#[derive(Default)]
pub struct Restart {
    counters: BTreeMap<(usize, usize), Counter>,
}

#[derive(Default)]
struct Counter {
    last: Option<u64>,
    /// Whether it has been at 0, and at 1.
    has_been_at: [bool; 2],
    /// Whether it has made any other step than up by one, or back to its start.
    is_uneven: bool,
}

impl Restart {
    /// The fault of a row, if it has one. `announced` is the turn of a line such as `Turn 2:` above,
    /// which counts as a further number behind the row's own.
    pub fn check(&mut self, label: &Label, announced: Option<u64>) -> Option<Fault> {
        let mut faults = Vec::from_iter(label.0.iter().filter_map(|cell| self.check_cell(cell)));
        if let Some(turn) = announced {
            let own_numbers = label.0.iter().map(|cell| cell.counters.len()).sum();
            if self.counters.entry((0, own_numbers)).or_default().is_back_at(turn, false) {
                faults.push(LineError::StartsAgain.into());
            }
        }
        faults.first().copied()
    }

    fn check_cell(&mut self, cell: &Cell) -> Option<Fault> {
        let mut starts_again = false;
        for (place, &number) in cell.counters.iter().enumerate() {
            let counter = self.counters.entry((cell.column.unwrap_or(0), place)).or_default();
            starts_again |= counter.is_back_at(number, cell.has_an_unknown_name);
        }
        starts_again.then(|| LineError::StartsAgain.in_column(cell.column))
    }
}

impl Counter {
    /// Moves on to a number, and tells whether that is a fall to a 0 or a 1 that has been before.
    /// Neither `1, 1, 1` nor `3, 2, 1` has one.
    fn is_back_at(&mut self, number: u64, has_an_unknown_name: bool) -> bool {
        let may_count_turns = !has_an_unknown_name || self.has_counted();
        let has_been_here = number <= 1 && self.has_been_at[number as usize];
        let is_back = may_count_turns && has_been_here && Some(number) < self.last;
        let is_one_up = self.last.is_none_or(|last| number.checked_sub(last) == Some(1));
        self.is_uneven |= !is_one_up && !is_back;
        self.move_to(number);
        is_back
    }

    fn move_to(&mut self, number: u64) {
        if number <= 1 {
            self.has_been_at[number as usize] = true;
        }
        self.last = Some(number);
    }

    /// Whether it has risen by ones to 2 or more. `1, 3` may be points, and `0, 1` no and yes.
    fn has_counted(&self) -> bool {
        !self.is_uneven && self.last > Some(1)
    }
}
