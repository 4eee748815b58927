//! The computer as a player.

use baseball_core::{Clue, Guess};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::names::named;
use crate::partition::scramble;
use crate::{Position, SolveError, Watch};

/// How many of the latest clues [`Level::Easy`] keeps in mind.
const EASY_MEMORY: usize = 2;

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
        position.check_open()?;
        watch.check()?;
        let clues = position.clues();
        let latest = &clues[clues.len().saturating_sub(EASY_MEMORY)..];
        match self.level {
            Level::Easy => self.draw(&Position::with_clues(position.rules(), latest)?, clues),
            Level::Normal => self.draw(position, clues),
            Level::Hard => position.advise_watched(watch).map(|advice| advice.guess),
        }
    }

    /// Every new candidate gets a lot, and the lowest lot wins.
    fn draw(&self, in_mind: &Position, clues: &[Clue]) -> Result<Guess, SolveError> {
        let salt = self.salt(clues.len());
        let is_new = |&code: &Guess| clues.iter().all(|clue| clue.guess() != code);
        let new = in_mind.candidates().filter(is_new);
        let lowest = new.zip(0..).min_by_key(|&(_, index)| scramble(salt ^ index));
        lowest.map(|(code, _)| code).ok_or(SolveError::Contradiction)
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

/// The seed may be that of a secret, so it is left out.
impl std::fmt::Debug for Opponent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Opponent").field("level", &self.level).finish_non_exhaustive()
    }
}
