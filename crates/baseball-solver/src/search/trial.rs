//! The cost of one guess: the sum over its parts.

use std::cmp::Reverse;

use super::bound::Bound;
use super::node::{KeyedNode, Node};
use super::objective::{IMPOSSIBLE, Objective};
use super::{Search, floors};
use crate::partition::{BoardGuess, Split};
use crate::work::Halt;

/// What a guess costs here beside its parts, in the units of `Work::spend`.
const SPLIT_WORK: usize = 1000;
const SPLIT_WORK_PER_SECRET: usize = 60;

/// The parts of a guess, while their floors are raised.
struct Parts<'a> {
    /// The parts whose floor may yet rise, largest first.
    open: Vec<Part<'a>>,
    /// The floor of the guess.
    floor: u32,
    cutoff: u32,
}

struct Part<'a> {
    keyed: KeyedNode<'a>,
    bound: Bound,
}

impl Search<'_> {
    /// The cost of a set if this guess comes first, as far as the cutoff. Each part starts at the
    /// floor of its size. Ever dearer steps raise the floors, until they refute the guess or are
    /// all exact.
    pub(super) fn cost_with(
        &self,
        node: Node,
        guess: BoardGuess,
        cutoff: u32,
    ) -> Result<u32, Halt> {
        self.work.spend(SPLIT_WORK + SPLIT_WORK_PER_SECRET * node.set.len())?;
        let split = Split::new(self.board, node.set, guess);
        if split.is_useless() || self.is_hopeless(node, guess, cutoff)? {
            return Ok(IMPOSSIBLE);
        }
        let mut parts = self.parts(node, &split, cutoff);
        self.look_into(&mut parts)?;
        self.search_parts(&mut parts)?;
        Ok(parts.floor)
    }

    /// While any total would be under the cutoff, only the attempts can refute a guess. Whether
    /// it fits them is then asked first, so that no part is totalled in vain.
    fn is_hopeless(&self, node: Node, guess: BoardGuess, cutoff: u32) -> Result<bool, Halt> {
        match node.attempts {
            Some(attempts)
                if self.objective == Objective::Total && cutoff > attempts * node.size() =>
            {
                Ok(!self.fits_after(node.set, guess, attempts)?)
            }
            _ => Ok(false),
        }
    }

    /// Starts each part at the floor of its size. That is exact for one or two secrets, so only
    /// larger parts stay open.
    fn parts<'s>(&self, node: Node, split: &'s Split, cutoff: u32) -> Parts<'s> {
        let costs = self.floors.of_parts(node);
        let floor_of = |set: &[_]| floors::of_size(costs, set.len());
        let floor = self.objective.of_guess(node) + split.parts().map(floor_of).sum::<u32>();
        let mut open = Vec::new();
        for set in split.parts().filter(|set| set.len() > 2) {
            let keyed = self.keyed(node.child(set));
            open.push(Part { keyed, bound: Bound::at_least(floor_of(set)) });
        }
        open.sort_by_key(|part| Reverse(part.keyed.node.size()));
        Parts { open, floor, cutoff }
    }

    /// Raises each part to what the memo knows of it, or else by one look-ahead.
    fn look_into(&self, parts: &mut Parts) -> Result<(), Halt> {
        for index in 0..parts.open.len() {
            let Part { keyed, bound } = parts.open[index];
            if parts.slack() > 0 {
                parts.raise(index, self.bound(keyed, bound.floor + parts.slack())?);
            }
        }
        parts.open.retain(|part| !part.bound.is_exact());
        Ok(())
    }

    /// Parts are searched from the smallest up, except where a single miss refutes the guess. The
    /// largest part is the likeliest to have one, so it then goes first.
    fn search_parts(&self, parts: &mut Parts) -> Result<(), Halt> {
        if self.objective == Objective::Misses && parts.slack() == 1 {
            parts.open.reverse();
        }
        self.share_the_slack(parts)?;
        self.finish(parts)
    }

    /// Asks each part to rise by only its share of the slack. To prove a little more of every part
    /// is far cheaper than to prove all of the slack of one.
    fn share_the_slack(&self, parts: &mut Parts) -> Result<(), Halt> {
        let mut shares_left: u64 = parts.open.iter().map(|part| self.shares(part)).sum();
        for index in (0..parts.open.len()).rev() {
            let shares = self.shares(&parts.open[index]);
            let rise = (u64::from(parts.slack()) * shares).div_ceil(shares_left);
            self.raise_by(parts, index, rise as u32)?;
            shares_left -= shares;
        }
        Ok(())
    }

    /// A part's share of the slack. It grows with how far the floor is under the estimated total,
    /// since such a part has more room to rise. The square root keeps the shares from differing too
    /// much.
    fn shares(&self, part: &Part) -> u64 {
        (256 + self.floors.gap_to_estimate(part.keyed.node, part.bound.floor)).isqrt()
    }

    /// Solves the parts that are still open. What each adds is taken from the slack, so the last
    /// and dearest gets the tightest cutoff.
    fn finish(&self, parts: &mut Parts) -> Result<(), Halt> {
        for index in (0..parts.open.len()).rev() {
            self.raise_by(parts, index, parts.slack())?;
        }
        Ok(())
    }

    /// Raises a part's floor by `rise` or more, unless its cost is found to be less.
    fn raise_by(&self, parts: &mut Parts, index: usize, rise: u32) -> Result<(), Halt> {
        let Part { keyed, bound } = parts.open[index];
        let cutoff = bound.floor + rise;
        if !bound.settles(cutoff) {
            parts.raise(index, Bound::searched(self.solve(keyed, cutoff)?, cutoff));
        }
        Ok(())
    }
}

impl Parts<'_> {
    /// How far the floor must rise to refute the guess.
    fn slack(&self) -> u32 {
        self.cutoff.saturating_sub(self.floor)
    }

    fn raise(&mut self, index: usize, bound: Bound) {
        let known = &mut self.open[index].bound;
        self.floor += bound.floor.saturating_sub(known.floor);
        *known = Bound { floor: known.floor.max(bound.floor), ..bound };
    }
}
