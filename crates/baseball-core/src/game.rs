//! One player against one secret.

use alloc::vec::Vec;
use core::fmt;

use crate::{Clue, CodeError, Guess, Rules, Secret, Verdict};

/// Room for so many is made at the first guess, so that most histories never have to grow.
const USUAL_ATTEMPTS: usize = 10;

/// One game: a secret, and the guesses made at it. `Debug` shows neither secret nor seed.
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Secret,
    seed: Option<u64>,
    history: Vec<Clue>,
    resigned: bool,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status {
    /// The game takes another guess.
    InProgress,
    /// The last guess was a home run.
    Won,
    /// The attempts ran out, or the player resigned.
    Lost,
}

impl Game {
    /// Starts a game whose secret is [`Secret::from_seed`].
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        Self::start(rules, Secret::from_seed(rules, seed), Some(seed))
    }

    /// Starts a game with a given secret.
    ///
    /// ```
    /// use baseball_core::{Game, Rules, Verdict};
    ///
    /// let mut game = Game::from_secret(Rules::CLASSIC, "425".parse()?)?;
    /// assert_eq!(game.guess("789".parse()?)?, Verdict::Out);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules forbid the secret.
    pub fn from_secret(rules: Rules, secret: Secret) -> Result<Self, CodeError> {
        secret.0.check(rules)?;
        Ok(Self::start(rules, secret, None))
    }

    const fn start(rules: Rules, secret: Secret, seed: Option<u64>) -> Self {
        Self { rules, secret, seed, history: Vec::new(), resigned: false }
    }

    /// Spends an attempt. A guess made before is legal, and a home run on the last attempt wins.
    ///
    /// # Errors
    /// If the game is over, or its rules forbid the guess. The game is then unchanged.
    #[inline]
    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, GameError> {
        self.check_in_progress()?;
        guess.check(self.rules)?;
        let clue = self.secret.clue(guess);
        if self.history.is_empty() {
            self.history = Vec::with_capacity(USUAL_ATTEMPTS);
        }
        self.history.push(clue);
        Ok(clue.verdict())
    }

    /// Gives up, which is a loss.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn resign(&mut self) -> Result<(), GameError> {
        self.check_in_progress()?;
        self.resigned = true;
        Ok(())
    }

    /// How the game stands.
    #[inline]
    pub fn status(&self) -> Status {
        match self.history.last() {
            Some(clue) if clue.verdict().is_home_run() => Status::Won,
            _ if self.resigned || self.attempts_left() == Some(0) => Status::Lost,
            _ => Status::InProgress,
        }
    }

    /// The rules of the game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Every attempt so far, oldest first.
    pub fn history(&self) -> &[Clue] {
        &self.history
    }

    /// The attempts not spent, or `None` if there is no limit.
    pub fn attempts_left(&self) -> Option<u32> {
        self.rules.attempts_after(self.history.len())
    }

    /// Gives the secret away, as the guess that wins.
    pub const fn reveal_secret(&self) -> Guess {
        self.secret.reveal()
    }

    /// Gives away the seed, and with it the secret. A game from a given secret has none.
    pub const fn reveal_seed(&self) -> Option<u64> {
        self.seed
    }

    #[inline]
    fn check_in_progress(&self) -> Result<(), GameError> {
        if self.status() == Status::InProgress { Ok(()) } else { Err(GameError::Over) }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("history", &self.history)
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}

/// Why a game refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The game has ended.
    Over,
    /// The game's rules forbid the guess.
    IllegalGuess(CodeError),
}

impl From<CodeError> for GameError {
    fn from(error: CodeError) -> Self {
        Self::IllegalGuess(error)
    }
}

impl core::error::Error for GameError {}
