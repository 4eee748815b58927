//! Totals with no attempt limit, worked out from the leaves of a one-step tree up.

use baseball_core::Guess;

use super::node::Node;
use super::objective::IMPOSSIBLE;
use super::{SHARED_FROM, Search};
use crate::method::Method;
use crate::partition::{BoardGuess, Id, Split};
use crate::strategy::{OneStep, Root, Step};
use crate::work::Halt;

impl Search<'_> {
    /// The best guess for a set, and its total.
    pub fn optimum(&self, set: &[Id]) -> Result<(Guess, u64), Halt> {
        let total = self.total(set)?;
        Ok((self.board.spell(self.best_guess(set, None)?), total.into()))
    }

    fn total(&self, set: &[Id]) -> Result<u32, Halt> {
        let node = self.keyed(Node::new(self.board, set, None));
        if set.len() >= SHARED_FROM && !self.bound(node, IMPOSSIBLE)?.is_exact() {
            let root = Root { board: self.board, work: self.work, set, opening: None };
            self.improve_on(root, &OneStep::tree(root, Method::Entropy)?)?;
        }
        self.solve(node, IMPOSSIBLE)
    }

    /// The least total of a set after one guess, that guess included.
    pub fn total_with(&self, set: &[Id], guess: BoardGuess) -> Result<u32, Halt> {
        let split = Split::new(self.board, set, guess);
        let is_large = set.len() >= SHARED_FROM;
        let totals = self.work.map(split.parts().collect(), is_large, |part| self.total(part))?;
        Ok(set.len() as u32 + totals.iter().sum::<u32>())
    }

    /// Fills the memo by solving the large sets of `sketch`, which is any tree for the root, from
    /// the leaves up. The sketch's total gives each set a tight first cutoff, sibling sets run on
    /// separate threads, and the watch sees the best total fall as they finish.
    pub(super) fn improve_on(&self, root: Root, sketch: &Step) -> Result<(), Halt> {
        self.work.watch.begin(effort(sketch), Some(sketch.total()));
        let known = self.improve_parts(root.set, sketch)?;
        if root.opening.is_none() {
            self.cost_under(root.set, None, known + 1)?;
        }
        Ok(())
    }

    fn improve_parts(&self, set: &[Id], sketch: &Step) -> Result<u32, Halt> {
        if set.len() < SHARED_FROM {
            return Ok(sketch.total() as u32);
        }
        let split = Split::new(self.board, set, self.board.find(sketch.guess()));
        let parts = split.parts().zip(sketch.children()).collect();
        let totals = self.work.map(parts, true, |(part, sketch)| self.improve(part, sketch))?;
        Ok(set.len() as u32 + totals.iter().sum::<u32>())
    }

    fn improve(&self, set: &[Id], sketch: &Step) -> Result<u32, Halt> {
        let known = self.improve_parts(set, sketch)?;
        let total = self.cost_under(set, None, known + 1)?.min(known);
        self.work.watch.gain(known - total);
        self.work.watch.advance((set.len() as u64).pow(2));
        Ok(total)
    }
}

/// The progress that `improve` will report below this step. A set counts as the square of its size,
/// which is roughly how its time grows.
fn effort(sketch: &Step) -> u64 {
    if sketch.secrets() < SHARED_FROM as u64 {
        return 0;
    }
    sketch.children().map(|child| child.secrets().pow(2) + effort(child)).sum()
}
