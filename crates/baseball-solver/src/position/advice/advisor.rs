//! Which method gives the advice.

use std::collections::BTreeSet;

use baseball_core::Guess;

use super::Advice;
use super::searching::{Effort, Optimum};
use crate::work::Work;
use crate::{Method, Plan, Position, SolveError, Strategy, Watch};

/// With so few attempts left, the most wins may be in reach where the least total is not.
const FEW_ATTEMPTS: u32 = 5;

pub struct Advisor<'a> {
    pub position: &'a Position,
    pub watch: &'a Watch,
}

impl Advisor<'_> {
    /// With no plan, this is the default advice.
    pub fn advise(&self, plan: Option<Plan>) -> Result<Advice, SolveError> {
        let is_last_chance =
            self.position.attempts_left() == Some(1) && self.position.remaining() > 1;
        match (plan, plan.map(|plan| plan.method)) {
            (_, None | Some(Method::Wins)) if is_last_chance => Ok(self.winning(self.lowest()?, 1)),
            (_, Some(method)) if is_last_chance || method == Method::First => {
                Ok(self.advice(self.lowest()?, Method::First))
            }
            (Some(plan), _) => self.planned(plan),
            (None, _) => self.quick(),
        }
    }

    fn quick(&self) -> Result<Advice, SolveError> {
        let few_attempts = self.position.attempts_left().is_some_and(|left| left <= FEW_ATTEMPTS);
        let most_wins = match self.optimum(Effort::Quick)? {
            Optimum::Found(guess) => return Ok(self.advice(guess, Method::Optimal)),
            Optimum::OutOfReach if !few_attempts => None,
            _ => self.most_wins(Effort::Quick)?,
        };
        match most_wins {
            Some((guess, wins)) => Ok(self.winning(guess, wins)),
            None => self.one_step(Method::Entropy),
        }
    }

    fn planned(&self, plan: Plan) -> Result<Advice, SolveError> {
        match plan.method {
            Method::Optimal => self.optimal(),
            Method::Wins => self.by_wins(),
            Method::Narrow | Method::WorstCase => self.by_tree(plan),
            method => self.one_step(method),
        }
    }

    fn optimal(&self) -> Result<Advice, SolveError> {
        match self.optimum(Effort::Unlimited)? {
            Optimum::Found(guess) => Ok(self.advice(guess, Method::Optimal)),
            _ => self.one_step(Method::Entropy),
        }
    }

    fn by_wins(&self) -> Result<Advice, SolveError> {
        let remaining = self.position.remaining();
        match self.most_wins(Effort::Unlimited)? {
            Some((guess, wins)) if wins < remaining => Ok(self.winning(guess, wins)),
            _ => {
                let advice = self.optimal()?;
                let wins = (advice.method == Method::Optimal).then_some(remaining);
                Ok(Advice { wins, ..advice })
            }
        }
    }

    /// The first guess of the method's whole tree.
    fn by_tree(&self, plan: Plan) -> Result<Advice, SolveError> {
        if plan.method == Method::Narrow && self.position.guesses_alike() {
            return Ok(self.advice(self.lowest()?, plan.method));
        }
        if self.position.remaining() > Strategy::MAX_CODES {
            return self.one_step(Method::Entropy);
        }
        let tree = self.position.tree(plan, &Work::serial(self.watch))?;
        let worst = (plan.method == Method::WorstCase).then(|| tree.worst());
        Ok(Advice { worst, ..self.advice(tree.guess(), plan.method) })
    }

    fn winning(&self, guess: Guess, wins: u64) -> Advice {
        Advice { wins: Some(wins), ..self.advice(guess, Method::Wins) }
    }

    pub(super) fn lowest(&self) -> Result<Guess, SolveError> {
        self.position.candidates().next().ok_or(SolveError::Contradiction)
    }

    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub(super) fn advice(&self, guess: Guess, method: Method) -> Advice {
        let remaining = self.position.remaining();
        let possible = self.position.may_be(guess);
        let is_absent = |&digit: &u8| !possible && self.position.sifted().rules_out(digit);
        let absent = BTreeSet::from_iter(guess.digits().filter(is_absent)).into_iter().collect();
        let candidates_only = self.position.candidates_only;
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
        }
    }
}
