//! A stored step. It is read with a limit on its depth, since not every format has one.

use std::collections::BTreeMap;
use std::fmt;

use baseball_core::{Guess, Notation, Rules, Verdict};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::limits;
use crate::strategy::parts::losing_parts;
use crate::strategy::step::Step;

/// By verdict, as in `1S2B`.
type Branches = BTreeMap<String, StoredStep>;

#[derive(Serialize)]
pub struct StoredStep {
    guess: Guess,
    next: Branches,
}

impl From<&Step> for StoredStep {
    fn from(step: &Step) -> Self {
        let next = step.branches().map(|(verdict, step)| (name(verdict), step.into()));
        Self { guess: step.guess, next: next.collect() }
    }
}

impl StoredStep {
    /// Plays the step against `secrets`. It must have a branch for each losing part, and no other.
    pub fn load<E: Error>(mut self, rules: Rules, secrets: &[Guess]) -> Result<Step, E> {
        let guess = self.guess;
        guess.check(rules).map_err(E::custom)?;
        let mut next = Vec::new();
        for (verdict, part) in losing_parts(guess, secrets) {
            next.push((verdict, self.take(verdict)?.load(rules, &part)?));
        }
        match self.next.keys().next() {
            Some(spare) => Err(E::custom(format_args!("no secret leads on from {guess} {spare}"))),
            None => Ok(Step { guess, wins: secrets.contains(&guess), next }),
        }
    }

    fn take<E: Error>(&mut self, verdict: Verdict) -> Result<Self, E> {
        let verdict = name(verdict);
        let step = self.next.remove(&verdict);
        step.ok_or_else(|| E::custom(format!("there is no guess after {} {verdict}", self.guess)))
    }
}

fn name(verdict: Verdict) -> String {
    verdict.display(Notation::Sb).to_string()
}

impl<'de> Deserialize<'de> for StoredStep {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        StepAtDepth(1).deserialize(source)
    }
}

struct StepAtDepth(usize);
struct BranchesAtDepth(usize);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    Guess,
    Next,
}

/// The fields of a step that have been read so far.
#[derive(Default)]
struct Fields {
    guess: Option<Guess>,
    next: Option<Branches>,
}

impl Fields {
    fn step<E: Error>(self) -> Result<StoredStep, E> {
        let guess = self.guess.ok_or_else(|| E::missing_field("guess"))?;
        Ok(StoredStep { guess, next: self.next.unwrap_or_default() })
    }
}

impl StepAtDepth {
    fn next<'de, A: MapAccess<'de>>(&self, fields: &mut A) -> Result<Branches, A::Error> {
        fields.next_value_seed(BranchesAtDepth(self.0))
    }
}

impl<'de> DeserializeSeed<'de> for StepAtDepth {
    type Value = StoredStep;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<StoredStep, D::Error> {
        limits::check_depth(self.0).map_err(Error::custom)?;
        source.deserialize_struct("StoredStep", &["guess", "next"], self)
    }
}

impl<'de> Visitor<'de> for StepAtDepth {
    type Value = StoredStep;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a step")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<StoredStep, A::Error> {
        let mut found = Fields::default();
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Guess if found.guess.is_none() => found.guess = Some(fields.next_value()?),
                Field::Next if found.next.is_none() => found.next = Some(self.next(&mut fields)?),
                _ => return Err(Error::custom("a step has a field twice")),
            }
        }
        found.step()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StoredStep, A::Error> {
        let guess = fields.next_element()?;
        let next = fields.next_element_seed(BranchesAtDepth(self.0))?;
        Fields { guess, next }.step()
    }
}

impl<'de> DeserializeSeed<'de> for BranchesAtDepth {
    type Value = Branches;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Branches, D::Error> {
        source.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for BranchesAtDepth {
    type Value = Branches;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("steps by verdict")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Branches, A::Error> {
        let mut branches = Branches::new();
        while let Some(verdict) = entries.next_key::<String>()? {
            if branches.contains_key(&verdict) {
                return Err(Error::custom(format_args!("a step has the verdict {verdict} twice")));
            }
            branches.insert(verdict, entries.next_value_seed(StepAtDepth(self.0 + 1))?);
        }
        Ok(branches)
    }
}
