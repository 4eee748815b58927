//! Floors from one guess ahead.

use super::Search;
use super::bound::Bound;
use super::node::Node;
use super::objective::{IMPOSSIBLE, Objective};
use super::rater::Rater;
use crate::partition::{MostParts, ScoredGuess, most_own_parts, part_count, perfect_candidate};
use crate::work::Halt;

/// A set is *small* with up to this many secrets for each possible verdict. Its parts are then so
/// small that their number alone gives a good floor.
const SMALL_PER_VERDICT: usize = 5;

/// Up to this size it pays to try each candidate by itself, as one often settles the total.
const TINY: usize = 7;

impl Search<'_> {
    /// The least floor of any guess. It may stop as soon as that is seen to reach the cutoff.
    pub(super) fn look_ahead(&self, node: Node, cutoff: u32) -> Result<Bound, Halt> {
        match self.obvious_cost(node) {
            Some(cost) => Ok(Bound::exactly(cost)),
            None if self.is_small(node) => self.total_by_part_count(node, cutoff),
            None if node.attempts == Some(2) => self.cost_in_two(node, cutoff),
            None if self.has_room_to_spare(node) => Ok(Bound::at_least(0)),
            None => Ok(Bound::looked_ahead(self.least_floor(node, cutoff)?, cutoff, false)),
        }
    }

    /// Whether a count of parts gives the floor of the set's total. That floor lets a part of two
    /// secrets stand, which takes three attempts in all, so it is not used with fewer.
    pub(super) fn is_small(&self, node: Node) -> bool {
        let most = MostParts::MAX_SECRETS.min(SMALL_PER_VERDICT * self.board.home_run());
        let has_room = node.attempts.is_none_or(|attempts| attempts >= 3);
        node.set.len() <= most && has_room && self.objective != Objective::Misses
    }

    /// Whether a look-ahead only counts parts, which is cheaper than asking the memo.
    pub(super) fn is_cheap(&self, node: Node) -> bool {
        self.is_small(node) || matches!(node.attempts, Some(1 | 2))
    }

    /// The guess with the highest *score*, unless no score is over `to_beat`. A score is the number
    /// of parts. For a total, the home run counts twice, as its secret saves one more guess.
    pub(super) fn most_parts(&self, node: Node, to_beat: u32) -> Result<ScoredGuess, Halt> {
        let home_run_counts_twice = self.objective != Objective::Misses;
        let to_beat = u8::try_from(to_beat).unwrap_or(u8::MAX);
        let question = MostParts { board: self.board, set: node.set, home_run_counts_twice };
        let best = match self.board.candidates_only {
            true => most_own_parts(self.board, node.set, home_run_counts_twice.into()),
            false => question.over(to_beat),
        };
        self.work.spend(best.work)?;
        Ok(best)
    }

    /// Whether the set is so small that some guess will leave no part too large for its attempts.
    /// A look-ahead would then only find the floor of 0 misses, which holds anyway.
    fn has_room_to_spare(&self, node: Node) -> bool {
        let later_guesses = node.attempts.map_or(0, |attempts| attempts.saturating_sub(2));
        let largest_part = node.branching.saturating_pow(later_guesses);
        self.objective == Objective::Misses && node.set.len() <= largest_part.saturating_mul(3)
    }

    /// The cost, where it follows from the attempts alone or from trying a few candidates.
    fn obvious_cost(&self, node: Node) -> Option<u32> {
        match (self.objective, node.attempts) {
            (Objective::Misses, None) => Some(0),
            (Objective::Misses, Some(attempts @ ..=1)) => Some(node.size() - attempts),
            (_, Some(..=1)) => Some(IMPOSSIBLE),
            _ if node.set.len() <= TINY && self.is_small(node) => self.total_by_a_candidate(node),
            _ => None,
        }
    }

    /// `n` secrets cost at least `2n - 1`, which only a candidate that splits them fully
    /// achieves. Failing that they cost `2n`, as does a candidate that leaves a single pair.
    fn total_by_a_candidate(&self, node: Node) -> Option<u32> {
        let mut total = None;
        for &id in node.set {
            match node.set.len() - part_count(self.board, node.set, self.board.winner(id)) {
                0 => return Some(2 * node.size() - 1),
                1 => total = Some(2 * node.size()),
                _ => (),
            }
        }
        total
    }

    /// A part of `m` secrets costs at least `2m - 1`. Summed over the parts, a guess at `n` secrets
    /// costs at least `3n` less its score. That comes to `2n` or less only where the parts are
    /// single secrets and at most one pair. Those cost just their floor, so the floor is then
    /// exact.
    fn total_by_part_count(&self, node: Node, cutoff: u32) -> Result<Bound, Halt> {
        let floor = self.less_the_best_score(node, 3 * node.size(), cutoff)?;
        Ok(Bound::looked_ahead(floor, cutoff, floor <= 2 * node.size()))
    }

    /// Two attempts only find every secret if the first guess gives each a verdict of its own. Each
    /// then takes two guesses, except one that the first guess hits.
    fn cost_in_two(&self, node: Node, cutoff: u32) -> Result<Bound, Halt> {
        let total = match self.objective {
            Objective::Misses => return self.misses_by_part_count(node, cutoff),
            _ if node.set.len() > node.branching + 1 => IMPOSSIBLE,
            _ if perfect_candidate(self.board, node.set).is_some() => 2 * node.size() - 1,
            _ if self.counting(Objective::Misses).cost_in_two(node, 1)?.floor == 0 => {
                2 * node.size()
            }
            _ => IMPOSSIBLE,
        };
        Ok(Bound::exactly(total))
    }

    /// With two attempts, the first guess makes parts and the second finds one secret of each. So
    /// the misses are exactly the secrets less the parts.
    fn misses_by_part_count(&self, node: Node, cutoff: u32) -> Result<Bound, Halt> {
        let floor = match node.set.len() {
            ..=MostParts::MAX_SECRETS => self.less_the_best_score(node, node.size(), cutoff)?,
            _ => self.least_floor(node, cutoff)?,
        };
        Ok(Bound::looked_ahead(floor, cutoff, true))
    }

    fn less_the_best_score(&self, node: Node, cost: u32, cutoff: u32) -> Result<u32, Halt> {
        let best = self.most_parts(node, cost.saturating_sub(cutoff))?;
        Ok(cost - u32::from(best.score))
    }

    fn least_floor(&self, node: Node, cutoff: u32) -> Result<u32, Halt> {
        let mut least = cutoff.min(IMPOSSIBLE);
        if !self.board.candidates_only {
            return Rater::new(self, node)?.least_floor(least);
        }
        self.rate_candidates(node, |rated| least = least.min(rated.floor))?;
        Ok(least)
    }
}
