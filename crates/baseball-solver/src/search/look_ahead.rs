//! Floors from one guess ahead.

use super::floors::Rating;
use super::memo::Known;
use super::node::Node;
use super::{IMPOSSIBLE, Search};
use crate::kernel::{Spread, Widest};
use crate::outlook::Outlook;
use crate::scan::Scan;
use crate::split::part_count;
use crate::watch::Stopped;

/// With up to this many secrets a verdict, parts are so small that their number says almost all.
const SMALL_PER_VERDICT: usize = 5;

/// Up to this size, a candidate often settles the set.
const TINY: usize = 7;

impl Search<'_> {
    pub(super) fn look_ahead(&self, node: Node) -> Result<Known, Stopped> {
        self.settled(node).or_else(|| self.memo.recall(node)).map_or_else(|| self.learn(node), Ok)
    }

    /// Works out the floor of a set that the memo does not hold.
    pub(super) fn learn(&self, node: Node) -> Result<Known, Stopped> {
        let known =
            if self.is_small(node) { self.by_part_count(node)? } else { self.by_part_sizes(node)? };
        self.memo.store(node, known);
        Ok(known)
    }

    /// `n` secrets cost at least `2n - 1`, which only a candidate that splits them fully
    /// achieves. Failing that they cost `2n`, as does a candidate that leaves a single pair.
    pub(super) fn settled(&self, node: Node) -> Option<Known> {
        let size = node.set.len();
        let candidates = if size <= TINY && has_room(node) { node.set } else { &[] };
        let mut floor = None;
        for &id in candidates {
            match size - part_count(self.board, node.set, self.board.winner(id)) {
                0 => return Some(Known { floor: 2 * node.size() - 1, exact: true }),
                pairs => floor = floor.or((pairs == 1).then_some(2 * node.size())),
            }
        }
        floor.map(|floor| Known { floor, exact: true })
    }

    /// The lower of the cutoff and the total of the guess with the most parts. On a small set
    /// that guess usually reaches the floor, and no other need be weighed.
    pub(super) fn probe(&self, node: Node, cutoff: u32) -> Result<u32, Stopped> {
        if !self.is_small(node) {
            return Ok(cutoff);
        }
        Ok(self.total_with(node, self.widest(node)?.guess, cutoff)?.min(cutoff))
    }

    /// A part of `m` costs at least `2m - 1`, so a guess costs at least `3n` less its score.
    /// A floor up to `2n` means parts of one and at most one pair, which cost just that.
    fn by_part_count(&self, node: Node) -> Result<Known, Stopped> {
        let floor = 3 * node.size() - u32::from(self.widest(node)?.score);
        Ok(Known { floor, exact: floor <= 2 * node.size() })
    }

    fn by_part_sizes(&self, node: Node) -> Result<Known, Stopped> {
        let outlook = Outlook::new(self.board, node.set);
        let scale = self.floors.scale(node.narrowed(outlook.branching()));
        self.watch.spend(outlook.work())?;
        let (weight, _) = Scan::new(self.board, node.set, scale, self.watch).lightest(&outlook)?;
        Ok(Known { floor: Rating::of(node, weight).floor.min(IMPOSSIBLE), exact: false })
    }

    fn widest(&self, node: Node) -> Result<Spread, Stopped> {
        let (board, set) = (self.board, node.set);
        let spread = board.kernel.run(board.length(), Widest { board, set });
        self.watch.spend(spread.work)?;
        Ok(spread)
    }

    fn is_small(&self, node: Node) -> bool {
        let most = SMALL_PER_VERDICT * self.board.home_run().index();
        node.set.len() <= most.min(Widest::MOST_SECRETS) && has_room(node)
    }
}

/// Leaving a pair takes three attempts.
fn has_room(node: Node) -> bool {
    node.attempts.is_none_or(|attempts| attempts >= 3)
}
