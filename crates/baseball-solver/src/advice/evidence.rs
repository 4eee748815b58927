//! Guesses that are proven best with no search, under rules of any size.
//!
//! At best one of `n` secrets is found at once and each other by a second guess, so they take at
//! least `2n - 1` guesses in all. Only a candidate that tells the others apart reaches that. Where
//! there is none, a guess that takes `2n` is therefore the best, and two kinds do:
//!
//! - A guess that cannot be the secret, but tells all apart. It needs two attempts.
//! - A candidate that leaves just one pair tied. One of that pair needs a third attempt.

use std::cmp::Ordering;

use baseball_core::{Guess, Secret};
use rustc_hash::FxHashSet;

use crate::Position;
use crate::partition::{self, VerdictIndex};

/// How a game goes on after a guess at best: each losing part has a candidate that tells it apart.
/// Where no part has more than two secrets, that is so.
#[derive(Clone, Copy)]
pub struct Floor {
    /// The guesses of all secrets together, this one included.
    pub total: u64,
    /// The most guesses of any secret.
    longest: u64,
}

impl Position {
    /// A candidate that gives every remaining secret a verdict of its own. No method can do better,
    /// and it is found without laying out every legal guess.
    pub(crate) fn perfect_candidate(&self) -> Option<Guess> {
        if !self.is_an_endgame() {
            return None;
        }
        let board = self.board_of_candidates();
        Some(board.spell(partition::perfect_candidate(&board, &board.all_secrets())?))
    }

    /// The total after a guess, if it finds every secret within the attempts and no guess is
    /// quicker by the bounds above.
    pub(crate) fn proven_total(&self, guess: Guess, attempts: Option<u32>) -> Option<u64> {
        let floor = self.floor_after(guess)?;
        let is_least = match floor.total.cmp(&(2 * self.remaining())) {
            Ordering::Less => true,
            Ordering::Equal => self.perfect_candidate().is_none(),
            Ordering::Greater => false,
        };
        (is_least && floor.is_in_time(floor.total, attempts)).then_some(floor.total)
    }

    /// `None` unless this is an endgame.
    pub(crate) fn floor_after(&self, guess: Guess) -> Option<Floor> {
        let verdicts = self.candidates().map(|secret| Secret::from(secret).score(guess));
        let parts = self.is_an_endgame().then(|| FxHashSet::from_iter(verdicts).len() as u64)?;
        let total = 3 * self.remaining() - parts - u64::from(self.may_be(guess));
        let longest = if parts < self.remaining() { 3 } else { total.min(2) };
        Some(Floor { total, longest })
    }

    /// Whether the secrets are few enough to get a verdict each, or all but one.
    pub(crate) fn is_an_endgame(&self) -> bool {
        let length = self.rules().length();
        let verdicts = VerdictIndex::new(length, length).get() as u64;
        self.remaining() <= verdicts + 1
    }
}

impl Floor {
    /// Whether a strategy with this total surely finds every secret within the attempts. Each guess
    /// over the floor makes the longest game at most one longer.
    pub fn is_in_time(self, total: u64, attempts: Option<u32>) -> bool {
        attempts.is_none_or(|left| self.longest + total - self.total <= left.into())
    }
}
