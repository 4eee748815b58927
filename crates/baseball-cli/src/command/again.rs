//! What follows a finished game of `play` or `duel`: its review, and another game.

use super::reviews::{Played, Reviews};
use crate::console::Console;
use crate::event::{Attempt, Conversation, Event, Problem, Prompt, Reply, Result, Terms};

#[derive(PartialEq)]
pub enum Next {
    Again,
    Stop,
}

pub struct Finished<'a> {
    pub history: Vec<Attempt>,
    pub played: Played<'a>,
}

impl Finished<'_> {
    pub fn ask(&self, reviews: &mut Reviews, console: &mut Console) -> Result<Next> {
        console.show(Event::ReviewOffer)?;
        loop {
            let reply = console.ask(self.terms(), Prompt::Again)?;
            match (reply.plays_again(), reply) {
                (Some(again), _) => return Ok(if again { Next::Again } else { Next::Stop }),
                (_, Reply::Review) => self.review(reviews, console)?,
                (_, Reply::History) => console.show(Event::History { history: &self.history })?,
                _ => console.refuse(Problem::NotOneOrTwo)?,
            }
        }
    }

    fn terms(&self) -> Terms {
        Terms::new(Conversation::Again, self.played.rules)
    }

    /// Rules too large for the solver, or Ctrl-C, end only the review.
    fn review(&self, reviews: &mut Reviews, console: &mut Console) -> Result<()> {
        match reviews.show(self.played, console) {
            Err(problem @ Problem::Solve(_)) => console.refuse(problem),
            shown => shown.map(drop),
        }
    }
}
