//! Perfect play in a game so small that every position is searched to its end.

use baseball_core::{Clue, Guess, Rules};

use super::bits;
use super::chance::{Answer, Question};
use super::engine::{Best, Engine};
use crate::partition::{Board, BoardGuess, Id, Split, VerdictIndex};
use crate::search::{Memory, Search};
use crate::strategy::{OneStep, Root};
use crate::work::{Halt, Work};
use crate::{Method, Result, Watch};

/// All positions share one board and one memory, so each search gains from the earlier ones.
pub struct WholeGame {
    board: Board,
    memory: Memory,
}

impl WholeGame {
    pub fn new(rules: Rules) -> Self {
        let board = Board::new(rules, rules.codes());
        let memory = Memory::new(&board);
        Self { board, memory }
    }

    fn search<T>(
        &self,
        clues: &[Clue],
        watch: &Watch,
        job: impl FnOnce(Search, Root) -> Result<T, Halt>,
    ) -> Result<T> {
        let work = &Work::parallel(watch);
        let root = Root { board: &self.board, work, set: &self.candidates(clues), opening: None };
        Ok(job(Search::new(&self.board, &self.memory, work), root)?)
    }

    fn candidates(&self, clues: &[Clue]) -> Vec<Id> {
        let mut set = self.board.all_secrets();
        for clue in clues {
            let guess = self.board.find(clue.guess());
            let verdict = VerdictIndex::from(clue.verdict());
            set.retain(|&id| self.board.verdict(id, guess) == verdict);
        }
        set
    }
}

impl Engine for WholeGame {
    fn best(&self, clues: &[Clue], watch: &Watch) -> Result<Best> {
        self.search(clues, watch, |search, root| {
            let optimum = Some(search.optimum(root.set)?);
            let guess = OneStep::new(root, Method::Entropy).choose(root.set)?;
            Ok(Best {
                guess: root.board.spell(guess),
                bits: bits_of(root, guess),
                sampled: false,
                optimum,
            })
        })
    }

    fn total_with(&self, clues: &[Clue], guess: Guess, watch: &Watch) -> Result<Option<u64>> {
        let guess = self.board.find(guess);
        let total = self.search(clues, watch, |search, root| search.total_with(root.set, guess))?;
        Ok(Some(total.into()))
    }

    fn answer(&self, clues: &[Clue], question: Question, watch: &Watch) -> Result<Answer> {
        self.search(clues, watch, |search, root| question.answer(search, root))
    }
}

fn bits_of(root: Root, guess: BoardGuess) -> f64 {
    let split = Split::new(root.board, root.set, guess);
    let mut sizes = Vec::from_iter(split.parts().map(|part| part.len() as u64));
    if split.wins() {
        sizes.push(1);
    }
    bits(sizes.into_iter())
}
