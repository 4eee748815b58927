//! From costs to guesses and trees.

use super::Search;
use super::node::Node;
use super::objective::IMPOSSIBLE;
use super::screen::Screen;
use crate::method::Method;
use crate::partition::{BoardGuess, Id, Split, perfect_candidate};
use crate::strategy::{OneStep, Root, Step};
use crate::work::Stopped;

impl Search<'_> {
    /// The tree with the least total within `attempts`, if there is one.
    ///
    /// Totals under a limit are shared far less, so the limit is first set aside, unless one
    /// look-ahead already shows that it cannot be met.
    pub fn least_total(&self, root: Root, attempts: Option<u32>) -> Result<Option<Step>, Stopped> {
        let fits = |tree: &Step| attempts.is_none_or(|left| tree.worst() <= left as usize);
        let sketch = OneStep::tree(root, Method::Entropy)?;
        let node = Node::new(self.board, root.set, attempts);
        if !fits(&sketch) && self.look_ahead(node, IMPOSSIBLE)?.floor >= IMPOSSIBLE {
            return Ok(None);
        }
        let tree = self.unlimited_tree(root, sketch)?;
        if fits(&tree) { Ok(Some(tree)) } else { self.limited_tree(root, attempts) }
    }

    /// The tree with the fewest misses. Once its attempts are spent, or too many to run out, it
    /// goes on by entropy.
    pub fn fewest_misses(&self, root: Root, attempts: u32) -> Result<Step, Stopped> {
        let entropy = OneStep::new(root, Method::Entropy);
        root.work.watch.begin(1, None);
        root.grow(&|set, depth| match attempts.saturating_sub(depth) {
            left if left == 0 || left as usize >= set.len() => entropy.choose(set),
            left => self.best_guess(set, Some(left)),
        })
    }

    /// The cost of a set within `attempts`.
    pub fn cost(&self, set: &[Id], attempts: Option<u32>) -> Result<u32, Stopped> {
        self.cost_under(set, attempts, IMPOSSIBLE)
    }

    pub(super) fn cost_under(
        &self,
        set: &[Id],
        attempts: Option<u32>,
        cutoff: u32,
    ) -> Result<u32, Stopped> {
        self.solve(self.keyed(Node::new(self.board, set, attempts)), cutoff)
    }

    /// Only costs are remembered, so the choice depends neither on threads nor on earlier
    /// searches.
    pub fn best_guess(&self, set: &[Id], attempts: Option<u32>) -> Result<BoardGuess, Stopped> {
        if attempts == Some(1) {
            return Ok(self.board.lowest_candidate(set));
        }
        if let Some(guess) = perfect_candidate(self.board, set) {
            return Ok(guess);
        }
        let cost = self.cost(set, attempts)?;
        self.first_guess_under(Node::new(self.board, set, attempts), cost + 1)
    }

    /// A narrow search may lack the sketch's guesses, so the sketch may be the better.
    fn unlimited_tree(&self, root: Root, sketch: Step) -> Result<Step, Stopped> {
        self.improve_on(root, &sketch)?;
        let tree = root.grow(&|set, _| self.best_guess(set, None))?;
        Ok(if sketch.total() < tree.total() { sketch } else { tree })
    }

    fn limited_tree(&self, root: Root, attempts: Option<u32>) -> Result<Option<Step>, Stopped> {
        self.work.watch.begin(1, None);
        if !self.is_possible(root, attempts)? {
            return Ok(None);
        }
        let left = |depth| attempts.map(|attempts| attempts - depth);
        root.grow(&|set, depth| self.best_guess(set, left(depth))).map(Some)
    }

    fn is_possible(&self, root: Root, attempts: Option<u32>) -> Result<bool, Stopped> {
        let Some(opening) = root.opening else {
            return Ok(self.cost(root.set, attempts)? < IMPOSSIBLE);
        };
        for part in Split::new(self.board, root.set, opening).parts() {
            if self.cost(part, attempts.map(|attempts| attempts - 1))? >= IMPOSSIBLE {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Candidates come first, and then the order of rating holds. If no rated guess will do, a
    /// narrow search found its total by the guess with the most parts.
    fn first_guess_under(&self, node: Node, cutoff: u32) -> Result<BoardGuess, Stopped> {
        let (node, mut guesses) = self.shortlist(node, cutoff)?;
        guesses.sort_by_cached_key(|rated| !self.board.may_win(node.set, rated.guess));
        let mut screen = Screen::new(self, node);
        for rated in guesses {
            let survives = rated.floor < cutoff && !screen.refutes(&rated, cutoff)?;
            if survives && self.cost_with(node, rated.guess, cutoff)? < cutoff {
                return Ok(rated.guess);
            }
        }
        Ok(self.most_parts(node, 0)?.guess)
    }
}
