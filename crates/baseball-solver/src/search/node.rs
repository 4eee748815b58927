//! A set of secrets, and what the search knows of its circumstances.

use crate::partition::{Board, Id};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub set: &'a [Id],
    /// No guess has more losing parts, here or on any subset.
    pub branching: usize,
    /// The attempts left, unless they cannot run out.
    pub attempts: Option<u32>,
}

/// A node, with the key that the memo knows it by.
#[derive(Clone, Copy)]
pub struct KeyedNode<'a> {
    pub node: Node<'a>,
    pub key: u128,
}

impl<'a> Node<'a> {
    pub fn new(board: &Board, set: &'a [Id], attempts: Option<u32>) -> Self {
        Self { set, branching: board.home_run() - 1, attempts: as_limit(attempts, set) }
    }

    #[inline]
    pub fn child<'p>(self, part: &'p [Id]) -> Node<'p> {
        let attempts = as_limit(self.attempts_after(), part);
        Node { set: part, branching: self.branching, attempts }
    }

    pub fn with_branching(self, branching: usize) -> Self {
        Self { branching: self.branching.min(branching), ..self }
    }

    pub fn attempts_after(self) -> Option<u32> {
        self.attempts.map(|attempts| attempts.saturating_sub(1))
    }

    pub fn size(self) -> u32 {
        self.set.len() as u32
    }
}

/// Drops a limit that cannot run out. Each useful guess rules out at least one secret, so `n`
/// attempts always suffice for `n` secrets.
#[inline]
fn as_limit(attempts: Option<u32>, set: &[Id]) -> Option<u32> {
    attempts.filter(|&attempts| (attempts as usize) < set.len())
}
