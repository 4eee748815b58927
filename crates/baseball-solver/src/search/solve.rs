//! The cost of one set: the least over its guesses.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::bound::Bound;
use super::node::{KeyedNode, Node};
use super::objective::Objective;
use super::rater::RatedGuess;
use super::screen::Screen;
use super::{SHARED_FROM, Search};
use crate::partition::MostParts;
use crate::work::Halt;

/// A set whose guesses are being tried, perhaps by several threads.
struct OpenNode<'a> {
    node: Node<'a>,
    floor: u32,
    /// The cutoff, or the cost of the best guess if that is lower.
    best: AtomicU32,
}

impl Search<'_> {
    /// The cost of a set if that is under the cutoff, and otherwise a floor of at least the cutoff.
    pub(super) fn solve(&self, keyed: KeyedNode, cutoff: u32) -> Result<u32, Halt> {
        let bound = self.floor_for_a_search(keyed, cutoff)?;
        if bound.settles(cutoff) {
            return Ok(bound.floor);
        }
        let mut best = self.try_most_parts(keyed.node, cutoff)?;
        if best > bound.floor {
            best = self.try_all(keyed.node, bound.floor, best)?;
        }
        self.memory.memo.store(keyed, Bound::searched(best, cutoff));
        Ok(best)
    }

    /// A limit never lowers a total. So the total without one, which is mostly in the memo, is a
    /// floor for the total with one.
    fn floor_for_a_search(&self, keyed: KeyedNode, cutoff: u32) -> Result<Bound, Halt> {
        let bound = self.bound(keyed, cutoff)?;
        let is_limited_total = self.objective == Objective::Total && keyed.node.attempts.is_some();
        if !is_limited_total || bound.settles(cutoff) {
            return Ok(bound);
        }
        let unlimited = self.cost_under(keyed.node.set, None, cutoff)?;
        Ok(Bound::at_least(unlimited.max(bound.floor)))
    }

    /// On a small set, the guess with the most parts usually reaches the floor, and no other need
    /// be weighed. Misses are so often 0 that this pays on larger sets too.
    fn try_most_parts(&self, node: Node, cutoff: u32) -> Result<u32, Halt> {
        let may_miss_none =
            self.objective == Objective::Misses && node.set.len() <= MostParts::MAX_SECRETS;
        if !self.is_small(node) && !may_miss_none {
            return Ok(cutoff);
        }
        let guess = self.most_parts(node, 0)?.guess;
        Ok(self.cost_with(node, guess, cutoff)?.min(cutoff))
    }

    /// Tries every guess on the shortlist. The first is usually near the best and gives a tight
    /// cutoff, so other threads only join in once its cost is known.
    fn try_all(&self, node: Node, floor: u32, cutoff: u32) -> Result<u32, Halt> {
        let (node, guesses) = self.shortlist(node, cutoff)?;
        let open = OpenNode { node, floor, best: AtomicU32::new(cutoff) };
        let is_shared = self.work.is_parallel && node.set.len() >= SHARED_FROM;
        let count_alone = if is_shared { guesses.len().min(1) } else { guesses.len() };
        let (alone, shared) = guesses.split_at(count_alone);
        self.try_in_turn(&open, alone)?;
        self.try_side_by_side(&open, shared)?;
        Ok(open.best.into_inner())
    }

    fn try_in_turn(&self, open: &OpenNode, guesses: &[RatedGuess]) -> Result<(), Halt> {
        if guesses.is_empty() {
            return Ok(());
        }
        let mut screen = Screen::new(self, open.node);
        for rated in guesses {
            self.try_one(open, &mut screen, rated)?;
        }
        Ok(())
    }

    fn try_side_by_side(&self, open: &OpenNode, guesses: &[RatedGuess]) -> Result<(), Halt> {
        if guesses.is_empty() {
            return Ok(());
        }
        let new_screen = || Screen::new(self, open.node);
        let guesses = guesses.iter().par_bridge();
        guesses.try_for_each_init(new_screen, |screen, rated| self.try_one(open, screen, rated))
    }

    fn try_one(
        &self,
        open: &OpenNode,
        screen: &mut Screen,
        rated: &RatedGuess,
    ) -> Result<(), Halt> {
        let cutoff = open.best.load(Relaxed);
        if rated.floor.max(open.floor) >= cutoff || screen.refutes(rated, cutoff)? {
            return Ok(());
        }
        let cost = self.cost_with(open.node, rated.guess, cutoff)?;
        if cost < open.best.fetch_min(cost, Relaxed) {
            self.report_better(open.node, cost);
        }
        Ok(())
    }

    fn report_better(&self, node: Node, cost: u32) {
        if node.set.len() == self.board.secrets.len() && self.objective != Objective::Misses {
            self.work.watch.offer(cost);
        }
    }
}
