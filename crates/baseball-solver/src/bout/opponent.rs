//! The computer as a player.

use std::collections::BTreeSet;

use baseball_core::{Clue, Guess};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::names::named;
use crate::partition::scramble;
use crate::{Position, SolveError, Watch};

/// How many of the latest clues [`Level::Easy`] keeps in mind.
const EASY_MEMORY: usize = 2;

const MOST_LOTS: u64 = 10_000_000;

/// How well an [`Opponent`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Guesses any new code that fits the last two clues.
    Easy,
    /// Guesses any secret that fits.
    Normal,
    /// Plays [`Position::advise`].
    Hard,
}

named!(Level { Easy => "easy", Normal => "normal", Hard => "hard" });

/// A guesser whose every choice follows from its level, its seed and the clues.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub(super) level: Level,
    pub(super) seed: u64,
}

impl Opponent {
    /// The seed may also be that of the opponent's own secret: its guesses are drawn from other
    /// streams of the generator, and give nothing away.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// The next guess. It is never one that the position has a clue for.
    ///
    /// # Errors
    /// If no secret fits, or it has been found.
    pub fn guess(&self, position: &Position) -> Result<Guess, SolveError> {
        self.guess_watched(position, &Watch::new())
    }

    /// As [`Opponent::guess`]. [`Level::Hard`] keeps to the [budget](Watch::with_budget) of the
    /// watch, so its guesses depend on that too.
    ///
    /// # Errors
    /// If no secret fits, it has been found, or the watch was stopped.
    pub fn guess_watched(&self, position: &Position, watch: &Watch) -> Result<Guess, SolveError> {
        position.check_open(watch)?;
        watch.check()?;
        let clues = position.clues();
        match self.level {
            Level::Easy => self.draw(&latest_of(position)?, clues, watch),
            Level::Normal => self.draw(position, clues, watch),
            Level::Hard => position.advise_watched(watch).map(|advice| advice.guess),
        }
    }

    /// Draws a rank among the candidates that have not been guessed, and steps over those that
    /// have.
    fn draw(&self, in_mind: &Position, clues: &[Clue], watch: &Watch) -> Result<Guess, SolveError> {
        in_mind.check_open(watch)?;
        let guesses = clues.iter().map(|clue| clue.guess());
        let guessed = BTreeSet::from_iter(guesses.filter(|&guess| in_mind.may_be(guess)));
        let new = in_mind.remaining() - guessed.len() as u64;
        let mut rank = drawn_below(new, self.salt(clues.len())).ok_or(SolveError::Contradiction)?;
        for guess in guessed {
            rank += u64::from(Some(guess) <= in_mind.candidate(rank));
        }
        in_mind.candidate(rank).ok_or(SolveError::Contradiction)
    }

    /// Secrets come from stream 0 of the same key.
    fn salt(&self, turn: usize) -> u64 {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(1 + turn as u64);
        generator.next_u64()
    }
}

/// What [`Level::Easy`] keeps in mind.
fn latest_of(position: &Position) -> Result<Position, SolveError> {
    let forgotten = position.clues().len().saturating_sub(EASY_MEMORY);
    Position::with_clues(position.rules(), &position.clues()[forgotten..])
}

/// Every number gets a lot, and the lowest lot wins. Seeds must keep their guesses, so that is
/// fixed. Where the lots would take too long, the salt itself is the draw.
fn drawn_below(bound: u64, salt: u64) -> Option<u64> {
    if bound > MOST_LOTS {
        return Some(salt % bound);
    }
    (0..bound).min_by_key(|&number| scramble(salt ^ number))
}

/// The seed may be that of a secret, so it is left out.
impl std::fmt::Debug for Opponent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Opponent").field("level", &self.level).finish_non_exhaustive()
    }
}
