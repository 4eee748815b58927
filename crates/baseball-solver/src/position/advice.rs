//! The next guess.

use std::collections::BTreeSet;

use baseball_core::{Guess, Secret};

use super::Position;
use super::searching::Found;
use crate::board::Board;
use crate::code::{Code, Slot};
use crate::one_step::{OneStep, guesses_alike};
use crate::split::perfect_candidate;
use crate::{Method, SolveError, Watch};

/// Weighing a guess costs a pair for each secret, and as much as this many more.
const PAIRS_PER_GUESS: u64 = 600;

/// Under a second's worth.
const MOST_PAIRS: u64 = 3_000_000_000;

const SAMPLE_SECRETS: usize = 1024;
const SAMPLE_GUESSES: u64 = 8192;

/// What to guess next, and what kind of advice that is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What to guess.
    pub guess: Guess,
    /// How many secrets fit the clues.
    pub remaining: u64,
    /// Whether the guess is one of them. If not, it splits them better than any that is.
    pub possible: bool,
    /// The digits of the guess that no remaining secret holds, in ascending order. They fill
    /// places, so that the verdict speaks of the other digits alone.
    pub absent: Vec<u8>,
    /// The method that chose the guess, which may not be the one asked for.
    pub method: Method,
    /// Whether only a fixed sample of guesses and secrets was weighed.
    pub sampled: bool,
}

impl Position {
    /// The best advice that comes within about a second: [`Method::Optimal`] where the size of
    /// the position allows, and [`Method::Entropy`] elsewhere.
    ///
    /// # Errors
    /// If no secret fits, or it has been found.
    pub fn advise(&self) -> Result<Advice, SolveError> {
        self.remembered(None, || self.work_out(Method::Optimal, || Ok(self.quick_search())))
    }

    /// The advice of one method, however long the exact search takes.
    ///
    /// There is always advice while a secret fits. [`Method::Optimal`] gives way to
    /// [`Method::Entropy`] where no strategy fits the attempts left, or more than
    /// [`Strategy::MAX_CODES`](crate::Strategy::MAX_CODES) secrets remain. On a last attempt, the
    /// guess is one that can win.
    ///
    /// # Errors
    /// If no secret fits, it has been found, or the watch was stopped.
    pub fn advise_by(&self, method: Method, watch: &Watch) -> Result<Advice, SolveError> {
        let advice =
            self.remembered(Some(method), || self.work_out(method, || self.search(watch)))?;
        // Only the search looks at the watch as it goes; all else is over within a second.
        watch.check()?;
        Ok(advice)
    }

    fn remembered(
        &self,
        asked: Option<Method>,
        work_out: impl FnOnce() -> Result<Advice, SolveError>,
    ) -> Result<Advice, SolveError> {
        self.check_open()?;
        let known = self.advice.get().filter(|(method, _)| *method == asked);
        let advice = known.map_or_else(work_out, |(_, advice)| Ok(advice.clone()))?;
        self.advice.get_or_init(|| (asked, advice.clone()));
        Ok(advice)
    }

    fn work_out(
        &self,
        method: Method,
        search: impl FnOnce() -> Found,
    ) -> Result<Advice, SolveError> {
        let last_chance = self.attempts_left() == Some(1) && self.remaining() > 1;
        if last_chance || method == Method::First {
            return self.lowest(Method::First);
        }
        match (method, self.obvious()) {
            (_, Some(guess)) => Ok(self.advice(guess, method, false)),
            (Method::Optimal, _) => self.optimal(search),
            _ => self.one_step(method),
        }
    }

    fn optimal(&self, search: impl FnOnce() -> Found) -> Result<Advice, SolveError> {
        if guesses_alike(self.rules, self.remaining()) && self.attempts_suffice() {
            return self.lowest(Method::Optimal);
        }
        match search()? {
            Some(guess) => Ok(self.advice(guess, Method::Optimal, false)),
            None => self.one_step(Method::Entropy),
        }
    }

    fn one_step(&self, method: Method) -> Result<Advice, SolveError> {
        if guesses_alike(self.rules, self.remaining()) {
            return self.lowest(method);
        }
        let sampled = self.rules.code_count() * (self.remaining() + PAIRS_PER_GUESS) > MOST_PAIRS;
        let board = if sampled { self.sample_board() } else { self.board() };
        let guess = OneStep::new(&board, method).choose(&board.everyone(), &Watch::new())?.code;
        Ok(self.advice(guess.to_guess(self.rules), method, sampled))
    }

    fn lowest(&self, method: Method) -> Result<Advice, SolveError> {
        let guess = self.candidates().next().ok_or(SolveError::Contradiction)?;
        Ok(self.advice(guess, method, false))
    }

    /// A candidate that splits the rest fully. It is found without laying out every guess.
    fn obvious(&self) -> Option<Guess> {
        let few = (self.remaining() <= Slot::COUNT as u64).then(|| self.candidates())?;
        let codes: Vec<_> = few.map(Code::from).collect();
        let board = Board::with_guesses(self.rules, &codes, codes.iter().copied());
        Some(perfect_candidate(&board, &board.everyone())?.code.to_guess(self.rules))
    }

    /// Whether the cheapest of strategies already fits the attempts left.
    fn attempts_suffice(&self) -> bool {
        let worst = || self.strategy(Method::First, &Watch::new()).map(|first| first.worst());
        self.attempts_left().is_none_or(|left| worst().is_ok_and(|worst| worst <= left as usize))
    }

    /// Some candidates as secrets; those and the secrets of the first seeds as guesses.
    fn sample_board(&self) -> Board {
        let secrets: Vec<_> =
            self.survey().drawn(SAMPLE_SECRETS).into_iter().map(Code::from).collect();
        let others = (0..SAMPLE_GUESSES).map(|seed| Secret::from_seed(self.rules, seed).reveal());
        let guesses: BTreeSet<_> = others.map(Code::from).chain(secrets.iter().copied()).collect();
        Board::with_guesses(self.rules, &secrets, guesses.into_iter())
    }

    fn advice(&self, guess: Guess, method: Method, sampled: bool) -> Advice {
        let possible = self.may_be(guess);
        let is_absent = |&digit: &u8| !possible && self.survey().rules_out(digit);
        let absent = BTreeSet::from_iter(guess.digits().filter(is_absent)).into_iter().collect();
        Advice { guess, remaining: self.remaining(), possible, absent, method, sampled }
    }
}
