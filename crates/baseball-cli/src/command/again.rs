//! What follows a finished round of `play` or `duel`: its review, and another round.

use crate::console::{Console, Reply};
use crate::event::{Event, Problem, Prompt};

#[derive(PartialEq)]
pub enum Next {
    Again,
    Stop,
}

pub trait Finished {
    fn console(&mut self) -> &mut Console;

    /// Answers a word that also works during the round.
    fn answer_word(&mut self, reply: Reply) -> Result<(), Problem>;

    fn review(&mut self) -> Result<(), Problem>;
}

pub fn ask(round: &mut impl Finished) -> Result<Next, Problem> {
    round.console().show(Event::ReviewOffer)?;
    loop {
        let reply = round.console().ask(Prompt::Again)?;
        match (reply.plays_again(), reply) {
            (Some(again), _) => return Ok(if again { Next::Again } else { Next::Stop }),
            (_, Reply::Review) => review(round)?,
            (_, reply @ (Reply::History | Reply::Help)) => round.answer_word(reply)?,
            _ => round.console().refuse(Problem::NotOneOrTwo)?,
        }
    }
}

/// Rules too large for the solver, or Ctrl-C, end only the review.
fn review(round: &mut impl Finished) -> Result<(), Problem> {
    match round.review() {
        Err(problem @ Problem::Solve(_)) => round.console().refuse(problem),
        shown => shown,
    }
}
