//! Making a diagram from its end up to its root, with one node for all that have the same edges.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{DEAD, Diagram, Edge, Node, NodeId};
use crate::partition::Alphabet;

/// A node is opened, gets its edges, and is closed. The nodes that those edges lead to are made in
/// between, so the open nodes form a stack.
pub struct Builder {
    diagram: Diagram,
    /// The edges of all open nodes, those of the latest last.
    open: Vec<Edge>,
    /// The nodes by the hash of their edges. A clash only costs a second node with the same edges.
    known: FxHashMap<u64, NodeId>,
}

/// Where the edges of an open node start.
pub struct OpenNode(usize);

impl Builder {
    pub fn new(alphabet: Alphabet) -> Self {
        let dead_and_end = vec![Node { count: 0, edges: 0..0 }, Node { count: 1, edges: 0..0 }];
        let diagram = Diagram { alphabet, root: DEAD, nodes: dead_and_end, edges: Vec::new() };
        Self { diagram, open: Vec::new(), known: FxHashMap::default() }
    }

    pub fn open(&self) -> OpenNode {
        OpenNode(self.open.len())
    }

    pub fn add_edge(&mut self, digit: u8, to: NodeId) {
        if to != DEAD {
            self.open.push(Edge { digit, to });
        }
    }

    pub fn close(&mut self, OpenNode(start): OpenNode) -> NodeId {
        let node = if start == self.open.len() { DEAD } else { self.known_or_new(start) };
        self.open.truncate(start);
        node
    }

    pub fn finish(self, root: NodeId) -> Diagram {
        Diagram { root, ..self.diagram }
    }

    fn known_or_new(&mut self, start: usize) -> NodeId {
        let edges = &self.open[start..];
        let new = self.diagram.nodes.len() as NodeId;
        let known = *self.known.entry(FxBuildHasher.hash_one(edges)).or_insert(new);
        if known != new && self.diagram.edges_from(known) == edges {
            return known;
        }
        self.diagram.add_node(edges);
        new
    }
}

impl Diagram {
    fn add_node(&mut self, edges: &[Edge]) {
        let count = edges.iter().map(|edge| self.count_from(edge.to)).sum();
        let start = self.edges.len() as u32;
        self.edges.extend_from_slice(edges);
        self.nodes.push(Node { count, edges: start..self.edges.len() as u32 });
    }
}
