//! Which method gives the advice.

use std::collections::BTreeSet;

use baseball_core::Guess;

use super::searching::Optimum;
use crate::advice::Evidence;
use crate::advice::effort::Effort;
use crate::advice::reach::{Task, are_few};
use crate::position::{Advice, Request};
use crate::{Method, Plan, Position, SolveError, Watch};

pub struct Advisor<'a> {
    position: &'a Position,
    effort: Effort<'a>,
}

impl<'a> Advisor<'a> {
    pub fn new(position: &'a Position, request: Request, watch: &'a Watch) -> Self {
        let effort = match request {
            Request::Best(_) => Effort::on_a_budget(position, watch),
            Request::Named(_) => Effort::unlimited(position, watch),
        };
        Self { position, effort }
    }

    pub fn advise(&self, request: Request) -> Result<Advice, SolveError> {
        match request {
            Request::Best(_) if self.is_last_attempt() => Ok(self.winning(self.last_guess()?, 1)),
            Request::Best(_) => self.best(),
            Request::Named(plan) if !self.is_last_attempt() => self.planned(plan),
            Request::Named(Plan { method: Method::Wins, .. }) => {
                Ok(self.winning(self.position.lowest()?, 1))
            }
            Request::Named(_) => self.lowest(Method::First),
        }
    }

    fn is_last_attempt(&self) -> bool {
        self.position.attempts_left() == Some(1) && self.position.remaining() > 1
    }

    /// Every candidate has the same chance. In a race the other side may yet miss, so there it is
    /// the best candidate for a game that goes on.
    fn last_guess(&self) -> Result<Guess, SolveError> {
        let Some(going_on) = self.position.without_the_race() else {
            return self.position.lowest();
        };
        let advice = going_on.with_candidates_only(true).advise_watched(self.effort.watch)?;
        Ok(advice.guess)
    }

    fn best(&self) -> Result<Advice, SolveError> {
        let has_few = are_few(self.position.attempts_left());
        let advice = match self.effort.optimum()? {
            Optimum::Found(guess) => return Ok(self.advice(guess, Method::Optimal)),
            Optimum::OutOfReach if !has_few => self.one_step(Method::Entropy)?,
            Optimum::OutOfReach | Optimum::NoStrategy => self.best_chance()?,
        };
        Ok(self.proven(advice))
    }

    /// Calls the advice optimal if it ends the game as quickly as can be. Weighing leads to such a
    /// guess by itself: nothing is lighter than telling all apart, and next comes one tied pair.
    fn proven(&self, advice: Advice) -> Advice {
        match self.position.evidence(advice.guess, self.position.attempts_left()).total() {
            Some(_) => Advice { method: Method::Optimal, sampled: false, ..advice },
            None => advice,
        }
    }

    /// Where every secret can be won, many guesses have the best chance, and most of them are slow.
    fn best_chance(&self) -> Result<Advice, SolveError> {
        match self.effort.most_wins()? {
            Some((guess, wins)) if wins < self.position.remaining() => {
                Ok(self.winning(guess, wins))
            }
            Some((guess, all)) => {
                Ok(self.winning(self.effort.unlimited_guess()?.unwrap_or(guess), all))
            }
            None if self.position.attempts_left() == Some(2) => self.most_parts(),
            None => self.one_step(Method::Entropy),
        }
    }

    /// With two attempts left, a guess wins for one secret of each part. So if every guess was
    /// weighed, the most parts are proven to be the most wins.
    fn most_parts(&self) -> Result<Advice, SolveError> {
        let advice = self.one_step(Method::Parts)?;
        let parts = self.position.parts_watched(advice.guess, self.effort.watch)?;
        let method = if advice.sampled { Method::Parts } else { Method::Wins };
        Ok(Advice { method, wins: Some(parts.len() as u64), ..advice })
    }

    fn planned(&self, plan: Plan) -> Result<Advice, SolveError> {
        match plan.method {
            Method::First => self.lowest(Method::First),
            Method::Optimal => self.optimal(),
            Method::Wins => self.by_wins(),
            Method::Narrow if self.position.first_choice()?.1 == Evidence::AllAlike => {
                self.lowest(Method::Narrow)
            }
            Method::Narrow | Method::WorstCase => self.by_tree(plan),
            method => self.one_step(method),
        }
    }

    fn optimal(&self) -> Result<Advice, SolveError> {
        match self.effort.optimum()? {
            Optimum::Found(guess) => Ok(self.advice(guess, Method::Optimal)),
            _ => Ok(self.proven(self.one_step(Method::Entropy)?)),
        }
    }

    fn by_wins(&self) -> Result<Advice, SolveError> {
        let remaining = self.position.remaining();
        match self.effort.most_wins()? {
            Some((guess, wins)) if wins < remaining => Ok(self.winning(guess, wins)),
            None if self.position.attempts_left() == Some(2) => Ok(self.proven(self.most_parts()?)),
            _ => {
                let advice = self.optimal()?;
                let wins = (advice.method == Method::Optimal).then_some(remaining);
                Ok(Advice { wins, ..advice })
            }
        }
    }

    /// The first guess of the whole tree of a method that ignores the attempts.
    fn by_tree(&self, plan: Plan) -> Result<Advice, SolveError> {
        let tree = self.effort.search(Task::Total, |search, root| search.tree(root, plan, None))?;
        let Some(tree) = tree.flatten() else { return self.one_step(Method::Entropy) };
        let worst = (plan.method == Method::WorstCase).then(|| tree.worst());
        let too_few_attempts = self.position.attempts_left().filter(|&n| Some(n as usize) < worst);
        Ok(Advice { worst, too_few_attempts, ..self.advice(tree.guess(), plan.method) })
    }

    fn one_step(&self, method: Method) -> Result<Advice, SolveError> {
        let weighed = self.effort.one_step(method)?;
        Ok(Advice { sampled: weighed.sampled, ..self.advice(weighed.guess, method) })
    }

    fn lowest(&self, method: Method) -> Result<Advice, SolveError> {
        Ok(self.advice(self.position.lowest()?, method))
    }

    fn winning(&self, guess: Guess, wins: u64) -> Advice {
        Advice { wins: Some(wins), ..self.advice(guess, Method::Wins) }
    }

    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    fn advice(&self, guess: Guess, method: Method) -> Advice {
        let remaining = self.position.remaining();
        let possible = self.position.may_be(guess);
        let is_absent = |&digit: &u8| !possible && !self.position.fitting().hold(digit);
        let absent = BTreeSet::from_iter(guess.digits().filter(is_absent)).into_iter().collect();
        let candidates_only = self.position.candidates_only();
        Advice {
            remaining,
            guess,
            possible,
            method,
            sampled: false,
            absent,
            wins: None,
            worst: None,
            candidates_only,
            too_few_attempts: None,
            is_a_race: self.position.is_a_race(),
        }
    }
}
