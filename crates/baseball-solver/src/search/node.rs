//! A set of secrets, and what the search knows of its circumstances.

use crate::board::{Board, Id};
use crate::code::scramble;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub set: &'a [Id],
    /// The sum of the secrets' keys.
    pub key: u128,
    /// No guess has more losing parts, here or on any subset.
    pub branching: usize,
    /// The attempts left, unless they cannot run out.
    pub attempts: Option<u32>,
}

impl<'a> Node<'a> {
    /// Every useful guess rules out a secret, so as many attempts as secrets are no limit.
    pub fn new(board: &Board, set: &'a [Id], attempts: Option<u32>) -> Self {
        let key = set.iter().fold(0_u128, |sum, &id| sum.wrapping_add(board.secret(id).key));
        let attempts = attempts.filter(|&attempts| (attempts as usize) < set.len());
        Self { set, key, branching: board.home_run().index() - 1, attempts }
    }

    pub fn child<'p>(self, board: &Board, part: &'p [Id]) -> Node<'p> {
        Node::new(board, part, self.attempts_after()).narrowed(self.branching)
    }

    pub fn narrowed(self, branching: usize) -> Self {
        Self { branching: self.branching.min(branching), ..self }
    }

    pub fn attempts_after(self) -> Option<u32> {
        self.attempts.map(|attempts| attempts.saturating_sub(1))
    }

    pub fn size(self) -> u32 {
        self.set.len() as u32
    }

    /// A total under a limit holds for that limit only.
    pub fn memo_key(self) -> u128 {
        self.key ^ self.attempts.map_or(0, |attempts| scramble(attempts.into()).into())
    }
}
