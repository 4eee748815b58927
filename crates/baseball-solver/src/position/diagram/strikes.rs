//! The codes of a diagram that have the right number of strikes against one guess.

use baseball_core::Clue;

use super::builder::Builder;
use super::{DEAD, Diagram, END, NodeId};
use crate::partition::PackedCode;
use crate::{Result, Watch};

/// What can follow a prefix depends only on its node in the old diagram and on the strikes that it
/// still needs, so each such pair is followed once.
struct Strikes<'a> {
    old: &'a Diagram,
    guess: PackedCode,
    /// The new nodes: a row for each number of strikes needed, and in it a cell for each old node.
    followed: Vec<NodeId>,
    builder: Builder,
    watch: &'a Watch,
}

const NOT_FOLLOWED: NodeId = NodeId::MAX;

impl Diagram {
    pub fn with_strikes_of(&self, clue: Clue, watch: &Watch) -> Result<Self> {
        let needed = usize::from(clue.verdict().strikes());
        let guess = self.alphabet.pack(clue.guess());
        let followed = vec![NOT_FOLLOWED; (needed + 1) * self.nodes.len()];
        let builder = Builder::new(self.alphabet.clone());
        let mut strikes = Strikes { old: self, guess, followed, builder, watch };
        let root = strikes.node(0, self.root, needed)?;
        Ok(strikes.builder.finish(root))
    }
}

impl Strikes<'_> {
    #[inline]
    fn node(&mut self, place: usize, old: NodeId, needed: usize) -> Result<NodeId> {
        if old == END {
            return Ok(if needed == 0 { END } else { DEAD });
        }
        let cell = needed * self.old.nodes.len() + old as usize;
        if self.followed[cell] == NOT_FOLLOWED {
            self.followed[cell] = self.follow(place, old, needed)?;
        }
        Ok(self.followed[cell])
    }

    fn follow(&mut self, place: usize, old: NodeId, needed: usize) -> Result<NodeId> {
        self.watch.check()?;
        let open = self.builder.open();
        for edge in self.old.edges_from(old) {
            let strike = usize::from(edge.digit == self.guess.digit(place));
            let Some(still_needed) = needed.checked_sub(strike) else { continue };
            let to = self.node(place + 1, edge.to, still_needed)?;
            self.builder.add_edge(edge.digit, to);
        }
        Ok(self.builder.close(open))
    }
}
