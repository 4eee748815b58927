//! The stored form of a bout. Loading replays the verdicts, and makes no guess again.

use baseball_core::{Clue, Duel, Side};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bout, BoutError, Level, Opponent};
use crate::Notebook;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved bout")]
struct StoredBout {
    #[serde(deserialize_with = "crate::version::up_to::<_, VERSION>")]
    version: u32,
    duel: Duel,
    computer: Side,
    level: Level,
    /// A string survives readers whose numbers are doubles.
    seed: String,
    /// The clues that the duel has not accepted, in the order they were recorded.
    unaccepted: Vec<Clue>,
}

impl Serialize for Bout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredBout {
            version: VERSION,
            duel: self.duel.clone(),
            computer: self.computer,
            level: self.opponent.level,
            seed: self.opponent.seed.to_string(),
            unaccepted: self.notebook.unsealed().collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bout {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let StoredBout { duel, computer, level, seed, unaccepted, .. } =
            Deserialize::deserialize(source)?;
        let opponent = Opponent::new(level, seed.parse().map_err(Error::custom)?);
        let notebook = notebook_of(&duel, computer).map_err(Error::custom)?;
        let mut bout = Self { duel, computer, opponent, notebook };
        check_could_be_played(&bout)?;
        for clue in unaccepted {
            bout.record_while_due(clue).map_err(Error::custom)?;
        }
        Ok(bout)
    }
}

fn notebook_of(duel: &Duel, computer: Side) -> Result<Notebook, BoutError> {
    let mut notebook = Notebook::new(duel.rules())?;
    for &clue in duel.history(computer) {
        notebook.record(clue).map_err(crate::SolveError::from)?;
    }
    notebook.seal();
    Ok(notebook)
}

fn check_could_be_played<E: Error>(bout: &Bout) -> Result<(), E> {
    let position = bout.position();
    let repeats_a_guess = position.clues() != bout.duel.history(bout.computer)
        || bout.duel.pending().is_some_and(|guess| bout.notebook.holds(guess));
    let has_secret = bout.duel.reveal_secret(bout.computer).is_some();
    if !has_secret || repeats_a_guess || position.remaining() == 0 {
        return Err(E::custom("the computer cannot have played this duel"));
    }
    Ok(())
}
