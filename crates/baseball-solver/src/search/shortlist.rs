//! Which guesses of a set are worth trying, and in what order.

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
    /// In a narrow search they are kept in order, so that the last is the one to drop.
    guesses: Vec<RatedGuess>,
}

impl Search<'_> {
    /// The guesses to try, in order. Rating them also shows the most parts that any guess makes, so
    /// the node is returned too, with that branching.
    pub(super) fn shortlist<'n>(
        &self,
        node: Node<'n>,
        cutoff: u32,
    ) -> Result<(Node<'n>, Vec<RatedGuess>), Halt> {
        self.work.watch.count_position();
        let symmetry = Symmetry::of(self.board, node.set);
        let mut shortlist = Shortlist::new(symmetry, self.objective, cutoff);
        let node = self.rate_into(&mut shortlist, node)?;
        let mut guesses = shortlist.guesses;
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
        let guesses = Vec::new();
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

    /// The families that may hold a guess worth trying. In a narrow search the most promising come
    /// first: they fill the list, and most of the others then need not be rated.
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
        self.guesses.len() < self.width || self.guesses.last().is_some_and(|&worst| rated < worst)
    }

    /// This runs once for every guess that is rated, so even a call costs a percent of the search.
    #[inline(always)]
    fn offer(&mut self, rated: RatedGuess) {
        let is_wanted = rated.floor < self.cutoff && self.has_room_for(rated);
        if is_wanted && self.symmetry.keeps(rated.guess.code) {
            self.add(rated);
        }
    }

    fn add(&mut self, rated: RatedGuess) {
        if self.width == usize::MAX {
            return self.guesses.push(rated);
        }
        let place = self.guesses.partition_point(|&better| better < rated);
        self.guesses.insert(place, rated);
        self.guesses.truncate(self.width);
    }
}
