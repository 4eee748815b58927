//! A stored duel. Loading plays it again, so only a duel that could be played loads.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::{Version, require, stored_as};
use crate::{Clue, Duel, DuelError, Guess, Rules, Secret, Side};

stored_as!(Duel, StoredDuel);
stored_as!(Side, StoredSide);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved duel")]
struct StoredDuel {
    version: Version,
    rules: Rules,
    secrets: [Option<Secret>; 2],
    /// The attempts of both sides, in the order they were made.
    history: Vec<Clue>,
    #[serde(deserialize_with = "Option::deserialize")]
    pending: Option<Guess>,
    #[serde(deserialize_with = "Option::deserialize")]
    resigned: Option<Side>,
}

impl From<&Duel> for StoredDuel {
    fn from(duel: &Duel) -> Self {
        Self {
            version: Version,
            rules: duel.rules(),
            secrets: [Side::First, Side::Second].map(|side| Some(duel.reveal_secret(side)?.into())),
            history: interleaved(duel.history(Side::First), duel.history(Side::Second)),
            pending: duel.pending(),
            resigned: duel.resigned(),
        }
    }
}

impl StoredDuel {
    fn load<E: Error>(self) -> Result<Duel, E> {
        let [first, second] = self.secrets;
        let mut duel = Duel::new(self.rules, first, second).map_err(E::custom)?;
        self.replay(&mut duel).map_err(E::custom)?;
        let Self { history, pending, .. } = Self::from(&duel);
        let same = (history, pending) == (self.history, self.pending);
        require(same, "the verdicts are not the ones that the secrets give").map(|()| duel)
    }

    fn replay(&self, duel: &mut Duel) -> Result<(), DuelError> {
        for clue in &self.history {
            if duel.guess(clue.guess())?.is_none() {
                duel.answer(clue.verdict())?;
            }
        }
        self.pending.map(|guess| duel.guess(guess)).transpose()?;
        self.resigned.map_or(Ok(()), |side| duel.resign(side))
    }
}

fn interleaved(first: &[Clue], second: &[Clue]) -> Vec<Clue> {
    let round = |index| first.get(index).into_iter().chain(second.get(index));
    (0..first.len()).flat_map(round).copied().collect()
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredSide {
    First,
    Second,
}

impl From<&Side> for StoredSide {
    fn from(side: &Side) -> Self {
        if *side == Side::First { Self::First } else { Self::Second }
    }
}

impl StoredSide {
    fn load<E: Error>(self) -> Result<Side, E> {
        Ok(if matches!(self, Self::First) { Side::First } else { Side::Second })
    }
}
