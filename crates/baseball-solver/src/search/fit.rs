//! Whether every secret can be found within the attempts.
//!
//! A set *fits* if its misses are under 1. That question is far cheaper than a total: the first
//! guess that fits answers yes, and one part that does not fit refutes a guess.

use std::cmp::Reverse;

use super::Search;
use super::node::Node;
use super::objective::Objective;
use crate::method::Method;
use crate::partition::{BoardGuess, Id, Split, lowest_candidates_suffice, perfect_candidate};
use crate::strategy::{OneStep, Root, Step};
use crate::work::Halt;

impl Search<'_> {
    /// A tree whose longest game is the shortest possible. Each smaller number of guesses is first
    /// shown not to suffice.
    pub(super) fn shallowest_tree(&self, root: Root) -> Result<Step, Halt> {
        let sketch = OneStep::tree(root, Method::Entropy)?;
        root.work.watch.begin(1, None);
        for attempts in 1..sketch.worst() as u32 {
            if self.root_fits(root, attempts)? {
                return root.grow(&|set, depth| self.fitting_guess(set, attempts - depth));
            }
        }
        Ok(sketch)
    }

    pub(super) fn root_fits(&self, root: Root, attempts: u32) -> Result<bool, Halt> {
        match root.opening {
            Some(opening) => self.fits_after(root.set, opening, attempts),
            None => self.fits(root.set, attempts),
        }
    }

    pub fn fits(&self, set: &[Id], attempts: u32) -> Result<bool, Halt> {
        Ok(self.counting(Objective::Misses).cost_under(set, Some(attempts), 1)? == 0)
    }

    /// Whether the set fits if `guess` takes the first of the attempts. The largest part is asked
    /// first, as it is the likeliest not to fit.
    pub fn fits_after(&self, set: &[Id], guess: BoardGuess, attempts: u32) -> Result<bool, Halt> {
        let split = Split::new(self.board, set, guess);
        let mut parts = Vec::from_iter(split.parts());
        parts.sort_by_key(|part| Reverse(part.len()));
        for part in parts {
            if !self.fits(part, attempts - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The secrets that are missed at best, if `guess` takes the first of the attempts.
    pub fn misses_with(&self, set: &[Id], guess: BoardGuess, attempts: u32) -> Result<u32, Halt> {
        let mut misses = 0;
        for part in Split::new(self.board, set, guess).parts() {
            if !lowest_candidates_suffice(self.board, part, attempts - 1) {
                misses += self.counting(Objective::Misses).cost(part, Some(attempts - 1))?;
            }
        }
        Ok(misses)
    }

    /// The first guess that fits, in the order of rating. Some guess must fit.
    fn fitting_guess(&self, set: &[Id], attempts: u32) -> Result<BoardGuess, Halt> {
        if let Some(guess) = perfect_candidate(self.board, set) {
            return Ok(guess);
        }
        let search = self.counting(Objective::Misses);
        let (node, guesses) = search.shortlist(Node::new(self.board, set, Some(attempts)), 1)?;
        search.first_under(node, &guesses, 1)
    }
}
