//! What the search counts.

use super::node::Node;

/// The total of a set that the attempts left are too few for. All real costs are lower, and a sum
/// over the parts of a split cannot overflow.
pub const IMPOSSIBLE: u32 = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Objective {
    /// The guesses for all secrets together.
    Total,
    /// The same, where each set may only use this many of its most promising guesses.
    NarrowTotal(usize),
    /// The secrets that are not found within the attempts.
    Misses,
}

impl Objective {
    /// Tells the objectives apart in the memo. One memory only ever serves one width.
    pub fn number(self) -> u64 {
        match self {
            Self::Total => 0,
            Self::NarrowTotal(_) => 1,
            Self::Misses => 2,
        }
    }

    /// What a guess at the node costs, before its parts.
    #[inline]
    pub fn of_guess(self, node: Node) -> u32 {
        if self == Self::Misses { 0 } else { node.size() }
    }

    /// What a secret costs that is found by guess number `depth`.
    pub fn of_secret(self, depth: u32, attempts: Option<u32>) -> u32 {
        let is_late = attempts.is_some_and(|attempts| depth > attempts);
        match self {
            Self::Misses => u32::from(is_late),
            _ if is_late => IMPOSSIBLE,
            _ => depth,
        }
    }
}
