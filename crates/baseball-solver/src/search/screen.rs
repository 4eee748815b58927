//! Ruling a guess out cheaply.
//!
//! A guess has a floor from the sizes of its parts. One look-ahead into a part often raises that to
//! the cutoff, so most guesses are refuted here, with no search of any part.

use super::Search;
use super::floors;
use super::node::Node;
use super::rater::RatedGuess;
use crate::partition::{Id, PartCosts, Splitter};
use crate::work::Halt;

/// What a guess costs here beside its look-aheads, in the units of `Work::spend`.
const SCREEN_WORK: usize = 400;

/// One set, with the buffers to split it by one guess after another without allocating.
pub struct Screen<'a> {
    search: &'a Search<'a>,
    node: Node<'a>,
    costs: &'a PartCosts,
    splitter: Splitter<'a>,
    part: Vec<Id>,
}

impl<'a> Screen<'a> {
    pub fn new(search: &'a Search, node: Node<'a>) -> Self {
        let splitter = Splitter::new(search.board, node.set);
        let costs = search.floors.of_parts(node);
        Self { search, node, costs, splitter, part: Vec::with_capacity(node.set.len()) }
    }

    /// Whether the guess is shown to cost at least the cutoff.
    pub fn refutes(&mut self, rated: &RatedGuess, cutoff: u32) -> Result<bool, Halt> {
        self.search.work.spend(SCREEN_WORK + 2 * self.node.set.len())?;
        self.splitter.split(rated.guess);
        let mut floor = rated.floor;
        let mut previous = u32::MAX;
        while floor < cutoff {
            let Some(next) = self.largest_part_after(previous) else { return Ok(false) };
            floor += self.rise(next as u8 as usize, cutoff - floor)?;
            previous = next;
        }
        Ok(true)
    }

    /// Returns the next smaller part, packed as `size << 8 | verdict` so that one comparison orders
    /// parts. Parts of one or two secrets are left out, as their floor is already exact.
    fn largest_part_after(&self, previous: u32) -> Option<u32> {
        let sizes = self.splitter.sizes().iter().zip(0..);
        let parts = sizes.map(|(&size, verdict)| u32::from(size) << 8 | verdict);
        let largest = parts.map(|part| if part < previous { part } else { 0 }).max()?;
        (largest >> 8 > 2).then_some(largest)
    }

    /// How far a look-ahead raises one part over the floor of its size. The look-ahead may stop
    /// once the rise reaches `slack`, since that already refutes the guess.
    fn rise(&mut self, verdict: usize, slack: u32) -> Result<u32, Halt> {
        self.splitter.list(verdict, &mut self.part);
        let floor = floors::of_size(self.costs, self.part.len());
        let part = self.node.child(&self.part);
        let bound = if self.search.is_cheap(part) {
            self.search.look_ahead(part, floor + slack)?
        } else {
            self.search.bound(self.search.keyed(part), floor + slack)?
        };
        Ok(bound.floor.saturating_sub(floor))
    }
}
