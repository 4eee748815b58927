//! The total of one guess.

use std::cmp::Reverse;

use super::memo::Known;
use super::node::Node;
use super::{IMPOSSIBLE, Search, floors};
use crate::board::{Id, Pick};
use crate::split::Split;
use crate::watch::Stopped;

/// What a trial costs beside its look-aheads, in the units of `Watch::spend`.
const TRIAL_WORK: usize = 1000;
const TRIAL_WORK_PER_SECRET: usize = 12;

/// The parts of a guess, with the sum of their floors.
struct Trial<'a> {
    /// The parts whose floor may yet rise, largest first.
    open: Vec<Part<'a>>,
    total: u32,
    cutoff: u32,
}

struct Part<'a> {
    node: Node<'a>,
    floor: u32,
    /// What the memo or a look-ahead said.
    known: Option<Known>,
}

impl Search<'_> {
    /// Cheap floors come first, as most guesses fall to them.
    pub(super) fn total_with(&self, node: Node, guess: Pick, cutoff: u32) -> Result<u32, Stopped> {
        self.watch.spend(TRIAL_WORK + TRIAL_WORK_PER_SECRET * node.set.len())?;
        let split = Split::new(self.board, node.set, guess);
        if split.is_useless() {
            return Ok(IMPOSSIBLE);
        }
        let mut trial = self.trial(node, &split, cutoff);
        trial.open.iter().for_each(|part| self.memo.warm(part.node));
        trial.raise(|part| Ok(self.memo.recall(part)))?;
        trial.raise(|part| self.settled(part).map_or_else(|| self.learn(part), Ok).map(Some))?;
        trial.finish(|part, cutoff| self.solve(part, cutoff))
    }

    /// A part of one or two costs its floor.
    fn trial<'s>(&self, node: Node, split: &'s Split, cutoff: u32) -> Trial<'s> {
        let scale = self.floors.scale(node);
        let floor = |part: &[Id]| floors::of_size(scale, part.len());
        let open = |set| Part { node: node.child(self.board, set), floor: floor(set), known: None };
        let mut sets = Vec::with_capacity(self.board.home_run().index());
        sets.extend(split.parts().filter(|part| part.len() > 2));
        sets.sort_unstable_by_key(|set| Reverse(set.len()));
        let open = sets.into_iter().map(open).collect();
        Trial { open, total: node.size() + split.parts().map(floor).sum::<u32>(), cutoff }
    }
}

impl Trial<'_> {
    /// Asks about each part of which nothing is known. The largest has the most to give.
    fn raise(
        &mut self,
        ask: impl Fn(Node) -> Result<Option<Known>, Stopped>,
    ) -> Result<(), Stopped> {
        for part in self.open.iter_mut().filter(|part| part.known.is_none()) {
            if self.total < self.cutoff {
                part.known = ask(part.node)?;
                self.total += part.raise_to(part.known.map_or(0, |known| known.floor));
            }
        }
        Ok(())
    }

    /// Solves the smallest part first, so that the dearest gets the tightest cutoff.
    fn finish(mut self, solve: impl Fn(Node, u32) -> Result<u32, Stopped>) -> Result<u32, Stopped> {
        for part in self.open.iter_mut().rev().filter(|part| !part.is_exact()) {
            if self.total < self.cutoff {
                let total = solve(part.node, self.cutoff - self.total + part.floor)?;
                self.total += part.raise_to(total);
            }
        }
        Ok(self.total)
    }
}

impl Part<'_> {
    /// Returns the rise.
    fn raise_to(&mut self, floor: u32) -> u32 {
        let rise = floor.saturating_sub(self.floor);
        self.floor += rise;
        rise
    }

    fn is_exact(&self) -> bool {
        self.known.is_some_and(|known| known.exact)
    }
}
