//! How many codes of a diagram give each verdict to a guess.

use baseball_core::{Guess, Verdict};
use rustc_hash::FxHashMap;

use super::{Diagram, Edge, NodeId};
use crate::partition::MAX_DIGITS;
use crate::{Result, Watch};

/// Where a prefix leads, and how it scores against the guess so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Standing {
    node: NodeId,
    /// A bit for each place of the guess whose digit has found its like in the prefix.
    matched: u16,
    strikes: u8,
}

/// How many prefixes of one length have each standing.
type Prefixes = FxHashMap<Standing, u64>;

/// For each digit, a bit for each place at which the guess has it.
type Places = [u16; MAX_DIGITS];

impl Diagram {
    /// Verdicts with numbers of codes, in no order. Those of one verdict add up to its part.
    pub fn verdicts(&self, guess: Guess, watch: &Watch) -> Result<Vec<(Verdict, u64)>> {
        let places = self.places_of(guess);
        let start = Standing { node: self.root, ..Standing::default() };
        let mut prefixes = Prefixes::from_iter([(start, 1)]);
        for place in 0..self.length() {
            prefixes = self.extend_by_a_digit(prefixes, place, &places, watch)?;
        }
        prefixes.into_iter().map(|(whole, count)| Ok((self.verdict(whole)?, count))).collect()
    }

    /// The prefixes that end at `place`, from those that end just before it.
    fn extend_by_a_digit(
        &self,
        prefixes: Prefixes,
        place: usize,
        guess: &Places,
        watch: &Watch,
    ) -> Result<Prefixes> {
        let mut longer = Prefixes::default();
        for (standing, count) in prefixes {
            watch.check()?;
            for &edge in self.edges_from(standing.node) {
                *longer.entry(standing.after(place, edge, guess)).or_default() += count;
            }
        }
        Ok(longer)
    }

    fn places_of(&self, guess: Guess) -> Places {
        let mut places = Places::default();
        for (place, digit) in guess.digits().enumerate() {
            places[usize::from(self.alphabet.rank(digit))] |= 1 << place;
        }
        places
    }

    fn verdict(&self, Standing { matched, strikes, .. }: Standing) -> Result<Verdict> {
        let balls = matched.count_ones() as u8 - strikes;
        let verdict = Verdict::from_counts(self.alphabet.rules(), strikes, balls);
        Ok(verdict.map_err(baseball_core::ClueError::from)?)
    }
}

impl Standing {
    /// A digit is matched with the first of its places that is still free, if any is.
    fn after(self, place: usize, edge: Edge, places: &Places) -> Self {
        let of_digit = places[usize::from(edge.digit)];
        let free = of_digit & !self.matched;
        let first_free = free & free.wrapping_neg();
        let strike = (of_digit >> place & 1) as u8;
        Self { node: edge.to, matched: self.matched | first_free, strikes: self.strikes + strike }
    }
}
