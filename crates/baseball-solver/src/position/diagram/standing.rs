//! Scoring the prefixes of a diagram against one guess, a digit at a time.

use baseball_core::{Guess, Verdict};

use super::{Diagram, Edge, NodeId};
use crate::partition::MAX_DIGITS;

/// Where a prefix leads, and how it scores against the guess so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Standing {
    pub node: NodeId,
    /// A bit for each place of the guess whose digit has found its like in the prefix.
    matched: u16,
    pub strikes: u8,
}

/// For each digit, a bit for each place at which the guess has it.
pub type Places = [u16; MAX_DIGITS];

impl Diagram {
    pub(super) fn places_of(&self, guess: Guess) -> Places {
        let mut places = Places::default();
        for (place, digit) in guess.digits().enumerate() {
            places[usize::from(self.alphabet.rank(digit))] |= 1 << place;
        }
        places
    }
}

impl Standing {
    /// The standing of the empty prefix.
    pub fn at(root: NodeId) -> Self {
        Self { node: root, matched: 0, strikes: 0 }
    }

    /// A digit is matched with the first of its places that is still free, if any is.
    pub(super) fn after(self, place: usize, edge: Edge, places: &Places) -> Self {
        let of_digit = places[usize::from(edge.digit)];
        let free = of_digit & !self.matched;
        let first_free = free & free.wrapping_neg();
        let strike = (of_digit >> place & 1) as u8;
        Self { node: edge.to, matched: self.matched | first_free, strikes: self.strikes + strike }
    }

    pub fn in_common(self) -> u8 {
        self.matched.count_ones() as u8
    }

    /// Each place that is left adds at most one strike, and at most one digit in common.
    pub fn can_end_in(self, verdict: Verdict, places_left: usize) -> bool {
        let reaches = |so_far: u8, goal: u8| (so_far..=so_far + places_left as u8).contains(&goal);
        reaches(self.strikes, verdict.strikes())
            && reaches(self.in_common(), verdict.strikes() + verdict.balls())
    }
}
