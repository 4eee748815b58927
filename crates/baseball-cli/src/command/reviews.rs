//! Reviews as events, for every command that has them.

use baseball_core::{Clue, Rules};
use baseball_solver::{Review, Reviewer};

use crate::console::Console;
use crate::event::{Closing, Conduct, Event, GradeRow, Result};
use crate::flags::BudgetFlag;

/// A log may go back and forth between a few rules.
const MOST_REVIEWERS: usize = 4;

/// The player's guesses in one game.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub rules: Rules,
    pub clues: &'a [Clue],
    /// The attempts left after them. The last turn of a duel leaves none, whatever the rules say.
    pub left: Option<u32>,
    pub conduct: Option<Conduct>,
}

impl<'a> Played<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self { rules, clues, left: rules.attempts_after(clues.len()), conduct: None }
    }
}

/// Keeps its reviewers from game to game.
#[derive(Default)]
pub struct Reviews {
    budget: BudgetFlag,
    reviewers: Vec<(Rules, Reviewer)>,
}

impl Reviews {
    pub fn new(budget: BudgetFlag) -> Self {
        Self { budget, reviewers: Vec::new() }
    }

    pub fn show(&mut self, played: Played, console: &mut Console) -> Result<Review> {
        let Played { rules, clues, left, conduct } = played;
        let watch = self.budget.watch();
        let reviewer = self.reviewer(rules)?;
        let review = console.watch(watch, |watch| Ok(reviewer.review_with(clues, left, watch)?))?;
        for (index, attempt) in review.attempts.iter().enumerate() {
            console.show(Event::Grade(GradeRow::at(index, attempt)))?;
        }
        console.show(Event::Review(Closing::new(&review, conduct)))?;
        Ok(review)
    }

    /// The latest comes first, and the one that was longest unused is dropped.
    fn reviewer(&mut self, rules: Rules) -> Result<&mut Reviewer> {
        let latest = match self.reviewers.iter().position(|(known, _)| *known == rules) {
            Some(index) => self.reviewers.remove(index),
            None => (rules, Reviewer::new(rules)?),
        };
        self.reviewers.insert(0, latest);
        self.reviewers.truncate(MOST_REVIEWERS);
        Ok(&mut self.reviewers[0].1)
    }
}
