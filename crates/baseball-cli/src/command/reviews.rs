//! Reviews as events, for every command that has them.

use baseball_core::{Clue, Rules};
use baseball_solver::{Reviewer, Summary};

use crate::console::Console;
use crate::event::{Closing, Event, GradeRow, Means, Problem};
use crate::flags::BudgetFlag;

/// A log may go back and forth between a few rules.
const MOST_REVIEWERS: usize = 4;

/// Keeps its reviewers from game to game, and sums up what they find.
pub struct Reviews {
    budget: BudgetFlag,
    reviewers: Vec<(Rules, Reviewer)>,
    shown: u64,
    summary: Summary,
}

impl Reviews {
    pub fn new(budget: BudgetFlag) -> Self {
        Self { budget, reviewers: Vec::new(), shown: 0, summary: Summary::default() }
    }

    pub fn show(
        &mut self,
        rules: Rules,
        clues: &[Clue],
        console: &mut Console,
    ) -> Result<(), Problem> {
        let watch = self.budget.watch();
        let reviewer = self.reviewer(rules)?;
        let review = console.watch(watch, |watch| Ok(reviewer.review(clues, watch)?))?;
        self.shown += 1;
        self.summary.add(&review);
        for (index, attempt) in review.attempts.iter().enumerate() {
            console.show(Event::Grade(GradeRow::at(index, attempt)))?;
        }
        console.show(Event::Review(Closing::new(&review)))
    }

    /// One game needs no summary.
    pub fn show_summary(&self, console: &mut Console) -> Result<(), Problem> {
        if self.shown > 1 {
            console.show(Event::Summary(Means::new(&self.summary)))
        } else {
            Ok(())
        }
    }

    /// The latest comes first, and the one that was longest unused is dropped.
    fn reviewer(&mut self, rules: Rules) -> Result<&mut Reviewer, Problem> {
        let latest = match self.reviewers.iter().position(|(known, _)| *known == rules) {
            Some(index) => self.reviewers.remove(index),
            None => (rules, Reviewer::new(rules)?),
        };
        self.reviewers.insert(0, latest);
        self.reviewers.truncate(MOST_REVIEWERS);
        Ok(&mut self.reviewers[0].1)
    }
}
