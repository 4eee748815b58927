//! Perfect play from any position, as far as the exact search reaches.

use baseball_core::{Clue, Guess, Rules};

use super::bits;
use crate::partition::{Board, Id, Split, VerdictIndex};
use crate::position::reach;
use crate::search::{Memory, Search};
use crate::strategy::{OneStep, Root};
use crate::work::{Stopped, Work};
use crate::{Method, Position, SolveError, Watch};

/// The best that can be done in one position.
#[derive(Clone, Copy)]
pub struct Best {
    pub bits: f64,
    pub sampled: bool,
    /// An optimal guess and its total.
    pub optimum: Option<(Guess, u64)>,
}

/// A game small enough that every position is searched, on one board and with one memory.
pub struct WholeGame {
    board: Board,
    memory: Memory,
}

impl WholeGame {
    pub fn new(rules: Rules) -> Option<Self> {
        let board = reach::is_like_a_preset(rules).then(|| Board::new(rules, rules.codes()))?;
        let memory = Memory::new(&board);
        Some(Self { board, memory })
    }

    pub fn best(&self, clues: &[Clue], watch: &Watch) -> Result<Best, Stopped> {
        let set = &self.candidates(clues);
        let work = &Work::parallel(watch);
        let optimum = Search::new(&self.board, &self.memory, work).optimum(set)?;
        let bits = self.most_bits(Root { board: &self.board, work, set, opening: None })?;
        Ok(Best { bits, sampled: false, optimum: Some(optimum) })
    }

    pub fn total_with(&self, clues: &[Clue], guess: Guess, watch: &Watch) -> Result<u64, Stopped> {
        let work = Work::parallel(watch);
        let search = Search::new(&self.board, &self.memory, &work);
        Ok(search.total_with(&self.candidates(clues), self.board.find(guess))?.into())
    }

    fn most_bits(&self, root: Root) -> Result<f64, Stopped> {
        let guess = OneStep::new(root, Method::Entropy).choose(root.set)?;
        let split = Split::new(&self.board, root.set, guess);
        let mut sizes = Vec::from_iter(split.parts().map(|part| part.len() as u64));
        if split.wins() {
            sizes.push(1);
        }
        Ok(bits(sizes.into_iter()))
    }

    fn candidates(&self, clues: &[Clue]) -> Vec<Id> {
        let mut set = self.board.all_secrets();
        for clue in clues {
            let guess = self.board.find(clue.guess());
            set.retain(|&id| self.board.verdict(id, guess) == VerdictIndex::from(clue.verdict()));
        }
        set
    }
}

/// A position of a larger game starts afresh, so that whether its budget suffices does not depend
/// on the positions before it.
pub fn best_alone(position: &Position, watch: &Watch) -> Result<Best, SolveError> {
    let advice = position.advise_by(Method::Entropy, watch)?;
    let bits = bits(position.parts(advice.guess)?.iter().map(|&(_, size)| size));
    Ok(Best { bits, sampled: advice.sampled, optimum: optimum_alone(position, watch)? })
}

pub fn optimum_alone(position: &Position, watch: &Watch) -> Result<Option<(Guess, u64)>, Stopped> {
    if let Some(guess) = position.perfect_candidate() {
        return Ok(Some((guess, 2 * position.remaining() - 1)));
    }
    let in_reach = reach::total_may_be_quick(position);
    let optimum = if in_reach { search_on_a_budget(position, watch).ok() } else { None };
    watch.check()?;
    Ok(optimum)
}

fn search_on_a_budget(position: &Position, watch: &Watch) -> Result<(Guess, u64), Stopped> {
    let board = position.board();
    let memory = Memory::new(&board);
    let work = Work::on_a_budget(watch, reach::BUDGET);
    Search::new(&board, &memory, &work).optimum(&board.all_secrets())
}
