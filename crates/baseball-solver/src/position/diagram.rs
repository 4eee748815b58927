//! A set of codes in a form that is counted without visiting them.
//!
//! A code is a path from the root to `END`, with an edge for each digit. Prefixes that have the
//! same completions lead to the same node, which knows how many those are. The codes 12, 13, 42 and
//! 43 need three nodes: the edges 1 and 4 of the root lead to one node, and its edges 2 and 3 to
//! `END`.
//!
//! A verdict is the digits in common and the strikes. The digits in common do not depend on the
//! order of a code, so [`common`] meets them for all clues at once. [`strikes`] then meets the
//! strikes of one clue at a time. A clue that comes later goes through [`narrowing`].

mod builder;
mod common;
mod narrowing;
mod parts;
mod standing;
mod strikes;
#[cfg(test)]
mod tests;

use std::ops::Range;

use baseball_core::Guess;

use crate::partition::{Alphabet, PackedCode};

type NodeId = u32;

/// Where a prefix leads that has no completion. No edge goes there.
const DEAD: NodeId = 0;

/// Where a whole code leads.
const END: NodeId = 1;

#[derive(Clone)]
pub struct Diagram {
    alphabet: Alphabet,
    root: NodeId,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Clone)]
struct Node {
    /// How many paths lead from here to `END`.
    count: u64,
    /// Where its edges are among those of the diagram. They ascend by digit.
    edges: Range<u32>,
}

#[derive(Clone, Copy, PartialEq, Hash)]
struct Edge {
    /// The rank of the digit in the alphabet.
    digit: u8,
    to: NodeId,
}

impl Diagram {
    pub fn count(&self) -> u64 {
        self.count_from(self.root)
    }

    /// The code that has `rank` lower ones in the set. The rank must be below the count.
    pub fn code(&self, mut rank: u64) -> Guess {
        let mut code = PackedCode::default();
        let mut node = self.root;
        for place in 0..self.length() {
            let edge = self.edge_holding(node, &mut rank);
            code = code.with(place, edge.digit);
            node = edge.to;
        }
        self.alphabet.unpack(code)
    }

    /// All the codes, in ascending order. That is quicker than asking for each rank.
    pub fn codes(&self) -> Vec<Guess> {
        let mut codes = Vec::with_capacity(self.count() as usize);
        self.add_codes(self.root, 0, PackedCode::default(), &mut codes);
        codes
    }

    /// The code must be legal under the rules.
    pub fn contains(&self, code: Guess) -> bool {
        let mut node = self.root;
        for rank in code.digits().map(|digit| self.alphabet.rank(digit)) {
            let edge = self.edges_from(node).iter().find(|edge| edge.digit == rank);
            node = edge.map_or(DEAD, |edge| edge.to);
        }
        node == END
    }

    /// Whether some code has this digit. Every edge lies on the path of a code.
    pub fn holds(&self, digit: u8) -> bool {
        self.edges.iter().any(|edge| edge.digit == self.alphabet.rank(digit))
    }

    fn add_codes(&self, node: NodeId, place: usize, prefix: PackedCode, codes: &mut Vec<Guess>) {
        for edge in self.edges_from(node) {
            let longer = prefix.with(place, edge.digit);
            match edge.to {
                END => codes.push(self.alphabet.unpack(longer)),
                next => self.add_codes(next, place + 1, longer, codes),
            }
        }
    }

    /// The edge below which the rank lies. The rank is lowered by the codes of the edges before it.
    fn edge_holding(&self, node: NodeId, rank: &mut u64) -> Edge {
        let mut edges = self.edges_from(node);
        while *rank >= self.count_from(edges[0].to) {
            *rank -= self.count_from(edges[0].to);
            edges = &edges[1..];
        }
        edges[0]
    }

    fn count_from(&self, node: NodeId) -> u64 {
        self.nodes[node as usize].count
    }

    fn edges_from(&self, node: NodeId) -> &[Edge] {
        let Range { start, end } = self.nodes[node as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    fn length(&self) -> usize {
        self.alphabet.rules().length()
    }
}
