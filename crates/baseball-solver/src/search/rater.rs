//! A floor and an estimate for the guesses of one set, from the sizes of their parts.

use super::Search;
use super::floors::Floors;
use super::node::Node;
use crate::partition::{BoardGuess, FamilyBounds, OwnParts, Weigher};
use crate::work::Halt;

/// A guess with its floor and its estimated total. Guesses sort by the estimate and then by their
/// text, so the most promising comes first, and the order depends on the set alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedGuess {
    estimate: u32,
    pub guess: BoardGuess,
    pub floor: u32,
}

/// Rates the guesses of one set, a family at a time. `bounds` gives the best case of every family
/// cheaply, and `weigher` gives the true parts of each guess in the families that remain.
pub struct Rater<'a, 'n> {
    /// Its branching has been lowered to what the bounds allow.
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

    /// The families that may hold a guess with a floor under the cutoff. Each is given as its
    /// lowest guess, rated with the family's best case.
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
    /// With candidates only, a set has so few guesses that all are rated. Returns the node with its
    /// branching lowered to the most parts that were seen.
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
