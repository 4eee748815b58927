//! Which guesses of a set are worth trying, and in what order.

use std::collections::BinaryHeap;

use super::Search;
use super::node::Node;
use super::objective::Objective;
use super::rater::{RatedGuess, Rater};
use super::symmetry::Symmetry;
use crate::work::Halt;

/// What it costs to sift and sort a guess, in the units of `Work::spend`.
const SORTING_WORK: usize = 150;

/// The best guesses so far whose floor is under the cutoff, one of each symmetry class.
struct Shortlist {
    symmetry: Symmetry,
    width: usize,
    cutoff: u32,
    guesses: BinaryHeap<RatedGuess>,
}

impl Search<'_> {
    /// The guesses to try in order, and the node with what was seen of its branching.
    pub(super) fn shortlist<'n>(
        &self,
        node: Node<'n>,
        cutoff: u32,
    ) -> Result<(Node<'n>, Vec<RatedGuess>), Halt> {
        self.work.watch.count_position();
        let symmetry = Symmetry::of(self.board, node.set);
        let mut shortlist = Shortlist::new(symmetry, self.objective, cutoff);
        let node = self.rate_into(&mut shortlist, node)?;
        let mut guesses = shortlist.guesses.into_vec();
        self.work.spend(SORTING_WORK * guesses.len())?;
        guesses.sort_unstable();
        Ok((node, guesses))
    }

    fn rate_into<'n>(&self, shortlist: &mut Shortlist, node: Node<'n>) -> Result<Node<'n>, Halt> {
        if self.board.candidates_only {
            return self.rate_candidates(node, |rated| shortlist.offer(rated));
        }
        let mut rater = Rater::new(self, node)?;
        shortlist.fill(&mut rater)?;
        Ok(rater.node)
    }
}

impl Shortlist {
    /// In a narrow search the cutoff has no say, so that its total is a function of the set alone.
    fn new(symmetry: Symmetry, objective: Objective, cutoff: u32) -> Self {
        let guesses = BinaryHeap::new();
        match objective {
            Objective::NarrowTotal(width) => Self { symmetry, width, cutoff: u32::MAX, guesses },
            _ => Self { symmetry, width: usize::MAX, cutoff, guesses },
        }
    }

    fn fill(&mut self, rater: &mut Rater) -> Result<(), Halt> {
        for best_case in self.families(rater) {
            if self.has_room_for(best_case) {
                rater.rate(best_case.guess.family, |rated| self.offer(rated))?;
            }
        }
        Ok(())
    }

    /// With a width, the best come first and leave no room for most others.
    fn families(&self, rater: &Rater) -> Vec<RatedGuess> {
        let mut families = rater.families_under(self.cutoff);
        families.retain(|best_case| self.symmetry.keeps_family_of(best_case.guess.code));
        if self.width < usize::MAX {
            families.sort_unstable();
        }
        families
    }

    #[inline]
    fn has_room_for(&self, rated: RatedGuess) -> bool {
        self.guesses.len() < self.width || self.guesses.peek().is_some_and(|&worst| rated < worst)
    }

    #[inline]
    fn offer(&mut self, rated: RatedGuess) {
        let is_wanted = rated.floor < self.cutoff && self.has_room_for(rated);
        if is_wanted && self.symmetry.keeps(rated.guess.code) {
            self.add(rated);
        }
    }

    fn add(&mut self, rated: RatedGuess) {
        self.guesses.push(rated);
        if self.guesses.len() > self.width {
            self.guesses.pop();
        }
    }
}
