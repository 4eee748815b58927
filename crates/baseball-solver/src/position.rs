//! What is known of a secret.

mod advice;
mod planning;
mod searching;
mod survey;

use std::sync::OnceLock;

use baseball_core::{Clue, ClueError, Guess, Rules};

pub use advice::Advice;

use crate::{Method, SolveError};
use survey::{Sieve, Survey};

/// Rules and clues: what is known of a secret.
///
/// Nothing is worked out until it is asked for, and answers depend on the clues alone. Clues may
/// contradict each other, and may run past the attempt limit.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    clues: Vec<Clue>,
    home_runs: usize,
    survey: OnceLock<Survey>,
    /// The first advice given, and the method that it was asked by.
    advice: OnceLock<(Option<Method>, Advice)>,
}

impl Position {
    /// The most codes that the rules may allow.
    pub const MAX_CODES: u64 = 10_000_000;

    /// The position before any clue.
    ///
    /// # Errors
    /// If the rules allow more than [`Position::MAX_CODES`] codes.
    pub fn new(rules: Rules) -> Result<Self, SolveError> {
        at_most(Self::MAX_CODES, rules)?;
        let (survey, advice) = Default::default();
        Ok(Self { rules, clues: Vec::new(), home_runs: 0, survey, advice })
    }

    /// The position after `clues`, such as the history of a game.
    ///
    /// # Errors
    /// If the rules allow too many codes, or forbid a clue.
    pub fn with_clues(rules: Rules, clues: &[Clue]) -> Result<Self, SolveError> {
        let mut position = Self::new(rules)?;
        clues.iter().try_for_each(|&clue| position.push(clue))?;
        Ok(position)
    }

    /// Adds a clue.
    ///
    /// # Errors
    /// If the clue was made under other rules, and these forbid it.
    pub fn push(&mut self, clue: Clue) -> Result<(), ClueError> {
        self.check(clue)?;
        let narrowed = self.survey.take().and_then(|survey| survey.after(self.clues.len(), clue));
        self.survey = narrowed.map(OnceLock::from).unwrap_or_default();
        self.advice.take();
        self.home_runs += usize::from(clue.verdict().is_home_run());
        self.clues.push(clue);
        Ok(())
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many secrets fit every clue.
    pub fn remaining(&self) -> u64 {
        if self.clues.is_empty() { self.rules.code_count() } else { self.survey().remaining }
    }

    /// The secrets that fit every clue, in ascending order.
    pub fn candidates(&self) -> impl Iterator<Item = Guess> + '_ {
        let known = self.complete_survey();
        let sifted = known.is_none().then(|| Sieve::new(&self.clues).fitting(self.rules));
        known.into_iter().flat_map(Survey::sample).chain(sifted.into_iter().flatten())
    }

    /// When no secret fits: the index of every clue whose removal alone makes the rest consistent.
    /// If there is none, several clues or the rules are wrong.
    ///
    /// ```
    /// use baseball_core::Rules;
    /// use baseball_solver::{Position, read_clue};
    ///
    /// let mut position = Position::new(Rules::CLASSIC)?;
    /// for line in ["123 out", "456 out", "178 2S"] {
    ///     position.push(read_clue(Rules::CLASSIC, line)?)?;
    /// }
    /// assert_eq!(position.remaining(), 1);
    /// position.push(read_clue(Rules::CLASSIC, "945 out")?)?;
    /// assert_eq!((position.remaining(), position.suspects()), (0, vec![0, 1, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suspects(&self) -> Vec<usize> {
        self.survey().suspects.iter().copied().filter(|_| self.remaining() == 0).collect()
    }

    /// Whether a clue is a home run that the others agree with.
    pub fn is_solved(&self) -> bool {
        self.home_runs > 0 && self.remaining() > 0
    }

    pub(crate) fn pop(&mut self) -> Option<Clue> {
        let clue = self.clues.pop()?;
        self.forget(self.clues.len(), clue);
        Some(clue)
    }

    /// Returns the clue that was there.
    pub(crate) fn replace(&mut self, index: usize, clue: Clue) -> Result<Clue, ClueError> {
        self.check(clue)?;
        let old = std::mem::replace(&mut self.clues[index], clue);
        if old != clue {
            self.home_runs += usize::from(clue.verdict().is_home_run());
            self.forget(index, old);
        }
        Ok(old)
    }

    fn forget(&mut self, index: usize, clue: Clue) {
        self.home_runs -= usize::from(clue.verdict().is_home_run());
        self.advice.take();
        if self.survey.get().is_some_and(|survey| survey.depends_on(index)) {
            self.survey.take();
        }
    }

    fn check(&self, clue: Clue) -> Result<(), ClueError> {
        Clue::new(self.rules, clue.guess(), clue.verdict()).map(drop)
    }

    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(self.rules, &self.clues))
    }

    /// The survey, if it has been made and holds every candidate.
    fn complete_survey(&self) -> Option<&Survey> {
        self.survey.get().filter(|survey| survey.is_complete())
    }

    /// Asks the candidates where it can: asking every clue, after every clue, would be quadratic.
    fn may_be(&self, guess: Guess) -> bool {
        match self.complete_survey() {
            Some(survey) => survey.sample().any(|code| code == guess),
            None => self.clues.iter().all(|clue| clue.fits(guess.into())),
        }
    }

    /// Past the limit, the game is taken to have none.
    fn attempts_left(&self) -> Option<u32> {
        let used = u32::try_from(self.clues.len()).ok()?;
        self.rules.attempts()?.checked_sub(used).filter(|&left| left > 0)
    }

    pub(crate) fn check_open(&self) -> Result<(), SolveError> {
        match self.remaining() {
            0 => Err(SolveError::Contradiction),
            _ if self.is_solved() => Err(SolveError::Solved),
            _ => Ok(()),
        }
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Position").field("rules", &self.rules).field("clues", &self.clues).finish()
    }
}

fn at_most(limit: u64, rules: Rules) -> Result<(), SolveError> {
    let codes = rules.code_count();
    if codes > limit { Err(SolveError::TooManyCodes { codes, limit }) } else { Ok(()) }
}
