//! From totals to the optimal tree.

use rayon::prelude::*;

use super::node::Node;
use super::{IMPOSSIBLE, SHARED_FROM, Search};
use crate::board::{Id, Pick};
use crate::split::{Split, perfect_candidate};
use crate::strategy::{Grower, Step};
use crate::watch::Stopped;

impl Search<'_> {
    /// The optimal tree within `attempts`, if there is one. `sketch` is any tree for the board.
    ///
    /// Totals under a limit are shared far less, so the limit is first set aside, unless one
    /// look-ahead already shows that it cannot be met.
    pub fn optimum(&self, sketch: &Step, attempts: Option<u32>) -> Result<Option<Step>, Stopped> {
        let everyone = self.board.everyone();
        let root = Node::new(self.board, &everyone, attempts);
        let fits = |tree: &Step| attempts.is_none_or(|left| tree.worst() <= left as usize);
        if !fits(sketch) && self.look_ahead(root)?.floor >= IMPOSSIBLE {
            return Ok(None);
        }
        let tree = self.unlimited_optimum(&everyone, sketch)?;
        if fits(&tree) { Ok(Some(tree)) } else { self.optimum_within(root) }
    }

    fn unlimited_optimum(&self, everyone: &[Id], sketch: &Step) -> Result<Step, Stopped> {
        self.watch.begin(effort(sketch), Some(sketch.total()));
        self.refine(everyone, sketch)?;
        self.tree(None)
    }

    fn optimum_within(&self, root: Node) -> Result<Option<Step>, Stopped> {
        self.watch.begin(1, None);
        let possible = self.solve(root, IMPOSSIBLE)? < IMPOSSIBLE;
        possible.then(|| self.tree(root.attempts)).transpose()
    }

    /// Solves the sketch's large sets from the leaves up, and returns the total. Each then starts
    /// with a tight cutoff, siblings run side by side, and the best total falls as they finish.
    fn refine(&self, set: &[Id], sketch: &Step) -> Result<u32, Stopped> {
        let known = match set.len() {
            ..SHARED_FROM => sketch.total() as u32,
            _ => set.len() as u32 + self.refine_parts(set, sketch)?,
        };
        let total = self.solve(Node::new(self.board, set, None), known + 1)?;
        self.report(set, known, total);
        Ok(total)
    }

    fn refine_parts(&self, set: &[Id], sketch: &Step) -> Result<u32, Stopped> {
        let split = Split::new(self.board, set, self.board.pick(sketch.guess().into()));
        let parts: Vec<_> = split.parts().zip(sketch.children()).collect();
        parts.into_par_iter().with_max_len(1).map(|(part, sketch)| self.refine(part, sketch)).sum()
    }

    fn report(&self, set: &[Id], before: u32, after: u32) {
        if set.len() < self.board.secrets.len() {
            self.watch.gain(before - after);
            self.watch.advance((set.len() as u64).pow(2));
        }
    }

    fn tree(&self, attempts: Option<u32>) -> Result<Step, Stopped> {
        let left = |depth| attempts.map(|attempts| attempts - depth);
        let choose = |set: &[Id], depth| match perfect_candidate(self.board, set) {
            Some(guess) => Ok(guess),
            None => self.choose(Node::new(self.board, set, left(depth))),
        };
        Grower { board: self.board, choose, found: || () }.grow()
    }

    /// The first guess that reaches the total, in a fixed order with the candidates first. Only
    /// totals are remembered, so the choice depends neither on threads nor on earlier searches.
    fn choose(&self, node: Node) -> Result<Pick, Stopped> {
        let cutoff = self.solve(node, IMPOSSIBLE)? + 1;
        let (node, mut hopes) = self.hopes(node, cutoff)?;
        hopes.sort_by_cached_key(|hope| !self.board.may_win(node.set, hope.guess));
        for hope in hopes {
            if self.total_with(node, hope.guess, cutoff)? < cutoff {
                return Ok(hope.guess);
            }
        }
        unreachable!("some guess reaches an exact total")
    }
}

/// What `refine` will report below this step: the time for a set grows with its square.
fn effort(sketch: &Step) -> u64 {
    if sketch.secrets() < SHARED_FROM as u64 {
        return 0;
    }
    sketch.children().map(|child| child.secrets().pow(2) + effort(child)).sum()
}
