//! The exact search: depth-first branch and bound on
//! `total(set) = |set| + the sum of total(part)`, over the losing parts of the best guess.
//!
//! A *floor* is a total that a set cannot go under. A *cutoff* is a total that is no longer of
//! interest: a function that takes one returns the exact total if that is lower, and otherwise a
//! floor of at least the cutoff.

mod floors;
mod look_ahead;
mod memo;
mod node;
mod optimum;
mod symmetry;
mod trial;

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use crate::Watch;
use crate::board::{Board, Pick};
use crate::outlook::Outlook;
use crate::scan::Scan;
use crate::watch::Stopped;
use floors::{Floors, Rating};
use memo::{Known, Memo};
use node::Node;
use symmetry::Symmetry;

/// The total of a set that the attempts left are too few for. All real totals are lower, and a
/// sum over the parts of a split cannot overflow.
const IMPOSSIBLE: u32 = 1 << 24;

/// The guesses of a smaller set are not worth sharing among threads.
const SHARED_FROM: usize = 200;

/// What it costs to sift and sort a guess, in the units of `Watch::spend`.
const HOPE_WORK: usize = 150;

pub struct Search<'a> {
    board: &'a Board,
    watch: &'a Watch,
    floors: Floors,
    memo: Memo,
}

/// A guess that may beat the cutoff. The order is fixed by the set alone, most promising first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hope {
    estimate: u32,
    guess: Pick,
    floor: u32,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, watch: &'a Watch) -> Self {
        Self { board, watch, floors: Floors::new(board), memo: Memo::new(board) }
    }

    fn solve(&self, node: Node, cutoff: u32) -> Result<u32, Stopped> {
        let known = self.look_ahead(node)?;
        if known.exact || known.floor >= cutoff {
            return Ok(known.floor);
        }
        let best = self.probe(node, cutoff)?;
        let best = if best > known.floor { self.improve(node, known.floor, best)? } else { best };
        self.memo.store(node, Known { floor: best, exact: best < cutoff });
        Ok(best)
    }

    /// Tries every guess that may go under `best`, until one reaches the set's floor.
    fn improve(&self, node: Node, floor: u32, best: u32) -> Result<u32, Stopped> {
        let ((node, hopes), best) = (self.hopes(node, best)?, AtomicU32::new(best));
        let attempt = |hope: &Hope| match best.load(Relaxed) {
            cutoff if hope.floor.max(floor) >= cutoff => Ok(()),
            cutoff => self.total_with(node, hope.guess, cutoff).map(|t| self.keep(node, &best, t)),
        };
        self.first_then_rest(node, &hopes, attempt)?;
        Ok(best.into_inner())
    }

    /// The first guess is usually near the best, so the other threads wait for its total.
    fn first_then_rest(
        &self,
        node: Node,
        hopes: &[Hope],
        attempt: impl Fn(&Hope) -> Result<(), Stopped> + Send + Sync,
    ) -> Result<(), Stopped> {
        let alone = if node.set.len() < SHARED_FROM { hopes.len() } else { hopes.len().min(1) };
        hopes[..alone].iter().try_for_each(&attempt)?;
        match &hopes[alone..] {
            [] => Ok(()),
            rest => rest.iter().par_bridge().try_for_each(attempt),
        }
    }

    fn keep(&self, node: Node, best: &AtomicU32, total: u32) {
        if total < best.fetch_min(total, Relaxed) && node.set.len() == self.board.secrets.len() {
            self.watch.offer(total);
        }
    }

    /// The guesses whose floor is under the cutoff, one of each class, and the node with what the
    /// census showed of its branching.
    fn hopes<'n>(&self, node: Node<'n>, cutoff: u32) -> Result<(Node<'n>, Vec<Hope>), Stopped> {
        self.watch.count_position();
        let outlook = Outlook::new(self.board, node.set);
        let node = node.narrowed(outlook.branching());
        let mut hopes = self.rate(node, &outlook, cutoff)?;
        Symmetry::prune(self.board, node, &mut hopes);
        hopes.sort_unstable();
        Ok((node, hopes))
    }

    fn rate(&self, node: Node, outlook: &Outlook, cutoff: u32) -> Result<Vec<Hope>, Stopped> {
        let (scale, mut hopes) = (self.floors.scale(node), Vec::new());
        let mut scan = Scan::new(self.board, node.set, scale, self.watch);
        let hopeful =
            |weight| Some(Rating::of(node, weight)).filter(|rating| rating.floor < cutoff);
        for (_, family) in outlook.bounds(scale).filter(|&(bound, _)| hopeful(bound).is_some()) {
            scan.weigh(family, |w, guess| hopes.extend(hopeful(w).map(|r| Hope::new(guess, r))))?;
        }
        self.watch.spend(outlook.work() + HOPE_WORK * hopes.len())?;
        Ok(hopes)
    }
}

impl Hope {
    fn new(guess: Pick, Rating { floor, estimate }: Rating) -> Self {
        Self { estimate, guess, floor }
    }
}
