//! A stored game. Loading plays it again, so only a game that could be played loads.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::{Text, Version, require, stored_as};
use crate::{Clue, Game, Rules, Secret, Status};

stored_as!(Game, StoredGame);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct StoredGame {
    version: Version,
    rules: Rules,
    secret: Secret,
    #[serde(deserialize_with = "Option::deserialize")]
    seed: Option<Text<u64>>,
    history: Vec<Clue>,
    status: Status,
}

impl From<&Game> for StoredGame {
    fn from(game: &Game) -> Self {
        Self {
            version: Version::of(game.rules()),
            rules: game.rules(),
            secret: game.reveal_secret().into(),
            seed: game.reveal_seed().map(Text),
            history: game.history().to_vec(),
            status: game.status(),
        }
    }
}

impl StoredGame {
    fn load<E: Error>(self) -> Result<Game, E> {
        let mut game = self.start()?;
        for &clue in &self.history {
            replay(&mut game, clue)?;
        }
        if (game.status(), self.status) == (Status::InProgress, Status::Lost) {
            game.resign().map_err(E::custom)?;
        }
        require(game.status() == self.status, "the status does not follow from the history")?;
        Ok(game)
    }

    fn start<E: Error>(&self) -> Result<Game, E> {
        self.version.check_is(Version::of(self.rules))?;
        let Some(Text(seed)) = self.seed else {
            return Game::from_secret(self.rules, self.secret).map_err(E::custom);
        };
        let game = Game::from_seed(self.rules, seed);
        require(game.reveal_secret() == self.secret.reveal(), "the seed gives another secret")?;
        Ok(game)
    }
}

fn replay<E: Error>(game: &mut Game, clue: Clue) -> Result<(), E> {
    let verdict = game.guess(clue.guess()).map_err(E::custom)?;
    require(verdict == clue.verdict(), "a verdict is not the one that the secret gives")
}
