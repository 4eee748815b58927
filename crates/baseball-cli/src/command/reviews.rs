//! Reviews as events, for every command that has them.

use baseball_core::{Clue, Rules};
use baseball_solver::{Bout, Review, Reviewer, Watch};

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
    pub ending: Ending<'a>,
    pub conduct: Option<Conduct>,
}

/// What tells whether the last guess had to hit.
#[derive(Clone, Copy)]
pub enum Ending<'a> {
    /// The attempts left after it. A last turn or a race leaves none, whatever the rules say.
    Left(Option<u32>),
    /// The bout in which the player made these guesses.
    Bout(&'a Bout),
}

impl<'a> Played<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        let ending = Ending::Left(rules.attempts_after(clues.len()));
        Self { rules, clues, ending, conduct: None }
    }

    fn review(self, reviewer: &mut Reviewer, watch: &Watch) -> Result<Review> {
        Ok(match self.ending {
            Ending::Left(left) => reviewer.review_with(self.clues, left, watch)?,
            Ending::Bout(bout) => reviewer.review_bout(bout, watch)?,
        })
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
        let watch = self.budget.watch();
        let reviewer = self.reviewer(played.rules)?;
        let review = console.watch(watch, |watch| played.review(reviewer, watch))?;
        for (index, attempt) in review.attempts.iter().enumerate() {
            console.show(Event::Grade(GradeRow::at(index, attempt)))?;
        }
        console.show(Event::Review(Closing::new(&review, played.conduct)))?;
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
