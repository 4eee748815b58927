//! Floors from the size of a set alone.

use std::sync::OnceLock;

use super::node::Node;
use super::objective::{IMPOSSIBLE, Objective};
use crate::partition::{Board, PartCosts, VerdictIndex, estimated_totals};

/// A looser limit than this is not used for floors, which only weakens them.
const DEEPEST: usize = 12;

/// Costs that rate a guess twice at once: the high half of a weight is the floor of its parts,
/// and the low half their estimated total.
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

    /// The floor of a guess with this weight. A weight counts the home run as a part of one, and
    /// adds as much where there is none, so either way it holds one such part too many.
    #[inline]
    pub fn of_guess(&self, node: Node, weight: u64) -> u32 {
        let parts = (weight >> 32).min(IMPOSSIBLE.into()) as u32;
        self.objective.of_guess(node) + parts - self.objective.of_secret(1, None)
    }

    /// How far a floor is under the estimated total of the node, in 256ths.
    pub fn gap_to_estimate(&self, node: Node, floor: u32) -> u64 {
        self.estimates[node.set.len()].saturating_sub(256 * u64::from(floor))
    }

    /// At most 1, b, b^2... secrets are found by the first, second, third... guess, so each
    /// further secret costs at least what it would in that full tree.
    ///
    /// The cap at `IMPOSSIBLE` is not convex, yet an even split still bounds all others: if it
    /// has a part that is too large, so has every split.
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

/// The depth of each secret in the full tree.
fn depths(branching: usize) -> impl Iterator<Item = u32> {
    let widths = std::iter::successors(Some(1_usize), move |width| width.checked_mul(branching));
    widths.zip(1..).flat_map(|(width, depth)| std::iter::repeat_n(depth, width))
}
