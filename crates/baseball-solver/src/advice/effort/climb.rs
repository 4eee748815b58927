//! Improving a few guesses, where there are too many to weigh them all.
//!
//! A climb starts from one guess, and tries every change of one digit and every swap of two places.
//! It keeps each move that makes the guess lighter on a sample of the secrets, until none does.
//! Climbs follow each other until their steps are spent, and the lightest guess of all is taken.

use std::time::Duration;

use baseball_core::{Guess, Rules, Secret};

use super::STEPS_PER_SECOND;
use crate::advice::reach::scaled;
use crate::partition::{Sample, scramble};
use crate::strategy::part_costs;
use crate::work::{Halt, Work};
use crate::{Method, Position, Result, SolveError, Watch};

/// Climbing gets a tenth of the budget, within these bounds. More no longer saves attempts.
const LEAST_TIME: Duration = Duration::from_millis(1);
const MOST_TIME: Duration = Duration::from_millis(200);

/// A sure win may be at stake in an endgame, so on any budget it gets the time to find nearly all.
const LEAST_TIME_IN_AN_ENDGAME: Duration = Duration::from_millis(10);

/// What making a move costs, in the units of `Work::spend`.
const STEPS_PER_MOVE: usize = 100;

/// A weight and its guess. The lighter comes first, and then the lower.
type WeighedGuess = (u64, Guess);

pub struct Climber<'a> {
    position: &'a Position,
    steps: u64,
    work: Work<'a>,
    sample: Sample,
    best: WeighedGuess,
}

#[derive(Clone, Copy)]
enum Move {
    Change { place: usize, digit: u8 },
    Swap(usize, usize),
}

impl<'a> Climber<'a> {
    /// More steps go to a larger sample and to more guesses alike, so each grows as their root.
    pub fn new(position: &'a Position, method: Method, budget: Duration, watch: &'a Watch) -> Self {
        let least = if position.is_an_endgame() { LEAST_TIME_IN_AN_ENDGAME } else { LEAST_TIME };
        let steps = scaled(STEPS_PER_SECOND, (budget / 10).clamp(least, MOST_TIME));
        let secrets = position.fitting().sample(2 * steps.isqrt());
        let best = (u64::MAX, secrets[0]);
        let costs = part_costs(method, secrets.len());
        let sample = Sample::new(position.rules(), secrets, costs);
        Self { position, steps, work: Work::on_a_budget(watch, steps), sample, best }
    }

    pub fn lightest(mut self) -> Result<Guess> {
        match self.climb_in_turn() {
            Ok(()) | Err(Halt::BudgetSpent) => Ok(self.best.1),
            Err(Halt::Stopped) => Err(SolveError::Stopped),
        }
    }

    /// Every second climb starts from a drawn code, since few secrets may be much alike. A guess
    /// that tells them all apart ends the work: the caller has looked for a candidate that does.
    fn climb_in_turn(&mut self) -> Result<(), Halt> {
        let mut candidates = self.promising_candidates()?.into_iter();
        let all_apart = self.sample.weight_of_all_apart();
        let mut round = 0;
        while self.best.0 > all_apart {
            let candidate = if round % 2 == 0 { candidates.next() } else { None };
            self.climb_from(candidate.unwrap_or_else(|| self.drawn(round)))?;
            round += 1;
        }
        Ok(())
    }

    /// Weighs secrets from all over the sample with a fifth of the steps. The lightest come first.
    fn promising_candidates(&mut self) -> Result<Vec<Guess>, Halt> {
        let secrets = self.sample.secrets.len();
        let affordable = self.steps as usize / 5 / self.sample.steps_per_guess();
        let mut weighed = Vec::new();
        for index in (0..secrets).step_by(secrets.div_ceil(affordable)) {
            weighed.push(self.weigh(self.sample.secrets[index])?);
        }
        weighed.sort_unstable();
        Ok(weighed.into_iter().map(|(_, guess)| guess).collect())
    }

    fn drawn(&self, seed: u64) -> Guess {
        if self.position.candidates_only() {
            return self.position.fitting().code(scramble(seed) % self.position.remaining());
        }
        Secret::from_seed(self.position.rules().for_guesses(), seed).reveal()
    }

    fn climb_from(&mut self, start: Guess) -> Result<(), Halt> {
        let mut here = self.weigh(start)?;
        let mut before = None;
        while before != Some(here) {
            before = Some(here);
            for step in Move::all(self.position.rules()) {
                here = self.try_move(here, step)?;
            }
        }
        Ok(())
    }

    /// The guess after the move if that may be played and is lighter, and otherwise the same guess.
    fn try_move(&mut self, here: WeighedGuess, step: Move) -> Result<WeighedGuess, Halt> {
        self.work.spend(STEPS_PER_MOVE)?;
        let is_allowed =
            |&guess: &Guess| !self.position.candidates_only() || self.position.may_be(guess);
        let moved = step.made_on(here.1, self.position.rules()).filter(is_allowed);
        let Some(moved) = moved else { return Ok(here) };
        let there = self.weigh(moved)?;
        Ok(if there.0 < here.0 { there } else { here })
    }

    fn weigh(&mut self, guess: Guess) -> Result<WeighedGuess, Halt> {
        self.work.spend(self.sample.steps_per_guess())?;
        let weighed = (self.sample.weigh(guess), guess);
        self.best = self.best.min(weighed);
        Ok(weighed)
    }
}

impl Move {
    fn all(rules: Rules) -> Vec<Self> {
        let mut moves = Vec::new();
        for place in 0..rules.length() {
            moves.extend(rules.digit_set().iter().map(|digit| Self::Change { place, digit }));
            moves.extend((0..place).map(|earlier| Self::Swap(earlier, place)));
        }
        moves
    }

    /// `None` if the move changes nothing, or the rules forbid its result.
    fn made_on(self, guess: Guess, rules: Rules) -> Option<Guess> {
        let mut digits = Vec::from_iter(guess.digits());
        match self {
            Self::Change { place, digit } => digits[place] = digit,
            Self::Swap(one, other) => digits.swap(one, other),
        }
        Guess::from_digits(rules, &digits).ok().filter(|&moved| moved != guess)
    }
}
