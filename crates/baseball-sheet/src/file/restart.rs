//! Whether the turns start again, as they do where a second game begins.

use crate::error::{Fault, LineError};
use crate::label::Label;

/// Any number of a label may be the one that counts the turns, as in `Game 7, try 1`. So the first
/// numbers of all rows are followed, and the second numbers, and so on.
#[derive(Default)]
pub struct Restart {
    counters: Vec<Counter>,
}

#[derive(Clone, Copy, Default)]
struct Counter {
    last: u64,
    /// Whether it has been at 0, and at 1.
    has_been_at: [bool; 2],
}

impl Restart {
    /// The fault of a row, if it has one. `announced` is the turn of a line such as `Turn 2:` above.
    pub fn check(&mut self, label: &Label, announced: Option<u64>) -> Option<Fault> {
        let own = label.0.iter().flat_map(|cell| cell.counters.iter().map(|&it| (it, cell.column)));
        let numbers = Vec::from_iter(own.chain(announced.map(|turn| (turn, None))));
        self.counters.resize(self.counters.len().max(numbers.len()), Counter::default());
        let mut fault = None;
        for (counter, (number, column)) in self.counters.iter_mut().zip(numbers) {
            if counter.is_back_at(number) {
                fault.get_or_insert(LineError::StartsAgain.in_column(column));
            }
        }
        fault
    }
}

impl Counter {
    /// Moves on to a number, and tells whether that is a fall to a 0 or a 1 that has been before.
    /// Neither `1, 1, 1` nor `3, 2, 1` has one.
    fn is_back_at(&mut self, number: u64) -> bool {
        let falls = number < self.last;
        self.last = number;
        if number > 1 {
            return false;
        }
        let has_been_here = std::mem::replace(&mut self.has_been_at[number as usize], true);
        falls && has_been_here
    }
}
