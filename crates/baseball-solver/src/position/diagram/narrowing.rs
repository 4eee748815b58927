//! The codes of a diagram that fit one more clue.

use baseball_core::{Clue, Verdict};
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::standing::{Places, Standing};
use super::{DEAD, Diagram, END, NodeId};
use crate::{Result, Watch};

/// What can follow a prefix depends only on its standing, so each standing is followed once.
struct Narrowing<'a> {
    old: &'a Diagram,
    guess: Places,
    verdict: Verdict,
    followed: FxHashMap<Standing, NodeId>,
    builder: Builder,
    watch: &'a Watch,
}

impl Diagram {
    pub fn narrowed_by(&self, clue: Clue, watch: &Watch) -> Result<Self> {
        let guess = self.places_of(clue.guess());
        let builder = Builder::new(self.alphabet.clone());
        let followed = FxHashMap::default();
        let mut all =
            Narrowing { old: self, guess, verdict: clue.verdict(), followed, builder, watch };
        let root = all.node(0, Standing::at(self.root))?;
        Ok(all.builder.finish(root))
    }
}

impl Narrowing<'_> {
    fn node(&mut self, place: usize, standing: Standing) -> Result<NodeId> {
        if !standing.can_end_in(self.verdict, self.old.length() - place) {
            return Ok(DEAD);
        }
        if standing.node == END {
            return Ok(END);
        }
        match self.followed.get(&standing) {
            Some(&node) => Ok(node),
            None => self.follow(place, standing),
        }
    }

    fn follow(&mut self, place: usize, standing: Standing) -> Result<NodeId> {
        self.watch.check()?;
        let open = self.builder.open();
        for &edge in self.old.edges_from(standing.node) {
            let to = self.node(place + 1, standing.after(place, edge, &self.guess))?;
            self.builder.add_edge(edge.digit, to);
        }
        let node = self.builder.close(open);
        self.followed.insert(standing, node);
        Ok(node)
    }
}
