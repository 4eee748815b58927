//! Guesses that are proven best with no search, under rules of any size.
//!
//! At best one of `n` secrets is found at once and each other by a second guess, so they take at
//! least `2n - 1` guesses in all. Only a candidate that tells the others apart reaches that. Where
//! there is none, a guess that takes `2n` is therefore the best, and two kinds do:
//!
//! - A guess that cannot be the secret, but tells all apart. It needs two attempts.
//! - A candidate that leaves just one pair tied. One of that pair needs a third attempt.

use baseball_core::{Guess, Secret};
use rustc_hash::FxHashSet;

use super::Position;
use crate::partition::{self, VerdictIndex};

impl Position {
    /// A candidate that gives every remaining secret a verdict of its own. No method can do better,
    /// and it is found without laying out every legal guess.
    pub(super) fn perfect_candidate(&self) -> Option<Guess> {
        if !self.is_an_endgame() {
            return None;
        }
        let board = self.board_of_candidates();
        Some(board.spell(partition::perfect_candidate(&board, &board.all_secrets())?))
    }

    /// The total after a guess, if it finds every secret within the attempts and no guess is
    /// quicker by the bounds above. Each tie adds at least one guess, and the first exactly one.
    pub(super) fn proven_total(&self, guess: Guess, attempts: Option<u32>) -> Option<u64> {
        let ties = self.is_an_endgame().then(|| self.ties_after(guess))?;
        let total = 2 * self.remaining() + ties - u64::from(self.may_be(guess));
        let longest = if total == 1 { 1 } else { 2 + ties };
        let is_in_time = attempts.is_none_or(|left| u64::from(left) >= longest);
        (is_in_time && total == self.least_conceivable_total()).then_some(total)
    }

    fn least_conceivable_total(&self) -> u64 {
        2 * self.remaining() - u64::from(self.perfect_candidate().is_some())
    }

    /// Whether the secrets are few enough to get a verdict each, or all but one.
    pub(super) fn is_an_endgame(&self) -> bool {
        let length = self.rules.length();
        let verdicts = VerdictIndex::new(length, length).get() as u64;
        self.remaining() <= verdicts + 1
    }

    /// How many secrets give a verdict that a lower one gives too.
    fn ties_after(&self, guess: Guess) -> u64 {
        let verdicts = self.candidates().map(|secret| Secret::from(secret).score(guess));
        self.remaining() - FxHashSet::from_iter(verdicts).len() as u64
    }
}
