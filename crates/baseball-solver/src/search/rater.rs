//! A floor and an estimate for the guesses of one set, from the sizes of their parts.

use super::Search;
use super::floors::Floors;
use super::node::Node;
use crate::partition::{BoardGuess, FamilyBounds, OwnParts, Weigher};
use crate::work::Halt;

/// The order is fixed by the set alone, most promising first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedGuess {
    estimate: u32,
    pub guess: BoardGuess,
    pub floor: u32,
}

pub struct Rater<'a, 'n> {
    /// With what was seen of its branching.
    pub node: Node<'n>,
    floors: &'a Floors,
    bounds: FamilyBounds<'a>,
    weigher: Weigher<'a>,
}

impl<'a, 'n> Rater<'a, 'n> {
    pub fn new(search: &'a Search, node: Node<'n>) -> Result<Self, Halt> {
        let bounds = FamilyBounds::new(search.board, node.set);
        search.work.spend(bounds.work())?;
        let node = node.with_branching(bounds.branching());
        let costs = search.floors.of_parts(node);
        let weigher = Weigher::new(search.board, node.set, costs, search.work);
        Ok(Self { node, floors: search.floors, bounds, weigher })
    }

    /// For each family that may have a floor under the cutoff, its lowest guess, with a rating
    /// that no guess of the family betters.
    pub fn families_under(&self, cutoff: u32) -> Vec<RatedGuess> {
        let mut families = Vec::new();
        for (weight, guess) in self.bounds.best_cases(self.floors.of_parts(self.node)) {
            let best_case = RatedGuess::new(self.floors, self.node, weight, guess);
            if best_case.floor < cutoff {
                families.push(best_case);
            }
        }
        families
    }

    /// Calls `visit` with each guess of a family.
    pub fn rate(&mut self, family: usize, mut visit: impl FnMut(RatedGuess)) -> Result<(), Halt> {
        let Self { floors, node, .. } = *self;
        self.weigher
            .weigh(family, |weight, guess| visit(RatedGuess::new(floors, node, weight, guess)))
    }

    /// The least floor of any guess, or the cutoff if that is less.
    pub fn least_floor(&mut self, cutoff: u32) -> Result<u32, Halt> {
        let mut families = self.families_under(cutoff);
        families.sort_unstable_by_key(|best_case| (best_case.floor, best_case.estimate));
        let mut least = cutoff;
        for best_case in families {
            if best_case.floor < least {
                self.rate(best_case.guess.family, |rated| least = least.min(rated.floor))?;
            }
        }
        Ok(least)
    }
}

impl Search<'_> {
    /// With candidates only, a set has so few guesses that all are rated. Returns the node with
    /// what was seen of its branching.
    pub(super) fn rate_candidates<'n>(
        &self,
        node: Node<'n>,
        mut visit: impl FnMut(RatedGuess),
    ) -> Result<Node<'n>, Halt> {
        let parts = OwnParts::new(self.board, node.set, self.work)?;
        let node = node.with_branching(parts.branching());
        let rated = |weight, guess| visit(RatedGuess::new(self.floors, node, weight, guess));
        parts.weigh(self.floors.of_parts(node), rated);
        Ok(node)
    }
}

impl RatedGuess {
    #[inline]
    fn new(floors: &Floors, node: Node, weight: u64, guess: BoardGuess) -> Self {
        Self { estimate: weight as u32, guess, floor: floors.of_guess(node, weight) }
    }
}
