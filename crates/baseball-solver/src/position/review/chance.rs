//! What a guess does to the chance of a win, where the attempt limit matters.

use baseball_core::Guess;

use super::Totals;
use crate::partition::BoardGuess;
use crate::search::{Objective, Search};
use crate::strategy::Root;
use crate::work::Halt;

/// A guess to hold against the limit.
#[derive(Clone, Copy)]
pub struct Question {
    pub guess: Guess,
    /// The attempts left, the one for this guess included.
    pub attempts: u32,
    /// How the guess does with no limit, if that is known.
    pub totals: Option<Totals>,
}

/// For how many secrets the game can still be won after the guess, and after the best one.
#[derive(Clone, Copy)]
pub struct Chance {
    pub wins: u64,
    pub best: Guess,
    pub best_wins: u64,
}

impl Question {
    /// Gives `None` where the limit does not matter: the guess keeps a certain win, and the limit
    /// does not change which guess is best.
    pub fn answer(self, search: Search, root: Root) -> Result<Option<Chance>, Halt> {
        let misses = search.misses_with(root.set, root.board.find(self.guess), self.attempts)?;
        let wins = root.set.len() as u64 - u64::from(misses);
        if misses > 0 {
            return self.beside_the_best(search, root, wins).map(Some);
        }
        let certain = Chance { wins, best: self.guess, best_wins: wins };
        Ok(self.limit_changes_the_best(search, root)?.then_some(certain))
    }

    fn beside_the_best(self, search: Search, root: Root, wins: u64) -> Result<Chance, Halt> {
        let misses = search.counting(Objective::Misses).cost(root.set, Some(self.attempts))?;
        let best_wins = root.set.len() as u64 - u64::from(misses);
        let is_quickest_known = misses == 0 && self.totals.is_some();
        let objective = if is_quickest_known { Objective::Total } else { Objective::Misses };
        if wins == best_wins {
            return Ok(Chance { wins, best: self.guess, best_wins });
        }
        let best = search.counting(objective).best_guess(root.set, Some(self.attempts))?;
        Ok(Chance { wins, best: root.board.spell(best), best_wins })
    }

    /// That is so if the best guess without the limit is not the best under it, or this one is. A
    /// guess that loses nothing, and keeps a certain win, is best either way.
    fn limit_changes_the_best(self, search: Search, root: Root) -> Result<bool, Halt> {
        let Some(totals) = self.totals.filter(|t| t.total > t.best_total) else { return Ok(false) };
        let reaches = |guess, total| self.reaches(search, root, root.board.find(guess), total);
        if reaches(totals.best, totals.best_total as u32)? {
            return Ok(false);
        }
        let least = search.cost(root.set, Some(self.attempts))?;
        let costs_more = u64::from(least) > totals.best_total;
        Ok(costs_more && (!reaches(totals.best, least)? || reaches(self.guess, least)?))
    }

    /// Whether a strategy that opens with the guess has this total within the attempts.
    fn reaches(
        self,
        search: Search,
        root: Root,
        guess: BoardGuess,
        total: u32,
    ) -> Result<bool, Halt> {
        Ok(search.cost_after(root.set, guess, self.attempts, total + 1)? <= total)
    }
}
