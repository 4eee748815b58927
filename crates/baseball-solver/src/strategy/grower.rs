//! Growing a tree from a way to choose guesses.

use baseball_core::{Secret, Verdict};
use rayon::prelude::*;

use super::Step;
use crate::board::{Board, Id, Pick};
use crate::split::Split;
use crate::watch::Stopped;

/// A smaller set is not worth handing to another thread.
const SHARED_FROM: usize = 32;

pub struct Grower<'a, C, F> {
    pub board: &'a Board,
    /// Takes a set, and how many guesses of the tree came before.
    pub choose: C,
    /// Called once for each secret, when the tree finds it.
    pub found: F,
}

impl<C: Fn(&[Id], u32) -> Result<Pick, Stopped> + Sync, F: Fn() + Sync> Grower<'_, C, F> {
    pub fn grow(&self) -> Result<Step, Stopped> {
        self.step(&self.board.everyone(), 0)
    }

    fn step(&self, set: &[Id], depth: u32) -> Result<Step, Stopped> {
        let pick = (self.choose)(set, depth)?;
        let split = Split::new(self.board, set, pick);
        split.wins().then(&self.found);
        let branch = |part: &[Id]| Ok((self.verdict(part[0], pick), self.step(part, depth + 1)?));
        let alone = if set.len() < SHARED_FROM { usize::MAX } else { 1 };
        let parts = Vec::from_iter(split.parts()).into_par_iter().with_max_len(1);
        let next = parts.with_min_len(alone).map(branch).collect::<Result<_, _>>()?;
        Ok(Step { guess: pick.code.to_guess(self.board.rules), wins: split.wins(), next })
    }

    fn verdict(&self, id: Id, guess: Pick) -> Verdict {
        let rules = self.board.rules;
        Secret::from(self.board.secret(id).code.to_guess(rules)).score(guess.code.to_guess(rules))
    }
}
