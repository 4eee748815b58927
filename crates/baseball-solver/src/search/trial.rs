//! The total of one guess.

use std::cmp::Reverse;

use super::memo::Known;
use super::node::Node;
use super::{IMPOSSIBLE, Search, floors};
use crate::board::{Id, Pick};
use crate::split::Split;
use crate::watch::Stopped;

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
        let split = Split::new(self.board, node.set, guess);
        if split.parts().next().is_some_and(|part| part.len() == node.set.len()) {
            return Ok(IMPOSSIBLE);
        }
        let mut trial = self.trial(node, &split, cutoff);
        trial.raise(|part| self.memo.recall(part));
        trial.raise(|part| Some(self.settled(part).unwrap_or_else(|| self.learn(part))));
        trial.finish(|part, cutoff| self.solve(part, cutoff))
    }

    /// A part of one or two costs its floor.
    fn trial<'s>(&self, node: Node, split: &'s Split, cutoff: u32) -> Trial<'s> {
        let scale = self.floors.scale(node);
        let floor = |part: &[Id]| floors::of_size(scale, part.len());
        let open = |set| Part { node: node.child(self.board, set), floor: floor(set), known: None };
        let mut open: Vec<_> = split.parts().filter(|part| part.len() > 2).map(open).collect();
        open.sort_unstable_by_key(|part| Reverse(part.node.set.len()));
        Trial { open, total: node.size() + split.parts().map(floor).sum::<u32>(), cutoff }
    }
}

impl Trial<'_> {
    /// Asks about each part of which nothing is known. The largest has the most to give.
    fn raise(&mut self, ask: impl Fn(Node) -> Option<Known>) {
        for part in self.open.iter_mut().filter(|part| part.known.is_none()) {
            if self.total < self.cutoff {
                part.known = ask(part.node);
                self.total += part.raise_to(part.known.map_or(0, |known| known.floor));
            }
        }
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
