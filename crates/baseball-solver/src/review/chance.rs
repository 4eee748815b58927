//! Holding a guess against the attempt limit: its chance to win, and its total in time.

use baseball_core::Guess;

use super::comparison::{Chance, Comparison, Shortfall, Unlimited};
use crate::advice::Evidence;
use crate::partition::Split;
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
    pub totals: Option<Unlimited>,
    pub evidence: Evidence,
}

#[derive(Default)]
pub struct Answer {
    /// `None` where the guess keeps a certain win, and the limit does not change which is best.
    pub chance: Option<Chance>,
    /// `None` where the best guess is out of reach.
    pub comparison: Option<Comparison>,
}

/// A question, with the means to answer it.
struct Inquiry<'a> {
    question: Question,
    search: Search<'a>,
    root: Root<'a>,
}

impl Question {
    /// If the budget is spent once the chance is known, the answer still has that.
    pub fn answer(self, search: Search, root: Root) -> Result<Answer, Halt> {
        let inquiry = Inquiry { question: self, search, root };
        let chance = inquiry.chance()?;
        match inquiry.comparison(chance) {
            Err(Halt::BudgetSpent) => Ok(Answer { chance, comparison: None }),
            comparison => Ok(Answer { chance, comparison: comparison? }),
        }
    }
}

impl Inquiry<'_> {
    fn chance(&self) -> Result<Option<Chance>, Halt> {
        let Question { guess, attempts, .. } = self.question;
        let misses =
            self.search.misses_with(self.root.set, self.root.board.find(guess), attempts)?;
        let wins = self.secrets() - u64::from(misses);
        if misses > 0 {
            return self.beside_the_best(wins).map(Some);
        }
        let certain = Chance { wins, best: guess, best_wins: wins };
        Ok(self.limit_changes_the_best()?.then_some(certain))
    }

    fn beside_the_best(&self, wins: u64) -> Result<Chance, Halt> {
        let misses = self.least(Objective::Misses)?;
        let best_wins = self.secrets() - misses;
        if wins == best_wins {
            return Ok(Chance { wins, best: self.question.guess, best_wins });
        }
        let is_quickest_known = misses == 0 && self.question.totals.is_some();
        let objective = if is_quickest_known { Objective::Total } else { Objective::Misses };
        Ok(Chance { wins, best: self.best_guess(objective)?, best_wins })
    }

    /// Whether the limit changes which guess is best, for a guess that has a loss and keeps a
    /// certain win. Its chance is then shown, to explain why its loss and its rating disagree.
    ///
    /// That can only be where the limit forces a slower strategy. Then either the quickest guess
    /// with no limit, `totals.best`, is not the best any more, or the graded guess has become so.
    fn limit_changes_the_best(&self) -> Result<bool, Halt> {
        let Question { guess, totals, .. } = self.question;
        let Some(totals) = totals.filter(|t| t.total > t.best_total) else { return Ok(false) };
        let least = self.least_total(totals)?;
        if least == totals.best_total {
            return Ok(false);
        }
        Ok(!self.reaches(totals.best, least)? || self.reaches(guess, least)?)
    }

    fn comparison(&self, chance: Option<Chance>) -> Result<Option<Comparison>, Halt> {
        let uncertain = chance.filter(|chance| chance.wins < self.secrets());
        let Some(chance) = uncertain else { return self.by_totals() };
        // Many guesses may make a win certain, and it takes totals to know the best of them.
        let knows_the_best = chance.best_wins < self.secrets() || self.question.totals.is_some();
        Ok(knows_the_best.then_some(Comparison::by_chance(chance)))
    }

    /// Compares a guess that keeps a certain win.
    fn by_totals(&self) -> Result<Option<Comparison>, Halt> {
        let Some(totals) = self.question.totals else { return Ok(None) };
        if self.question.evidence == Evidence::AllAlike {
            return Ok(Some(Comparison::without_a_limit(totals)));
        }
        let least = self.least_total(totals)?;
        let excess = self.own_total(totals)? - least;
        let best = if excess == 0 { self.question.guess } else { self.quickest(totals, least)? };
        Ok(Some(Comparison { shortfall: Shortfall::Guesses(excess), best }))
    }

    /// The least total within the limit. Mostly it is that without one, which is quick to confirm.
    fn least_total(&self, totals: Unlimited) -> Result<u64, Halt> {
        if self.reaches(totals.best, totals.best_total)? {
            return Ok(totals.best_total);
        }
        self.least(Objective::Total)
    }

    /// The same after the graded guess.
    fn own_total(&self, totals: Unlimited) -> Result<u64, Halt> {
        let Question { guess, attempts, .. } = self.question;
        if self.reaches(guess, totals.total)? {
            return Ok(totals.total);
        }
        let mut total = self.secrets();
        for part in Split::new(self.root.board, self.root.set, self.root.board.find(guess)).parts()
        {
            total += u64::from(self.search.cost(part, Some(attempts - 1))?);
        }
        Ok(total)
    }

    /// A guess with the least total within the limit: `totals.best`, if that is one.
    fn quickest(&self, totals: Unlimited, least: u64) -> Result<Guess, Halt> {
        if self.reaches(totals.best, least)? {
            return Ok(totals.best);
        }
        self.best_guess(Objective::Total)
    }

    /// Whether a strategy that opens with the guess has this total within the attempts.
    fn reaches(&self, guess: Guess, total: u64) -> Result<bool, Halt> {
        let guess = self.root.board.find(guess);
        let cutoff = total as u32 + 1;
        Ok(self.search.cost_after(self.root.set, guess, self.question.attempts, cutoff)? < cutoff)
    }

    fn least(&self, objective: Objective) -> Result<u64, Halt> {
        let search = self.search.counting(objective);
        Ok(search.cost(self.root.set, Some(self.question.attempts))?.into())
    }

    fn best_guess(&self, objective: Objective) -> Result<Guess, Halt> {
        let search = self.search.counting(objective);
        Ok(self.root.board.spell(search.best_guess(self.root.set, Some(self.question.attempts))?))
    }

    fn secrets(&self) -> u64 {
        self.root.set.len() as u64
    }
}
