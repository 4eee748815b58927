//! Finding a set in the memo, even under other names for its digits and places.

use super::Search;
use super::bound::Bound;
use super::node::{KeyedNode, Node};
use super::objective::Objective;
use super::symmetry;
use crate::partition::scramble;
use crate::work::Halt;

/// For a smaller set, finding the standard form takes longer than solving it again.
const RELABELLED_FROM: usize = 16;

impl Search<'_> {
    /// A cost holds for one limit and one objective, so both go into the key.
    pub(super) fn keyed<'n>(&self, node: Node<'n>) -> KeyedNode<'n> {
        let limit = node.attempts.map_or(0, |attempts| 1 + u64::from(attempts));
        let terms = u128::from(scramble(limit << 2 | self.objective.number()));
        KeyedNode { node, key: self.key_of_set(node) ^ terms << 64 ^ terms }
    }

    /// What the memo knows of a set, or else what one look-ahead shows.
    pub(super) fn bound(&self, keyed: KeyedNode, cutoff: u32) -> Result<Bound, Halt> {
        let known = self.memory.memo.recall(keyed);
        if let Some(bound) = known.filter(|bound| bound.spares_a_look_ahead(cutoff)) {
            return Ok(bound);
        }
        let bound = self.look_ahead(keyed.node, cutoff)?;
        self.memory.memo.store(keyed, bound);
        Ok(bound)
    }

    /// A narrow search breaks ties by the guesses' text, so relabelling may change its total.
    fn key_of_set(&self, node: Node) -> u128 {
        let is_narrow = matches!(self.objective, Objective::NarrowTotal(_));
        if is_narrow || node.set.len() < RELABELLED_FROM {
            return self.board.key(node.set);
        }
        symmetry::key_in_standard_form(self.board, node.set)
    }
}
