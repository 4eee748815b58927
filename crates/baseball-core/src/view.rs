//! What the player of a game may know.

use alloc::vec::Vec;

use crate::{Clue, Game, Rules, Status};

/// A game without its secret and seed, safe to send to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameView {
    /// The rules of the game.
    pub rules: Rules,
    /// Every attempt so far, oldest first.
    pub history: Vec<Clue>,
    /// How the game stands.
    pub status: Status,
    /// The attempts not spent, or `None` if there is no limit.
    pub attempts_left: Option<u32>,
}

impl Game {
    /// What the player may know. It hides the secret even after a loss.
    ///
    /// ```
    /// use baseball_core::{Game, Rules};
    ///
    /// let view = |seed| Game::from_seed(Rules::STANDARD, seed).view();
    /// assert_eq!(view(1), view(2));
    /// ```
    pub fn view(&self) -> GameView {
        let rules = self.rules();
        let history = self.history().to_vec();
        GameView { rules, history, status: self.status(), attempts_left: self.attempts_left() }
    }
}
