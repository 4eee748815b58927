//! One guess in its position, and what can be said of it with no search.

use baseball_core::Guess;

use super::chance::{Answer, Chance};
use super::rating::{Comparison, Shortfall};
use crate::{Position, Result};

/// The position may lack clues that told nothing.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub position: &'a Position,
    pub guess: Guess,
    /// The attempts left, the one for this guess included, or `None` if no limit holds.
    pub left: Option<u32>,
}

impl Turn<'_> {
    /// On a last attempt, every candidate wins for one secret, and any other guess for none.
    pub fn as_a_last_attempt(self) -> Result<Answer> {
        let wins = u64::from(self.position.may_be(self.guess));
        let best = if wins == 1 { self.guess } else { self.position.lowest()? };
        let chance =
            (wins < self.position.remaining()).then_some(Chance { wins, best, best_wins: 1 });
        let shortfall = Shortfall::Chance { wins, best_wins: 1 };
        Ok(Answer { chance, comparison: Some(Comparison { shortfall, best }) })
    }

    /// What follows from the bounds of an endgame, or from all openings being alike. `total` is that
    /// of the guess, if it is known. `rival` is the most telling guess that was found.
    pub fn by_bounds(self, total: Option<u64>, rival: Guess) -> Answer {
        let Self { position, guess, left } = self;
        if position.guesses_alike() || position.proven_total(guess, left).is_some() {
            let comparison = Comparison { shortfall: Shortfall::Guesses(0), best: guess };
            return Answer { chance: None, comparison: Some(comparison) };
        }
        let Some(least) = position.proven_total(rival, left) else { return Answer::default() };
        let comparison =
            self.shortfall(total, least).map(|shortfall| Comparison { shortfall, best: rival });
        Answer { chance: self.chance_beside(rival), comparison }
    }

    /// With two attempts left, a guess wins for as many secrets as it makes parts. `best` wins for all.
    fn chance_beside(self, best: Guess) -> Option<Chance> {
        let wins = self.position.floor_after(self.guess)?.parts;
        let best_wins = self.position.remaining();
        (self.left == Some(2) && wins < best_wins).then_some(Chance { wins, best, best_wins })
    }

    /// `least` is reached in time. A limit can only add to the total of the guess, so one that is
    /// weak by its floor is weak under any limit.
    fn shortfall(self, total: Option<u64>, least: u64) -> Option<Shortfall> {
        let floor = self.position.floor_after(self.guess)?;
        let excess = total.unwrap_or(floor.total) - least;
        match total {
            _ if self.left == Some(2) && floor.parts < self.position.remaining() => {
                Some(Shortfall::Certainty)
            }
            Some(total) if floor.is_in_time(total, self.left) => Some(Shortfall::Guesses(excess)),
            _ if Shortfall::is_slight(excess, self.position.remaining()) => None,
            _ => Some(Shortfall::Guesses(excess)),
        }
    }
}
