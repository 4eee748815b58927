//! Floors from the size of a set alone.

use std::sync::OnceLock;

use super::IMPOSSIBLE;
use super::node::Node;
use crate::board::Board;
use crate::code::Slot;
use crate::scale::{self, Scale};

/// A looser limit than this is not used for floors, which only weakens them.
const DEEPEST: usize = 12;

/// Scales that rate a guess twice at once: the high half of a weight is the floor of its parts,
/// and the low half their estimated total.
pub struct Floors {
    estimates: Vec<u64>,
    /// By branching, then by attempts left after the guess.
    scales: Vec<[OnceLock<Scale>; DEEPEST + 1]>,
}

pub struct Rating {
    pub floor: u32,
    pub estimate: u32,
}

impl Floors {
    pub fn new(board: &Board) -> Self {
        let scales = (0..Slot::COUNT).map(|_| Default::default()).collect();
        Self { estimates: scale::estimates(board.secrets.len()), scales }
    }

    /// The scale for the guesses of `node`.
    pub fn scale(&self, node: Node) -> &Scale {
        let attempts = node.attempts_after().filter(|&attempts| attempts < DEEPEST as u32);
        let cell = &self.scales[node.branching][attempts.map_or(DEEPEST, |left| left as usize)];
        cell.get_or_init(|| self.build(node.branching as u32, attempts))
    }

    fn build(&self, branching: u32, attempts: Option<u32>) -> Scale {
        let costs = floors(branching, attempts).zip(&self.estimates);
        let costs = costs.map(|(floor, estimate)| floor << 32 | estimate).collect();
        Scale { costs, miss: 1 << 32 | self.estimates[1], worst_only: false }
    }
}

impl Rating {
    /// A scale counts the home run as a part of cost 1, and adds 1 where there is none. Either
    /// way the weight is 1 too high.
    pub fn of(node: Node, weight: u64) -> Self {
        let parts = (weight >> 32).min(IMPOSSIBLE.into()) as u32;
        Self { floor: node.size() + parts - 1, estimate: weight as u32 }
    }
}

/// The floor of one part on this scale.
pub fn of_size(scale: &Scale, size: usize) -> u32 {
    (scale.costs[size] >> 32) as u32
}

/// The floor for each size from 0 up. At most 1, b, b^2... secrets are found by the first,
/// second, third... guess, so each further secret costs at least its depth in that full tree.
///
/// The cap at `IMPOSSIBLE` is not convex, yet an even split still bounds all others: if it has a
/// part that is too large, so has every split.
fn floors(branching: u32, attempts: Option<u32>) -> impl Iterator<Item = u64> {
    let widths = std::iter::successors(Some(1_usize), move |w| w.checked_mul(branching as usize));
    let depths = widths.zip(1..).flat_map(|(width, depth)| std::iter::repeat_n(depth, width));
    let cost = move |depth| if attempts.is_some_and(|a| depth > a) { IMPOSSIBLE } else { depth };
    let sums = depths.scan(0, move |sum: &mut u32, depth| {
        *sum = (*sum + cost(depth)).min(IMPOSSIBLE);
        Some(u64::from(*sum))
    });
    std::iter::once(0).chain(sums)
}
