//! One guess in its position, and what can be said of it with no search.

use baseball_core::Guess;

use super::chance::Answer;
use super::comparison::{Chance, Comparison, Shortfall};
use super::rating::is_slight;
use crate::advice::Evidence;
use crate::{Advice, Position, Result, Watch};

/// The position may lack clues that told nothing.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub position: &'a Position,
    pub guess: Guess,
    /// The attempts left, the one for this guess included, or `None` if no limit holds.
    pub left: Option<u32>,
}

impl Turn<'_> {
    /// The advice that the player could have had, on the budget of the watch.
    pub fn hint(self, watch: &Watch) -> Result<Advice> {
        self.position.clone().with_attempts_left(self.left).advise_watched(watch)
    }

    /// On a last attempt, every candidate wins for one secret, and any other guess for none.
    pub fn as_a_last_attempt(self) -> Result<Answer> {
        let wins = u64::from(self.position.may_be(self.guess));
        Ok(self.by_wins(wins, self.position.lowest()?, 1))
    }

    /// Compares a guess that wins for so many secrets with `rival`, which wins for the most.
    pub fn by_wins(self, wins: u64, rival: Guess, best_wins: u64) -> Answer {
        let best = if wins == best_wins { self.guess } else { rival };
        let chance = Chance { wins, best, best_wins };
        let uncertain = (wins < self.position.remaining()).then_some(chance);
        Answer { chance: uncertain, comparison: Some(Comparison::by_chance(chance)) }
    }

    /// What follows from the bounds of an endgame, or from all openings being alike. `total` is that
    /// of the guess, if it is known. `rival` is the most telling guess that was found.
    pub fn by_bounds(self, total: Option<u64>, rival: Guess) -> Option<Comparison> {
        let Self { position, guess, left } = self;
        if position.evidence(guess, left) != Evidence::Lacking {
            return Some(Comparison { shortfall: Shortfall::Guesses(0), best: guess });
        }
        let shortfall = self.shortfall(total, position.evidence(rival, left).total()?)?;
        Some(Comparison { shortfall, best: rival })
    }

    /// `least` is reached in time. A limit can only add to the total of the guess, so one that is
    /// weak by its floor is weak under any limit.
    fn shortfall(self, total: Option<u64>, least: u64) -> Option<Shortfall> {
        let floor = self.position.floor_after(self.guess)?;
        let excess = total.unwrap_or(floor.total) - least;
        match total {
            Some(total) if floor.is_in_time(total, self.left) => Some(Shortfall::Guesses(excess)),
            _ if is_slight(excess, self.position.remaining()) => None,
            _ => Some(Shortfall::Guesses(excess)),
        }
    }
}
