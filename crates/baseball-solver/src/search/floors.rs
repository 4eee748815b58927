//! Floors from the size of a set alone.

use std::sync::OnceLock;

use super::node::Node;
use super::objective::{IMPOSSIBLE, Objective};
use crate::partition::{Board, PartCosts, VerdictIndex, estimated_totals};

/// With this many attempts or more, floors are worked out as if there were no limit. They are then
/// weaker, but still true.
const DEEPEST: usize = 12;

/// The cost of a part by its size, for rating guesses.
///
/// A guess's *weight* is the sum of these costs over its parts. Each cost packs two numbers, so
/// that one sum gives both: the high 32 bits are the part's floor, which may refute the guess, and
/// the low 32 bits are its estimated total, which orders the guesses that remain.
pub struct Floors {
    objective: Objective,
    estimates: Vec<u64>,
    /// By branching, then by attempts left after the guess.
    costs: Vec<[OnceLock<PartCosts>; DEEPEST + 1]>,
}

impl Floors {
    pub fn new(board: &Board, objective: Objective) -> Self {
        let costs = (0..VerdictIndex::COUNT).map(|_| Default::default()).collect();
        Self { objective, estimates: estimated_totals(board.secrets.len()), costs }
    }

    /// The costs of the parts that a guess makes of `node`.
    pub fn of_parts(&self, node: Node) -> &PartCosts {
        let attempts = node.attempts_after().filter(|&attempts| attempts < DEEPEST as u32);
        let cell = &self.costs[node.branching][attempts.map_or(DEEPEST, |left| left as usize)];
        cell.get_or_init(|| self.build(node.branching, attempts))
    }

    /// The floor of a guess with this weight.
    ///
    /// The weight counts the home run as a part of one secret, though that needs no further guess.
    /// A guess that cannot win gets the same amount added. So it is taken off again in both cases.
    #[inline]
    pub fn of_guess(&self, node: Node, weight: u64) -> u32 {
        let parts = (weight >> 32).min(IMPOSSIBLE.into()) as u32;
        self.objective.of_guess(node) + parts - self.objective.of_secret(1, None)
    }

    /// How far a floor is under the estimated total of the node, in 256ths.
    pub fn gap_to_estimate(&self, node: Node, floor: u32) -> u64 {
        self.estimates[node.set.len()].saturating_sub(256 * u64::from(floor))
    }

    /// If no guess makes more than `b` losing parts, the first guess finds at most 1 secret, the
    /// second `b`, the third `b * b`, and so on. Filling that tree level by level gives the floor
    /// of each size.
    ///
    /// Bounds on whole families of guesses assume that an even split is the cheapest. That stays
    /// true with the cap at `IMPOSSIBLE`: if an even split has a part that is too large for the
    /// attempts, so has every other split.
    fn build(&self, branching: usize, attempts: Option<u32>) -> PartCosts {
        let mut by_size = vec![0];
        let mut floor = 0;
        for (depth, estimate) in depths(branching).zip(&self.estimates[1..]) {
            floor = IMPOSSIBLE.min(floor + self.objective.of_secret(depth, attempts));
            by_size.push(u64::from(floor) << 32 | estimate);
        }
        let cannot_win = by_size[1];
        PartCosts::new(by_size, cannot_win, false)
    }
}

/// The floor of one part.
#[inline]
pub fn of_size(costs: &PartCosts, size: usize) -> u32 {
    (costs.by_size[size] >> 32) as u32
}

/// The number of the guess that finds each secret in the best case: 1, then 2 for `branching`
/// secrets, then 3, and so on.
fn depths(branching: usize) -> impl Iterator<Item = u32> {
    let widths = std::iter::successors(Some(1_usize), move |width| width.checked_mul(branching));
    widths.zip(1..).flat_map(|(width, depth)| std::iter::repeat_n(depth, width))
}
