//! From costs to guesses and trees.

use super::Search;
use super::node::Node;
use super::objective::{IMPOSSIBLE, Objective};
use super::rater::RatedGuess;
use super::screen::Screen;
use crate::method::{Method, Plan};
use crate::partition::{BoardGuess, Id, perfect_candidate};
use crate::strategy::{OneStep, Root, Step};
use crate::work::Halt;

impl Search<'_> {
    /// The tree of a method that searches, unless it must fit `attempts` and cannot.
    pub fn tree(
        &self,
        root: Root,
        plan: Plan,
        attempts: Option<u32>,
    ) -> Result<Option<Step>, Halt> {
        let narrow = self.counting(Objective::NarrowTotal(plan.width.get()));
        match (plan.method, attempts) {
            (Method::WorstCase, _) => self.shallowest_tree(root).map(Some),
            (Method::Narrow, _) => narrow.least_total(root, None),
            (Method::Wins, Some(left)) if !self.root_fits(root, left)? => {
                self.counting(Objective::Misses).fewest_misses(root, left).map(Some)
            }
            _ => self.least_total(root, attempts),
        }
    }

    /// The tree with the least total within `attempts`, if there is one.
    ///
    /// Totals under a limit are shared far less. So once the limit is known to be possible, it is
    /// set aside, and only used if the tree comes out too deep.
    pub fn least_total(&self, root: Root, attempts: Option<u32>) -> Result<Option<Step>, Halt> {
        let sketch = OneStep::tree(root, Method::Entropy)?;
        let limit = attempts.unwrap_or(u32::MAX);
        let is_too_deep = |tree: &Step| tree.worst() > limit as usize;
        if is_too_deep(&sketch) && !self.root_fits(root, limit)? {
            return Ok(None);
        }
        let tree = self.unlimited_tree(root, sketch)?;
        if is_too_deep(&tree) { self.limited_tree(root, limit).map(Some) } else { Ok(Some(tree)) }
    }

    /// The tree with the fewest misses. Once its attempts are spent, or too many to run out, it
    /// goes on by entropy.
    fn fewest_misses(&self, root: Root, attempts: u32) -> Result<Step, Halt> {
        let entropy = OneStep::new(root, Method::Entropy);
        root.work.watch.begin(1, None);
        root.grow(&|set, depth| match attempts.saturating_sub(depth) {
            left if left == 0 || left as usize >= set.len() => entropy.choose(set),
            left => self.best_guess(set, Some(left)),
        })
    }

    /// The cost of a set within `attempts`.
    pub fn cost(&self, set: &[Id], attempts: Option<u32>) -> Result<u32, Halt> {
        self.cost_under(set, attempts, IMPOSSIBLE)
    }

    /// The cost of a set if `guess` takes the first of the attempts, as far as the cutoff.
    pub fn cost_after(
        &self,
        set: &[Id],
        guess: BoardGuess,
        attempts: u32,
        cutoff: u32,
    ) -> Result<u32, Halt> {
        self.cost_with(Node::new(self.board, set, Some(attempts)), guess, cutoff)
    }

    pub(super) fn cost_under(
        &self,
        set: &[Id],
        attempts: Option<u32>,
        cutoff: u32,
    ) -> Result<u32, Halt> {
        self.solve(self.keyed(Node::new(self.board, set, attempts)), cutoff)
    }

    /// The first guess, in a fixed order, that reaches the cost of the set. The memo holds costs
    /// and no guesses, so the choice depends neither on threads nor on earlier searches.
    pub fn best_guess(&self, set: &[Id], attempts: Option<u32>) -> Result<BoardGuess, Halt> {
        if attempts == Some(1) {
            return Ok(self.board.lowest_candidate(set));
        }
        if let Some(guess) = perfect_candidate(self.board, set) {
            return Ok(guess);
        }
        let cost = self.cost(set, attempts)?;
        self.first_guess_under(Node::new(self.board, set, attempts), cost + 1)
    }

    /// `sketch` is the entropy tree, which gives the first cutoffs. A narrow search may not try the
    /// sketch's guesses, so the sketch may turn out to be the better tree.
    fn unlimited_tree(&self, root: Root, sketch: Step) -> Result<Step, Halt> {
        self.improve_on(root, &sketch)?;
        let tree = root.grow(&|set, _| self.best_guess(set, None))?;
        Ok(if sketch.total() < tree.total() { sketch } else { tree })
    }

    fn limited_tree(&self, root: Root, attempts: u32) -> Result<Step, Halt> {
        self.work.watch.begin(1, None);
        root.grow(&|set, depth| self.best_guess(set, Some(attempts - depth)))
    }

    /// Candidates come first, and then the order of rating holds.
    fn first_guess_under(&self, node: Node, cutoff: u32) -> Result<BoardGuess, Halt> {
        let (node, mut guesses) = self.shortlist(node, cutoff)?;
        guesses.sort_by_cached_key(|rated| !self.board.may_win(node.set, rated.guess));
        self.first_under(node, &guesses, cutoff)
    }

    /// The first of `guesses` that costs less than the cutoff. Only in a narrow search can there be
    /// none. Its total then came from the guess with the most parts, which it also tries.
    pub(super) fn first_under(
        &self,
        node: Node,
        guesses: &[RatedGuess],
        cutoff: u32,
    ) -> Result<BoardGuess, Halt> {
        let mut screen = Screen::new(self, node);
        for rated in guesses {
            let survives = rated.floor < cutoff && !screen.refutes(rated, cutoff)?;
            if survives && self.cost_with(node, rated.guess, cutoff)? < cutoff {
                return Ok(rated.guess);
            }
        }
        Ok(self.most_parts(node, 0)?.guess)
    }
}
