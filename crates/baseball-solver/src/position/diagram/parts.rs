//! How many codes of a diagram give each verdict to a guess.

use baseball_core::{Guess, Verdict};
use rustc_hash::FxHashMap;

use super::Diagram;
use super::standing::{Places, Standing};
use crate::{Result, Watch};

/// How many prefixes of one length have each standing.
type Prefixes = FxHashMap<Standing, u64>;

impl Diagram {
    /// Verdicts with numbers of codes, in no order. Those of one verdict add up to its part.
    pub fn verdicts(&self, guess: Guess, watch: &Watch) -> Result<Vec<(Verdict, u64)>> {
        let places = self.places_of(guess);
        let mut prefixes = Prefixes::from_iter([(Standing::at(self.root), 1)]);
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

    fn verdict(&self, whole: Standing) -> Result<Verdict> {
        let balls = whole.in_common() - whole.strikes;
        let verdict = Verdict::from_counts(self.alphabet.rules(), whole.strikes, balls);
        Ok(verdict.map_err(baseball_core::ClueError::from)?)
    }
}
