//! Growing a tree from a way to choose guesses.

use baseball_core::{Secret, Verdict};

use super::step::Step;
use crate::partition::{Board, BoardGuess, Id, Split};
use crate::work::{Halt, Work};

/// A smaller set is not worth handing to another thread.
const SHARED_FROM: usize = 32;

/// Chooses the guess for a set, given how many guesses of the tree came before.
pub type Chooser<'a> = dyn Fn(&[Id], u32) -> Result<BoardGuess, Halt> + Sync + 'a;

/// Where a tree starts.
#[derive(Clone, Copy)]
pub struct Root<'a> {
    pub board: &'a Board,
    pub work: &'a Work<'a>,
    pub set: &'a [Id],
    /// The first guess, if it is not to be chosen.
    pub opening: Option<BoardGuess>,
}

impl Root<'_> {
    pub fn grow(&self, choose: &Chooser) -> Result<Step, Halt> {
        match self.opening {
            Some(guess) => self.step_with(guess, self.set, 0, choose),
            None => self.step(self.set, 0, choose),
        }
    }

    fn step(&self, set: &[Id], depth: u32, choose: &Chooser) -> Result<Step, Halt> {
        self.step_with(choose(set, depth)?, set, depth, choose)
    }

    fn step_with(
        &self,
        guess: BoardGuess,
        set: &[Id],
        depth: u32,
        choose: &Chooser,
    ) -> Result<Step, Halt> {
        let split = Split::new(self.board, set, guess);
        let next = self.work.map(split.parts().collect(), set.len() >= SHARED_FROM, |part| {
            Ok((self.verdict(part[0], guess), self.step(part, depth + 1, choose)?))
        })?;
        Ok(Step { guess: self.board.spell(guess), wins: split.wins(), next })
    }

    fn verdict(&self, id: Id, guess: BoardGuess) -> Verdict {
        let secret = Secret::from(self.board.spell(self.board.winner(id)));
        secret.score(self.board.spell(guess))
    }
}
