//! A stored duel. Loading plays it again, so only a duel that could be played loads.

use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Version, require};
use crate::{Clue, Duel, DuelError, Guess, Rules, Secret, Side};

const FIELDS: &[&str] =
    &["version", "rules", "secrets", "history", "pending", "resigned", "equal_turns"];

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
    /// In version 2 only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    equal_turns: Option<bool>,
}

impl Serialize for Duel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredDuel::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Duel {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_struct("StoredDuel", FIELDS, EitherVersion)?.load()
    }
}

/// In a compact format, only the version tells whether the last field is there.
struct EitherVersion;

impl<'de> Visitor<'de> for EitherVersion {
    type Value = StoredDuel;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved duel")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<StoredDuel, A::Error> {
        StoredDuel::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StoredDuel, A::Error> {
        let version = next(&mut fields)?;
        Ok(StoredDuel {
            version,
            rules: next(&mut fields)?,
            secrets: next(&mut fields)?,
            history: next(&mut fields)?,
            pending: next(&mut fields)?,
            resigned: next(&mut fields)?,
            equal_turns: if version == Version::One { None } else { next(&mut fields)? },
        })
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| Error::custom("a saved duel ends too early"))
}

impl From<&Duel> for StoredDuel {
    fn from(duel: &Duel) -> Self {
        let version = if duel.equal_turns() { Version::Two } else { Version::of(duel.rules()) };
        Self {
            version,
            rules: duel.rules(),
            secrets: [Side::First, Side::Second].map(|side| Some(duel.reveal_secret(side)?.into())),
            history: interleaved(duel.history(Side::First), duel.history(Side::Second)),
            pending: duel.pending(),
            resigned: duel.resigned(),
            equal_turns: (version == Version::Two).then_some(duel.equal_turns()),
        }
    }
}

impl StoredDuel {
    fn load<E: Error>(self) -> Result<Duel, E> {
        let duel = self.replay().map_err(E::custom)?;
        let again = Self::from(&duel);
        self.version.check_is(again.version)?;
        require(
            again.equal_turns == self.equal_turns,
            "only version 2 has `equal_turns`, and must",
        )?;
        let same = again.history == self.history && again.pending == self.pending;
        require(same, "the verdicts are not the ones that the secrets give")?;
        Ok(duel)
    }

    fn replay(&self) -> Result<Duel, DuelError> {
        let [first, second] = self.secrets;
        let mut duel =
            Duel::new(self.rules, first, second)?.with_equal_turns(self.equal_turns == Some(true));
        for clue in &self.history {
            if duel.guess(clue.guess())?.is_none() {
                duel.answer(clue.verdict())?;
            }
        }
        self.finish(duel)
    }

    fn finish(&self, mut duel: Duel) -> Result<Duel, DuelError> {
        if let Some(guess) = self.pending {
            duel.guess(guess)?;
        }
        if let Some(side) = self.resigned {
            duel.resign(side)?;
        }
        Ok(duel)
    }
}

fn interleaved(first: &[Clue], second: &[Clue]) -> Vec<Clue> {
    let round = |index| first.get(index).into_iter().chain(second.get(index));
    (0..first.len()).flat_map(round).copied().collect()
}
