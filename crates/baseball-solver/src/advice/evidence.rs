//! Guesses that are proven best with no search, under rules of any size.
//!
//! At best one of `n` secrets is found at once and each other by a second guess, so they take at
//! least `2n - 1` guesses in all. Only a candidate that tells the others apart reaches that. Where
//! there is none, a guess that takes `2n` is therefore the best, and two kinds do:
//!
//! - A guess that cannot be the secret, but tells all apart. It needs two attempts.
//! - A candidate that leaves just one pair tied. One of that pair needs a third attempt.
//!
//! An opening is the best too, where relabelling the digits turns it into any other.

use baseball_core::{Guess, Secret};
use rustc_hash::FxHashSet;

use crate::partition::{VerdictIndex, perfect_candidate};
use crate::strategy::guesses_alike;
use crate::{Position, Result};

/// What shows that no guess is better than a given one.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// It is a candidate that tells the others apart, with this total.
    Perfect(u64),
    /// No candidate does that, and it has the next best total.
    NextToPerfect(u64),
    /// All guesses are alike. Their total is not known, nor whether the attempts suffice.
    AllAlike,
    Lacking,
}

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
    /// A total only counts as evidence if it finds every secret within the attempts.
    pub(crate) fn evidence(&self, guess: Guess, attempts: Option<u32>) -> Evidence {
        let floor = self.floor_after(guess).filter(|floor| floor.is_in_time(floor.total, attempts));
        let two_each = 2 * self.remaining();
        match floor.map(|floor| floor.total) {
            Some(total) if total < two_each => Evidence::Perfect(total),
            Some(total) if total == two_each && self.perfect().is_none() => {
                Evidence::NextToPerfect(total)
            }
            _ if guesses_alike(self.rules(), self.remaining()) => Evidence::AllAlike,
            _ => Evidence::Lacking,
        }
    }

    /// The one guess that is tried before any is weighed or searched, with its evidence: a perfect
    /// candidate, or else the lowest.
    pub(crate) fn first_choice(&self) -> Result<(Guess, Evidence)> {
        let guess = self.perfect().unwrap_or(self.lowest()?);
        Ok((guess, self.evidence(guess, None)))
    }

    /// It is found without laying out every legal guess.
    fn perfect(&self) -> Option<Guess> {
        let board = self.is_an_endgame().then(|| self.board_of_candidates())?;
        Some(board.spell(perfect_candidate(&board, &board.all_secrets())?))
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

impl Evidence {
    /// The total of the guess, if that is what proves it best.
    pub fn total(self) -> Option<u64> {
        match self {
            Self::Perfect(total) | Self::NextToPerfect(total) => Some(total),
            Self::AllAlike | Self::Lacking => None,
        }
    }
}

impl Floor {
    /// Whether a strategy with this total surely finds every secret within the attempts. Each guess
    /// over the floor makes the longest game at most one longer.
    pub fn is_in_time(self, total: u64, attempts: Option<u32>) -> bool {
        attempts.is_none_or(|left| self.longest + total - self.total <= left.into())
    }
}
